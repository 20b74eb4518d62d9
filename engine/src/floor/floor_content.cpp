#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "floor/tables.hpp"

namespace tile2d {
namespace floor_stages {
namespace {

/// The reader lets none of these through, but a program may set any, and the stages index arrays by them.
Diagnostics settings_past_limits(const ManifestFile& manifest) {
    Diagnostics faults;
    const auto check = [&](std::string_view key, std::int64_t value, int least, int most) {
        if (value >= least && value <= most) return;
        faults.push_back(manifest_error(manifest, fmt::format("/floor/{}", key), "out-of-range",
                                        fmt::format("`{}` takes from {} to {}, not {}", key, least, most, value)));
    };
    const FloorSettings& settings = manifest.value.floor;
    check("slots", settings.slots.width, 1, limits::slots_per_side);
    check("slots", settings.slots.height, 1, limits::slots_per_side);
    check("slot_size", settings.slot_size, limits::min_slot_size, limits::max_slot_size);
    check("corridor_width", settings.corridor_width, limits::min_corridor_width, limits::max_corridor_width);
    check("empty_slots", settings.empty_slots, 0, limits::slots - 1);
    check("rules", std::ssize(settings.rules), 0, limits::rules);
    check("locks", std::ssize(settings.locks), 0, limits::locks);
    return faults;
}

std::shared_ptr<const Library> library_of(const Project& project) {
    auto library = std::make_shared<Library>();
    std::vector<const RoomFile*> files = usable_rooms(project);
    std::ranges::sort(files, {}, [](const RoomFile* file) -> const std::string& { return file->value.seed_key(); });
    for (const RoomFile* file : files) {
        library->rooms.push_back(file->value);
        library->room_paths.push_back(file->path);
        library->room_keys.push_back(hash_text(file->value.seed_key()));
    }
    library->entities = project.catalog.value.entities;
    std::ranges::stable_sort(library->entities, {}, &Entity::id);
    for (const Entity& entity : library->entities) {
        library->entity_tables.push_back({entity.danger, entity.entity_class == EntityClass::monster});
    }
    return library;
}

/// `latest` holds what each room last compiled to.
void compile_rooms(FloorTables& tables, std::vector<std::shared_ptr<const RoomTables>>& latest) {
    latest.resize(tables.rooms.size());
    tables.room_tables.resize(tables.rooms.size());
    for (std::uint32_t i = 0; i < tables.rooms.size(); ++i) {
        const Room& room = tables.rooms[i];
        if (room.weight <= 0 || !room.depth.contains(tables.depth)) continue;
        if (!latest[i] || !latest[i]->depths.contains(tables.depth)) {
            latest[i] = std::make_shared<RoomTables>(
                compile_room(room, tables.entities, tables.depth, tables.settings.corridor_width));
        }
        tables.present.push_back(i);
        tables.room_tables[i] = latest[i];
    }
}

bool is_floor_loot(const Entity& entity, const FloorTables& tables) {
    const auto uses_it = [&](const Lock& lock) { return lock.key == entity.id || lock.door == entity.id; };
    return tables.budget && entity.entity_class == EntityClass::loot && entity.weight > 0 &&
           entity.tier <= tables.budget->loot_tier && entity.depth.contains(tables.depth) &&
           std::ranges::none_of(tables.settings.locks, uses_it);
}

void compile_loot(FloorTables& tables) {
    std::vector<Contender> loot;
    for (std::uint32_t i = 0; i < tables.entities.size(); ++i) {
        const Entity& entity = tables.entities[i];
        if (is_floor_loot(entity, tables))
            loot.push_back({hash_text(entity.id), static_cast<std::uint32_t>(entity.weight), i});
    }
    tables.loot = Pool(std::move(loot));
}

}  // namespace
}  // namespace floor_stages

int FloorContent::depth() const { return FloorTables::of(*this).depth; }
const FloorSettings& FloorContent::settings() const { return FloorTables::of(*this).settings; }
const std::optional<DepthPoint>& FloorContent::budget() const { return FloorTables::of(*this).budget; }
std::span<const Room> FloorContent::rooms() const { return FloorTables::of(*this).rooms; }
std::span<const std::string> FloorContent::room_paths() const { return FloorTables::of(*this).library->room_paths; }
std::span<const Entity> FloorContent::entities() const { return FloorTables::of(*this).entities; }

struct FloorCompiler::State {
    ManifestFile manifest;
    Diagnostics faults;
    /// Null when there are faults.
    std::shared_ptr<const floor_stages::Library> library;
    std::vector<std::shared_ptr<const floor_stages::RoomTables>> latest_rooms;
    std::shared_ptr<const FloorTables> latest;
};

FloorCompiler::FloorCompiler(const Project& project)
    : state_(std::make_unique<State>(State{project.manifest, floor_stages::settings_past_limits(project.manifest)})) {
    if (state_->faults.empty()) state_->library = floor_stages::library_of(project);
}

FloorCompiler::FloorCompiler(FloorCompiler&& other) noexcept = default;
FloorCompiler& FloorCompiler::operator=(FloorCompiler&& other) noexcept = default;
FloorCompiler::~FloorCompiler() = default;

Result<FloorContent> FloorCompiler::compile(int depth) {
    if (!state_->library) return {std::nullopt, state_->faults};
    const ManifestFile& manifest = state_->manifest;
    auto tables = std::make_shared<FloorTables>(FloorTables{state_->library});
    tables->depth = depth;
    tables->settings = manifest.value.floor;
    tables->budget = sample(manifest.value.depth_curve, depth);
    floor_stages::compile_loot(*tables);
    floor_stages::compile_rooms(*tables, state_->latest_rooms);

    Diagnostics diagnostics = floor_stages::compile_rules(*tables, manifest);
    if (!has_errors(diagnostics))
        append(diagnostics, floor_stages::compile_plans(*tables, manifest, state_->latest.get()));
    if (has_errors(diagnostics)) return {std::nullopt, std::move(diagnostics)};
    append(diagnostics, floor_stages::doubt_rules(*tables, manifest));
    FloorContent content;
    content.tables_ = state_->latest = std::move(tables);
    return {std::move(content), std::move(diagnostics)};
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
    for (const Expectation& expectation : manifest.expect) add(expectation.depth);
    for (const DepthPoint& point : manifest.depth_curve) add({point.depth, 0});
    return {depths.begin(), depths.end()};
}

}  // namespace tile2d
