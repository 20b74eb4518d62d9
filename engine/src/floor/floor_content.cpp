#include <fmt/core.h>

#include <algorithm>
#include <mutex>
#include <set>
#include <tile2d/core/text.hpp>
#include <utility>

#include "content/project/room_memo.hpp"
#include "floor/depth_compiler.hpp"
#include "floor/flow/compile.hpp"
#include "floor/grid/compile.hpp"
#include "floor/tables.hpp"

namespace tile2d {
namespace floor_stages {
namespace {

/// The reader lets none of these through, but a program may set any, and the stages index arrays by them.
Diagnostics settings_past_limits(const ManifestFile& manifest, const FloorSettings& settings, int depth) {
    Diagnostics faults;
    const auto check = [&](std::string_view key, std::int64_t value, int least, int most) {
        if (value >= least && value <= most) return;
        faults.push_back(manifest_error(manifest, place_of_setting(manifest, depth, key), "out-of-range",
                                        fmt::format("`{}` takes from {} to {}, not {}", key, least, most, value)));
    };
    check("slots", settings.slots.width, 1, limits::slots_per_side);
    check("slots", settings.slots.height, 1, limits::slots_per_side);
    check("slot_size", settings.slot_size, limits::min_slot_size, limits::max_slot_size);
    check("corridor_width", settings.corridor_width, limits::min_corridor_width, limits::max_corridor_width);
    check("empty_slots", settings.empty_slots, 0, limits::slots - 1);
    check("rules", std::ssize(settings.rules), 0, limits::rules);
    check("locks", std::ssize(settings.locks), 0, limits::locks);
    return faults;
}

std::vector<LeftOutRoom> rooms_left_out(const Project& project, const std::vector<const RoomFile*>& usable) {
    std::vector<bool> kept(project.rooms.size());
    for (const RoomFile* file : usable) kept[file - project.rooms.data()] = true;
    std::vector<LeftOutRoom> rooms;
    for (const RoomFile& file : project.rooms) {
        const Room& room = file.value;
        if (!kept[&file - project.rooms.data()] && room.weight > 0)
            rooms.push_back({file.path, room.name, room.tags, room.depth, room.start});
    }
    return rooms;
}

void add_flows(Library& library, const Project& project) {
    for (const auto& file : project.flows->flows) {
        (has_errors(check_flow(*file, project)) ? library.faulty_flows : library.flow_files).push_back(file);
    }
    std::ranges::stable_sort(library.flow_files, {},
                             [](const auto& file) -> const std::string& { return file->value.seed_key(); });
    for (const auto& file : library.flow_files) library.flows.push_back(file->value);
}

std::shared_ptr<const std::vector<Room>> copies_of(const std::vector<const RoomFile*>& files) {
    std::vector<Room> rooms;
    rooms.reserve(files.size());
    for (const RoomFile* file : files) rooms.push_back(file->value);
    return std::make_shared<const std::vector<Room>>(std::move(rooms));
}

/// `files` are the usable rooms, by key, and `rooms` are their values.
std::shared_ptr<const Library> library_of(const Project& project, const std::vector<const RoomFile*>& files,
                                          std::shared_ptr<const std::vector<Room>> rooms) {
    auto library = library_without_rooms(project);
    library->rooms = std::move(rooms);
    for (const RoomFile* file : files) {
        library->room_paths.push_back(file->path);
        library->room_keys.push_back(hash_text(file->value.seed_key()));
    }
    library->left_out = rooms_left_out(project, files);
    if (project.flows) add_flows(*library, project);
    return library;
}

bool holds_at(const RoomTables& room, int depth, int corridor_width) {
    return room.depths.contains(depth) && room.corridor_width == corridor_width;
}

bool is_floor_loot(const Entity& entity, const FloorTables& tables) {
    const auto uses_it = [&](const Lock& lock) { return lock.key == entity.id || lock.door == entity.id; };
    const auto links_use_it = [&](const Flow& flow) {
        return std::ranges::any_of(flow.links, [&](const FlowLink& link) {
            return link.key == entity.id || link.gate == entity.id || link.fill == entity.id;
        });
    };
    return tables.budget && entity.entity_class == EntityClass::loot && entity.weight > 0 &&
           entity.tier <= tables.budget->loot_tier && entity.depth.contains(tables.depth) &&
           std::ranges::none_of(tables.settings.locks, uses_it) &&
           std::ranges::none_of(tables.library->flows, links_use_it);
}

void compile_loot(FloorTables& tables) {
    std::vector<Contender> loot;
    for (std::uint32_t i = 0; i < tables.entities.size(); ++i) {
        const Entity& entity = tables.entities[i];
        if (is_floor_loot(entity, tables))
            loot.push_back({hash_text(entity.seed_key()), static_cast<std::uint32_t>(entity.weight), i});
    }
    tables.loot = Pool(std::move(loot));
}

}  // namespace

std::shared_ptr<Library> library_without_rooms(const Project& project) {
    auto library = std::make_shared<Library>(Library{project.manifest, TileKinds(project.manifest.value.tiles)});
    library->pieces = PieceSet(project.world.get(), library->kinds);
    library->catalog = project.catalog.value;
    std::ranges::stable_sort(library->catalog.entities, {}, &Entity::id);
    for (const Entity& entity : library->catalog.entities) {
        library->entity_tables.push_back({entity.danger, entity.entity_class == EntityClass::monster,
                                          blocks_way(entity), entity.entity_class == EntityClass::marker});
    }
    return library;
}

bool has_tag(const Room& room, const std::string& tag) { return std::ranges::count(room.tags, tag) > 0; }

Diagnostic manifest_error(const ManifestFile& manifest, const std::string& place, std::string code,
                          std::string message) {
    return {Severity::error, manifest.path, manifest.places.find(place), std::move(code), std::move(message)};
}

std::string place_of_setting(const ManifestFile& manifest, int depth, std::string_view key) {
    const std::vector<DepthSettings>& entries = manifest.value.by_depth;
    for (std::size_t i = entries.size(); i-- > 0;) {
        const std::string entry = fmt::format("/floor/by_depth/{}", i);
        std::string place = fmt::format("{}/{}", entry, key);
        // A key that the entry lacks is found at the entry itself.
        if (entries[i].depth.contains(depth) && manifest.places.find(place) != manifest.places.find(entry))
            return place;
    }
    return fmt::format("/floor/{}", key);
}

DepthCompiler::DepthCompiler(const Project& project, RoomMemo* memo) : memo_(memo) {
    std::vector<const RoomFile*> files = usable_rooms(project, memo);
    std::ranges::sort(files, {}, [](const RoomFile* file) -> const std::string& { return file->value.seed_key(); });
    for (std::size_t i = 0; memo != nullptr && i < files.size(); ++i)
        notes_.push_back(memo->notes_on(*files[i], project));
    library_ = library_of(project, files, memo != nullptr ? memo->copies.of(files, notes_) : copies_of(files));
    latest_rooms_.resize(files.size());
}

std::shared_ptr<const RoomTables> DepthCompiler::tables_of(std::size_t room, int depth, int corridor_width) {
    const auto anew = [&] {
        return std::make_shared<const RoomTables>(
            compile_room((*library_->rooms)[room], *library_, depth, corridor_width));
    };
    if (memo_ == nullptr) return anew();
    RoomNotes& notes = *notes_[room];
    const std::scoped_lock lock(notes.mutex);
    for (const auto& known : notes.tables) {
        if (holds_at(*known, depth, corridor_width)) return known;
    }
    ++memo_->work_done;
    return notes.tables.emplace_back(anew());
}

void DepthCompiler::compile_rooms(FloorTables& tables) {
    tables.room_tables.resize(tables.rooms.size());
    const int corridor_width = tables.settings.corridor_width;
    for (std::uint32_t i = 0; i < tables.rooms.size(); ++i) {
        const Room& room = tables.rooms[i];
        if (room.weight <= 0 || !room.depth.contains(tables.depth)) continue;
        std::shared_ptr<const RoomTables>& latest = latest_rooms_[i];
        if (!latest || !holds_at(*latest, tables.depth, corridor_width))
            latest = tables_of(i, tables.depth, corridor_width);
        tables.present.push_back(i);
        tables.room_tables[i] = latest;
        tables.plain_rooms = tables.plain_rooms && latest->plain;
        tables.ways_may_change = tables.ways_may_change || latest->may_change_ways;
    }
}

Result<FloorContent> DepthCompiler::compile(int depth) {
    const ManifestFile& manifest = library_->manifest;
    auto tables = std::make_shared<FloorTables>(FloorTables{library_});
    tables->depth = depth;
    tables->settings = floor_settings_at(manifest.value, depth);
    tables->theme = theme_at(manifest.value, depth).value_or(-1);
    tables->side_view = manifest.value.view == View::side;
    tables->on_grid = !flows_cover(*library_, depth);
    tables->settings.keep_clear = tables->settings.keep_clear || !tables->on_grid;
    Diagnostics diagnostics = settings_past_limits(manifest, tables->settings, depth);
    if (!diagnostics.empty()) return {std::nullopt, std::move(diagnostics)};
    tables->budget = sample(manifest.value.depth_curve, depth);
    compile_loot(*tables);
    compile_rooms(*tables);

    diagnostics = tables->on_grid && !tables->side_view ? compile_grid(*tables, latest_.get()) : compile_flows(tables);
    if (has_errors(diagnostics)) return {std::nullopt, std::move(diagnostics)};
    latest_ = std::move(tables);
    return {FloorTables::as_content(latest_), std::move(diagnostics)};
}

}  // namespace floor_stages

int FloorContent::depth() const { return FloorTables::of(*this).depth; }
const FloorSettings& FloorContent::settings() const { return FloorTables::of(*this).settings; }
const std::optional<DepthPoint>& FloorContent::budget() const { return FloorTables::of(*this).budget; }
std::span<const Room> FloorContent::rooms() const { return FloorTables::of(*this).rooms; }
std::span<const std::string> FloorContent::room_paths() const { return FloorTables::of(*this).library->room_paths; }
std::span<const Entity> FloorContent::entities() const { return FloorTables::of(*this).entities; }
const Catalog& FloorContent::catalog() const { return FloorTables::of(*this).library->catalog; }
const Manifest& FloorContent::manifest() const { return FloorTables::of(*this).library->manifest.value; }
const TileKinds& FloorContent::kinds() const { return FloorTables::of(*this).library->kinds; }
std::span<const Flow> FloorContent::flows() const { return FloorTables::of(*this).library->flows; }
const std::string& FloorContent::flow_path(int flow) const {
    return FloorTables::of(*this).library->flow_files.at(flow)->path;
}
bool FloorContent::on_grid() const { return FloorTables::of(*this).on_grid; }

struct FloorCompiler::State {
    floor_stages::DepthCompiler compiler;
};

FloorCompiler::FloorCompiler(const Project& project) : state_(std::make_unique<State>(State{{project, nullptr}})) {}

FloorCompiler::FloorCompiler(FloorCompiler&& other) noexcept = default;
FloorCompiler& FloorCompiler::operator=(FloorCompiler&& other) noexcept = default;
FloorCompiler::~FloorCompiler() = default;

Result<FloorContent> FloorCompiler::compile(int depth) { return state_->compiler.compile(depth); }

Result<FloorContent> compile_floor_content(const Project& project, int depth) {
    return FloorCompiler(project).compile(depth);
}

std::vector<int> depths_where_content_changes(const Project& project) {
    std::set<int> depths{1};
    const auto add = [&](DepthRange range) {
        if (range.first > 1) depths.insert(range.first);
        if (range.last > 0 && range.last < limits::depth) depths.insert(range.last + 1);
    };
    const Manifest& manifest = project.manifest.value;
    for (const RoomFile& room : project.rooms) {
        if (room.value.weight > 0) add(room.value.depth);
    }
    for (const Entity& entity : project.catalog.value.entities) add(entity.depth);
    for (const RoomRule& rule : manifest.floor.rules) add(rule.depth);
    for (const Lock& lock : manifest.floor.locks) add(lock.depth);
    for (const DepthSettings& entry : manifest.by_depth) {
        add(entry.depth);
        for (const RoomRule& rule : entry.rules.value_or(std::vector<RoomRule>{})) add(rule.depth);
        for (const Lock& lock : entry.locks.value_or(std::vector<Lock>{})) add(lock.depth);
    }
    for (std::size_t i = 0; project.flows && i < project.flows->flows.size(); ++i)
        add(project.flows->flows[i]->value.depth);
    for (const Expectation& expectation : manifest.expect) add(expectation.depth);
    for (const DepthPoint& point : manifest.depth_curve) add({point.depth, 0});
    return {depths.begin(), depths.end()};
}

}  // namespace tile2d
