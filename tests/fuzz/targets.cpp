#include "targets.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <tile2d/analysis/check.hpp>
#include <tile2d/content/flow.hpp>
#include <tile2d/content/look.hpp>
#include <tile2d/content/pack.hpp>
#include <tile2d/content/pose.hpp>
#include <tile2d/content/room_checks.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/export/floor_json.hpp>
#include <tile2d/floor/generator.hpp>
#include <tile2d/floor/walk.hpp>
#include <tile2d/import/project_import.hpp>
#include <tile2d/import/tiled_map.hpp>
#include <tile2d/look/dress.hpp>
#include <tile2d/render/png.hpp>
#include <tile2d/render/sprite_library.hpp>
#include <tile2d/world/generator.hpp>
#include <utility>

namespace tile2d::fuzz {
namespace {

constexpr const char* plain_room = "start 1\nsize 5 5\ntiles\n##+##\n#...#\n+...+\n#...#\n##+##\nspawn 1 1 0.5 rat\n";
constexpr const char* plain_catalog = "entity rat class=monster\nentity urn class=prop blocks=1\n";

void require(bool holds, const char* promise) {
    if (!holds) throw std::logic_error(promise);
}

void require_readable(const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics) {
        require(!diagnostic.code.empty() && is_utf8(to_string(diagnostic)), "a message is UTF-8 and has a code");
    }
}

/// What reads survives a write, with the old text and without it, and a second write changes nothing.
template <class T, class Read, class Write>
void require_round_trip(const SourceFile<T>& file, const T& value, Read read, Write write) {
    require_readable(file.diagnostics);
    require(file.parsed || has_errors(file.diagnostics), "a file that does not parse says why");
    if (!file.parsed) return;
    for (const std::string_view previous : {std::string_view(file.text), std::string_view()}) {
        const std::string text = write(value, previous);
        const SourceFile<T> again = read(file.path, text);
        require(again.parsed && again.value == value, "what was written reads back the same");
        require(write(value, text) == text, "a second write changes nothing");
    }
}

/// Another value can be written over any text that parses.
template <class T, class Read, class Write>
void require_overwritable(const SourceFile<T>& file, const T& other, Read read, Write write) {
    if (!file.parsed) return;
    const SourceFile<T> again = read(file.path, write(other, file.text));
    require(again.parsed && again.value == other, "an edited value reads back the same");
}

Project project_with(const std::string& path, const std::string& bytes) {
    std::map<std::string, std::string> files{{"project.json", R"({"format": 1, "floor": {"slots": [2, 2]}})"},
                                             {"catalog/entities.txt", plain_catalog},
                                             {"rooms/plain.room", plain_room}};
    files[path] = bytes;
    return load_project(std::make_shared<MemorySource>(std::move(files)));
}

void require_checkable(const Project& project) {
    const Diagnostics problems = check_content(project);
    require_readable(problems);
    // A floor costs far more than reading, so only sound content gets them.
    if (std::ranges::any_of(problems, leaves_room_out)) return;
    const Size slots = project.manifest.value.floor.slots;
    if (slots.width * slots.height > 16 || checked_depths(project).empty()) return;
    const Result<FloorContent> content = compile_floor_content(project, checked_depths(project).back());
    require_readable(content.diagnostics);
    if (content.value) require(is_utf8(floor_json(generate_floor(*content.value, default_seed))), "an export is UTF-8");
}

constexpr const char* top_down_manifest = R"({"format": 2, "view": "top_down", "tile_size": 4,
    "themes": [{"name": "stone", "look": "stone"}], "floor": {"slots": [2, 2], "keep_clear": true},
    "depth_curve": [{"depth": 1, "danger_budget": 9, "loot_count": 2}],
    "tiles": [{"name": "water", "symbol": "~", "move": "floor"}, {"name": "pit", "symbol": "O", "move": "hazard"},
              {"name": "arch", "symbol": "B", "move": "floor", "door": true}]})";
constexpr const char* side_manifest = R"({"format": 2, "view": "side", "moves": {"jumps": [[2, 2], [0, 3]]},
    "floor": {"slots": [2, 2]}, "depth_curve": [{"depth": 1, "danger_budget": 9, "loot_count": 2}],
    "tiles": [{"name": "ladder", "symbol": "H", "move": "ladder"}, {"name": "plank", "symbol": "=", "move": "platform"},
              {"name": "hatch", "symbol": "T", "move": "ladder", "door": true},
              {"name": "pit", "symbol": "O", "move": "hazard"}]})";
