#include <algorithm>
#include <set>

#include "floor/tables.hpp"

namespace tile2d {
namespace floor_stages {
namespace {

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

int FloorContent::depth() const { return tables_->depth; }
const FloorSettings& FloorContent::settings() const { return tables_->settings; }
const std::optional<DepthPoint>& FloorContent::budget() const { return tables_->budget; }
std::span<const Room> FloorContent::rooms() const { return tables_->rooms; }
std::span<const std::string> FloorContent::room_paths() const { return tables_->room_paths; }
std::span<const Entity> FloorContent::entities() const { return tables_->entities; }

Result<FloorContent> compile_floor_content(const Project& project, int depth) {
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
    return {FloorContent(std::move(tables)), std::move(diagnostics)};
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
