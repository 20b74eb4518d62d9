#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tile2d/core/text.hpp>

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
    const std::set<const RoomFile*> kept(usable.begin(), usable.end());
    std::vector<LeftOutRoom> rooms;
    for (const RoomFile& file : project.rooms) {
        const Room& room = file.value;
        if (!kept.contains(&file) && room.weight > 0)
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

std::shared_ptr<const Library> library_of(const Project& project) {
    auto library = library_without_rooms(project);
    std::vector<const RoomFile*> files = usable_rooms(project);
    std::ranges::sort(files, {}, [](const RoomFile* file) -> const std::string& { return file->value.seed_key(); });
    for (const RoomFile* file : files) {
        library->rooms.push_back(file->value);
        library->room_paths.push_back(file->path);
        library->room_keys.push_back(hash_text(file->value.seed_key()));
    }
    library->left_out = rooms_left_out(project, files);
    if (project.flows) add_flows(*library, project);
    return library;
}

/// `latest` holds what each room last compiled to.
void compile_rooms(FloorTables& tables, std::vector<std::shared_ptr<const RoomTables>>& latest) {
    latest.resize(tables.rooms.size());
    tables.room_tables.resize(tables.rooms.size());
    for (std::uint32_t i = 0; i < tables.rooms.size(); ++i) {
        const Room& room = tables.rooms[i];
        if (room.weight <= 0 || !room.depth.contains(tables.depth)) continue;
        if (!latest[i] || !latest[i]->depths.contains(tables.depth) ||
            latest[i]->corridor_width != tables.settings.corridor_width) {
            latest[i] = std::make_shared<RoomTables>(
                compile_room(room, *tables.library, tables.depth, tables.settings.corridor_width));
        }
        tables.present.push_back(i);
        tables.room_tables[i] = latest[i];
        tables.plain_rooms = tables.plain_rooms && latest[i]->plain;
        tables.ways_may_change = tables.ways_may_change || latest[i]->may_change_ways;
    }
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
    std::shared_ptr<const floor_stages::Library> library;
    std::vector<std::shared_ptr<const floor_stages::RoomTables>> latest_rooms;
    std::shared_ptr<const FloorTables> latest;
};

FloorCompiler::FloorCompiler(const Project& project)
    : state_(std::make_unique<State>(State{floor_stages::library_of(project)})) {}

FloorCompiler::FloorCompiler(FloorCompiler&& other) noexcept = default;
FloorCompiler& FloorCompiler::operator=(FloorCompiler&& other) noexcept = default;
FloorCompiler::~FloorCompiler() = default;

Result<FloorContent> FloorCompiler::compile(int depth) {
    const ManifestFile& manifest = state_->library->manifest;
    auto tables = std::make_shared<FloorTables>(FloorTables{state_->library});
    tables->depth = depth;
    tables->settings = floor_settings_at(manifest.value, depth);
    tables->theme = theme_at(manifest.value, depth).value_or(-1);
    tables->side_view = manifest.value.view == View::side;
    tables->on_grid = !floor_stages::flows_cover(*state_->library, depth);
    tables->settings.keep_clear = tables->settings.keep_clear || !tables->on_grid;
    Diagnostics diagnostics = floor_stages::settings_past_limits(manifest, tables->settings, depth);
    if (!diagnostics.empty()) return {std::nullopt, std::move(diagnostics)};
    tables->budget = sample(manifest.value.depth_curve, depth);
    floor_stages::compile_loot(*tables);
    floor_stages::compile_rooms(*tables, state_->latest_rooms);

    diagnostics = tables->on_grid && !tables->side_view ? floor_stages::compile_grid(*tables, state_->latest.get())
                                                        : floor_stages::compile_flows(tables);
    if (has_errors(diagnostics)) return {std::nullopt, std::move(diagnostics)};
    state_->latest = std::move(tables);
    return {FloorTables::as_content(state_->latest), std::move(diagnostics)};
}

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