constexpr const char* catalog_with_fields =
    "entity rat class=monster\nentity urn class=prop blocks=1\nentity coin class=loot\nentity zone class=marker\n"
    "field holds type=entity list=1\nfield facing type=direction default=south\nfield opens type=ref\n"
    "field goal type=cell\nfield wave type=int min=1 max=5\n";
constexpr const char* rolling_room =
    "size 7 6\ntransform rotate mirror\ntiles\n###+###\n#?....#\n#.....#\n#.....#\n+.....+\n###+###\n"
    "vary ? wall floor\npiece 4 1 0.5 heap\ngroup pack pick=1\nspawn 2 2 1 rat group=pack wave=2 goal=1,2\n"
    "spawn 2 3 1 urn name=jar holds=coin group=pack\nspawn 3 3 1 zone size=2x1 opens=jar facing=east\n"
    "layer rug tiles\npaint rug 1 1 2 3\n";

/// A format-2 project that uses a flow at depth 1 and the grid below, with `changed` put over its files.
Project format_2_project(std::map<std::string, std::string> changed) {
    static const std::string image = write_png(Framebuffer({16, 16}));
    changed.insert({{"project.json", top_down_manifest},
                    {"catalog/entities.txt", catalog_with_fields},
                    {"rooms/plain.room", "start 1\nsize 5 5\ntiles\n##+##\n#...#\n#...#\n+...+\n##+##\n"},
                    {"rooms/rolling.room", rolling_room},
                    {"blueprints/heap.blueprint", "#=Set(wall)@1|Keep@1\n---\n##\n"},
                    {"flows/main.flow", "depth 1 1\nnode a start count=2\nnode b exit\nlink a b gate=urn key=coin\n"},
                    {"looks/tiles.png", image},
                    {"looks/stone.look", "tileset tiles image=tiles.png\nlayer ground\nrule rock\n| #\ntiles 0 1\n"}});
    return load_project(std::make_shared<MemorySource>(std::move(changed)));
}

/// Whatever its errors, a project is checked, and gives floors with their art or says why not.
void require_generates(const Project& project) {
    const Diagnostics problems = check_content(project);
    require_readable(problems);
    require(check_round_trip(project).empty(), "each file reads the same once it is written");
    // Most inputs are broken, and a floor costs far more than reading, so one in eight of those goes on.
    if (has_errors(problems) && hash_text(to_string(problems.front())) % 8 != 0) return;
    const Looks looks(project);
    require_readable(check_art(project, looks));
    if (!project.manifest.parsed) return;
    for (const int depth : {1, 2}) {
        const FloorSettings settings = floor_settings_at(project.manifest.value, depth);
        if (settings.slots.width * settings.slots.height > 16) continue;
        const Result<FloorContent> content = compile_floor_content(project, depth);
        require_readable(content.diagnostics);
        require(content.value || has_errors(content.diagnostics), "a depth with no floor says why");
        if (!content.value) continue;
        const Floor floor = generate_floor(*content.value, default_seed);
        require(is_utf8(floor_json(floor, dress(looks, floor))), "an export is UTF-8");
        const bool promised =
            !has_errors(problems) && !has_errors(content.diagnostics) && (settings.keep_clear || floor.flow >= 0);
        require(cut_off_places(floor).empty() || !promised, "the way stays clear");
    }
}

void require_rolls_in(const char* manifest, const std::string& room) {
    const Project project = format_2_project({{"project.json", manifest}, {"rooms/fuzzed.room", room}});
    require_generates(project);
    const Result<Floor> alone = generate_room(project, project.rooms.front().value.name, default_seed, 1);
    require_readable(alone.diagnostics);
    if (!alone.value) return;
    require(is_utf8(floor_json(*alone.value, dress(Looks(project), *alone.value))), "an export is UTF-8");
}

void fuzz_room_2(const std::string& bytes) { require_rolls_in(top_down_manifest, bytes); }
void fuzz_side_room(const std::string& bytes) { require_rolls_in(side_manifest, bytes); }
void fuzz_catalog_2(const std::string& bytes) {
    require_generates(format_2_project({{"catalog/entities.txt", bytes}}));
}
void fuzz_manifest_2(const std::string& bytes) { require_generates(format_2_project({{"project.json", bytes}})); }
void fuzz_piece(const std::string& bytes) {
    require_generates(format_2_project({{"blueprints/heap.blueprint", bytes}}));
}

RoomFile read_plain_room(const std::string& path, const std::string& text) { return read_room(path, text); }

