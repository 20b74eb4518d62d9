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

void copy_content(FloorTables& tables, const Project& project) {
    std::vector<const RoomFile*> files = usable_rooms(project);
    std::ranges::sort(files, {}, [](const RoomFile* file) -> const std::string& { return file->value.seed_key(); });
    for (const RoomFile* file : files) {
        tables.rooms.push_back(file->value);
        tables.room_paths.push_back(file->path);
    }
    tables.entities = project.catalog.value.entities;
    std::ranges::stable_sort(tables.entities, {}, &Entity::id);
}

void compile_rooms(FloorTables& tables) {
    for (const Room& room : tables.rooms) {
        tables.room_tables.push_back(can_appear(room, tables.depth) ? compile_room(room, tables.entities, tables.depth,
                                                                                   tables.settings.corridor_width)
                                                                    : RoomTables{});
    }
}

bool is_floor_loot(const Entity& entity, const FloorTables& tables) {
    const auto uses_it = [&](const Lock& lock) { return lock.key == entity.id || lock.door == entity.id; };
    return tables.budget && entity.entity_class == EntityClass::loot && entity.weight > 0 &&
           entity.tier <= tables.budget->loot_tier && entity.depth.contains(tables.depth) &&
           std::ranges::none_of(tables.settings.locks, uses_it);
}

void compile_entities(FloorTables& tables) {
    std::vector<Contender> loot;
    for (std::uint32_t i = 0; i < tables.entities.size(); ++i) {
        const Entity& entity = tables.entities[i];
        tables.entity_tables.push_back({entity.danger, entity.entity_class == EntityClass::monster});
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
std::span<const std::string> FloorContent::room_paths() const { return FloorTables::of(*this).room_paths; }
std::span<const Entity> FloorContent::entities() const { return FloorTables::of(*this).entities; }

Result<FloorContent> compile_floor_content(const Project& project, int depth) {
    if (Diagnostics faults = floor_stages::settings_past_limits(project.manifest); !faults.empty()) {
        return {std::nullopt, std::move(faults)};
    }
    auto tables = std::make_shared<FloorTables>();
    tables->depth = depth;
    tables->settings = project.manifest.value.floor;
    tables->budget = sample(project.manifest.value.depth_curve, depth);
    floor_stages::copy_content(*tables, project);
    floor_stages::compile_entities(*tables);
    floor_stages::compile_rooms(*tables);

    Diagnostics diagnostics = floor_stages::compile_rules(*tables, project.manifest);
    if (!has_errors(diagnostics)) append(diagnostics, floor_stages::compile_plans(*tables, project.manifest));
    if (has_errors(diagnostics)) return {std::nullopt, std::move(diagnostics)};
    append(diagnostics, floor_stages::doubt_rules(*tables, project.manifest));
    FloorContent content;
    content.tables_ = std::move(tables);
    return {std::move(content), std::move(diagnostics)};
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