void fuzz_room(const std::string& bytes) {
    const Project project = project_with("rooms/fuzzed.room", bytes);
    const RoomFile& file = project.rooms.front();
    Room written = file.value;
    std::erase_if(written.spawns, [](const SpawnPoint& point) { return point.table.empty(); });
    require_round_trip(file, written, read_plain_room, write_room);
    require_overwritable(file, project.rooms.back().value, read_plain_room, write_room);
    require_checkable(project);
}

void fuzz_catalog(const std::string& bytes) {
    const Project project = project_with("catalog/entities.txt", bytes);
    require_round_trip(project.catalog, project.catalog.value, read_catalog, write_catalog);
    require_overwritable(project.catalog, read_catalog("", plain_catalog).value, read_catalog, write_catalog);
    require_checkable(project);
}

void fuzz_manifest(const std::string& bytes) {
    const Project project = project_with("project.json", bytes);
    require_round_trip(project.manifest, project.manifest.value, read_manifest, write_manifest);
    const Manifest other{
        .name = "Other", .floor = {.rules = {{"boss"}}}, .depth_curve = {{2}}, .expect = {{"loot > 0", {2, 3}}}};
    require_overwritable(project.manifest, other, read_manifest, write_manifest);
    require_checkable(project);
}

void fuzz_flow(const std::string& bytes) {
    const FlowFile file = read_flow("flows/fuzzed.flow", bytes);
    require_round_trip(file, file.value, read_flow, write_flow);
    const char* other = "weight 2\nnode a start count=2..3\nnode b exit\nlink a b one_way mood=dark\nbranch b from=a\n";
    require_overwritable(file, read_flow(file.path, other).value, read_flow, write_flow);
    require_generates(format_2_project({{"flows/main.flow", bytes}}));
}

void fuzz_look(const std::string& bytes) {
    const LookFile file = read_look("looks/fuzzed.look", bytes);
    require_round_trip(file, file.value, read_look, write_look);
    const char* other = "tileset t image=t.png\ngroup g wall\nlayer a dual\nrule r flip=x\n| g # !.\ntiles 1:2 3,4x\n";
    require_overwritable(file, read_look(file.path, other).value, read_look, write_look);
    const Project project = format_2_project({{"looks/stone.look", bytes}});
    require_generates(project);
    const Dressing art = dress(Looks(project), generate_room(project, "rolling", default_seed, 1).value.value());
    require(art_picture(art).size() == art.bounds().size(), "a picture is as large as its map");
}

void fuzz_blueprint(const std::string& bytes) {
    const BlueprintFile file = read_blueprint("fuzzed.blueprint", bytes);
    require_round_trip(file, file.value, read_blueprint, write_blueprint);
    require_readable(check_blueprint(file, nullptr, nullptr));
}

void fuzz_world(const std::string& bytes) {
    const WorldFiles files{std::make_shared<WorldFile>(read_world("world.json", bytes))};
    require_round_trip(*files.world, files.world->value, read_world, write_world);
    require_readable(check_world_files(files, {}));
    if (files.world->parsed) WorldGenerator(files).generate(default_seed, {-4, -4, 8, 8});
}

void fuzz_sprite_sheet(const std::string& bytes) {
    const Result<SpriteSheet> sheet = read_sprite_sheet("fuzzed.json", bytes, Framebuffer({32, 16}));
    require_readable(sheet.diagnostics);
    require(sheet.value || !sheet.diagnostics.empty(), "a sheet that does not read says why");
    if (!sheet.value) return;
    Framebuffer target({16, 16});
    blit(target, sheet.value->at("", 0), {8, 16});
    for (const Animation& animation : sheet.value->animations)
        blit(target, sheet.value->at(animation.name, 12345), {8, 16});
}

/// Imports `file` among `files` into a new project, and then once more. Gives the project, if there is one.
std::optional<Project> import_twice(std::map<std::string, std::string> files, const std::string& file) {
    files.emplace("tiles.png", write_png(Framebuffer({32, 32}, Color{})));
    const auto sources = read_import_sources(MemorySource(std::move(files)), std::vector{file});
    require_readable(sources.diagnostics);
    require(sources.value.has_value() != has_errors(sources.diagnostics), "a source that does not read says why");
    if (!sources.value) return std::nullopt;
    const Result<ImportPlan> plan = plan_import(**sources.value, nullptr, {.view = View::top_down});
    require_readable(plan.diagnostics);
    require(plan.value.has_value() != has_errors(plan.diagnostics), "an import that fails says why");
    if (!plan.value) return std::nullopt;
    for (const RoomFile& room : plan.value->project.rooms) require(room.parsed, "an imported room reads");
    const Result<ImportPlan> again = plan_import(**sources.value, &plan.value->project, {.update = true});
    require(again.value && again.value->files.empty(), "importing an unchanged source changes nothing");
    return plan.value->project;
}

/// The room is turned and loses a point in the project, and its map is replaced by another.
void update_from_another_map(Project project) {
    constexpr const char* map = R"({"width": 4, "height": 3, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "name": "stone", "image": "tiles.png", "tilewidth": 8, "tileheight": 8}],
        "layers": [{"type": "tilelayer", "name": "walls", "data": [1, 0, 2, 1, 1, 0, 0, 1, 1, 1, 1, 1]},
                   {"type": "objectgroup", "objects": [{"id": 1, "type": "rat", "x": 12, "y": 12}]}]})";
    RoomFile& file = project.rooms.front();
    Room edited = posed(file.value, {static_cast<int>(file.text.size() % 4)});
    if (!edited.spawns.empty()) edited.spawns.pop_back();
    file.text = write_room_at(file.path, edited, file.text, project.manifest.value);
    const MemorySource files({{"map", map}, {"tiles.png", write_png(Framebuffer({32, 32}, Color{}))}});
    const auto sources = read_import_sources(files, std::vector<std::string>{"map"});
    const Result<ImportPlan> plan = plan_import(*sources.value.value(), &project, {.update = true});
    require_readable(plan.diagnostics);
    require(plan.value.has_value() != has_errors(plan.diagnostics), "an update that fails says why");
    if (plan.value) require(plan.value->project.rooms.front().parsed, "an updated room reads");
}

/// JSON or XML. It is also its own tileset and template, by the name `map`.
void fuzz_tiled_project(const std::string& bytes) {
    if (auto project = import_twice({{"map", bytes}}, "map")) update_from_another_map(std::move(*project));
}

void fuzz_ldtk(const std::string& bytes) { import_twice({{"game.ldtk", bytes}}, "game.ldtk"); }

void fuzz_aseprite(const std::string& bytes) {
    constexpr const char* map = R"({"width": 3, "height": 3, "tilewidth": 2, "tileheight": 2, "layers": [],
        "tilesets": [{"firstgid": 1, "image": "a.aseprite", "tilewidth": 2, "tileheight": 2}]})";
    const auto sources =
        read_import_sources(MemorySource({{"map", map}, {"a.aseprite", bytes}}), std::vector<std::string>{"map"});
    require_readable(sources.diagnostics);
    require(sources.value.has_value(), "an image that no tile shows fails no import");
}

void fuzz_tiled(const std::string& bytes) {
    const Result<TiledMap> map = read_tiled_map("fuzzed.tmj", bytes);
    require_readable(map.diagnostics);
    require(map.value.has_value() != has_errors(map.diagnostics), "a map that does not read says why");
    if (!map.value) return;
    const Project project{.catalog = read_catalog("", plain_catalog)};
    const Result<Room> room = room_from_tiled(*map.value, guess_layer_roles(*map.value), &project);
    require_readable(room.diagnostics);
    const RoomFile again = read_room("fuzzed.room", write_room(*room.value));
    require(again.parsed && again.value == *room.value, "an imported room reads back the same");
}

void fuzz_pack(const std::string& bytes) {
    const Project project = load_pack(bytes);
    require(project.manifest.parsed || has_errors(project.manifest.diagnostics), "a pack that does not open says why");
    require_checkable(project);
    const Result<std::string> pack = write_pack(project);
    require_readable(pack.diagnostics);
    require(pack.value.has_value() != has_errors(pack.diagnostics), "a project that cannot be packed says why");
    if (pack.value) require(write_pack(load_pack(*pack.value)).value == pack.value, "a pack packs to itself");
}

}  // namespace

std::span<const Target> targets() {
    static constexpr std::array<Target, 18> all{{{"room", fuzz_room},
                                                 {"room_2", fuzz_room_2},
                                                 {"side_room", fuzz_side_room},
                                                 {"catalog_2", fuzz_catalog_2},
                                                 {"manifest_2", fuzz_manifest_2},
                                                 {"piece", fuzz_piece},
                                                 {"flow", fuzz_flow},
                                                 {"look", fuzz_look},
                                                 {"catalog", fuzz_catalog},
                                                 {"manifest", fuzz_manifest},
                                                 {"blueprint", fuzz_blueprint},
                                                 {"world", fuzz_world},
                                                 {"sprite_sheet", fuzz_sprite_sheet},
                                                 {"tiled", fuzz_tiled},
                                                 {"tiled_project", fuzz_tiled_project},
                                                 {"ldtk", fuzz_ldtk},
                                                 {"aseprite", fuzz_aseprite},
                                                 {"pack", fuzz_pack}}};
    return all;
}

}  // namespace tile2d::fuzz
