#include <fmt/core.h>

#include <span>
#include <stdexcept>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/flow.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/export/floor_json.hpp>
#include <tile2d/export/world_json.hpp>
#include <tile2d/floor/generator.hpp>
#include <tile2d/floor/kind_map.hpp>

#include "handles.hpp"

namespace tile2d::c {
namespace {

static_assert(static_cast<int>(Tile::wall) == TILE2D_WALL && static_cast<int>(Tile::floor) == TILE2D_FLOOR &&
              static_cast<int>(Tile::door) == TILE2D_DOOR);

template <class View>
void show_properties(tile2d_level& level, const Properties& properties, View& view) {
    std::vector<tile2d_property>& list = level.property_lists[&properties];
    if (list.empty()) {
        for (const auto& [key, value] : properties) list.push_back({key.c_str(), value.c_str()});
    }
    view.properties = list.data();
    view.property_count = static_cast<std::int32_t>(list.size());
}

void show_room(tile2d_level& level, const Room& room, const PlacedRoom& placed) {
    std::vector<const char*>& tags = level.tag_lists[&room];
    if (tags.empty()) {
        for (const std::string& tag : room.tags) tags.push_back(tag.c_str());
    }
    level.areas.push_back(
        {.name = room.name.c_str(),
         .tags = tags.data(),
         .tag_count = static_cast<std::int32_t>(tags.size()),
         .x = placed.area.x,
         .y = placed.area.y,
         .width = placed.area.width,
         .height = placed.area.height,
         .turns = placed.pose.turns,
         .mirrored = placed.pose.mirrored ? 1 : 0,
         .node =
             placed.node < 0 ? "" : level.floor->content.flows()[level.floor->flow].nodes[placed.node].name.c_str()});
    show_properties(level, room.properties, level.areas.back());
}

/// `entity` is null for an id that the catalog lacks. `source` ends in a zero.
tile2d_entity& show_entity(tile2d_level& level, const std::string& id, const Entity* entity, Point cell,
                           std::string_view source) {
    tile2d_entity& view = level.entities.emplace_back(tile2d_entity{.id = id.c_str(),
                                                                    .entity_class = "",
                                                                    .source = source.data(),
                                                                    .x = cell.x,
                                                                    .y = cell.y,
                                                                    .lock = -1,
                                                                    .name = "",
                                                                    .sprite = "",
                                                                    .room = -1,
                                                                    .width = 1,
                                                                    .height = 1,
                                                                    .point_name = "",
                                                                    .group = ""});
    if (entity == nullptr) return view;
    view.entity_class = to_string(entity->entity_class).data();
    view.name = entity->name.c_str();
    view.sprite = entity->sprite.c_str();
    view.radius = entity->radius.to_double();
    view.danger = entity->danger.to_double();
    view.color = packed(entity->color);
    view.blocks = blocks_way(*entity) ? 1 : 0;
    show_properties(level, entity->properties, view);
    return view;
}

void show_placed_entity(tile2d_level& level, const Floor& floor, const PlacedEntity& placed) {
    const Entity& entity = floor.entity_of(placed);
    tile2d_entity& view = show_entity(level, entity.id, &entity, placed.cell, to_string(placed.source));
    view.lock = placed.lock;
    view.room = placed.room;
    view.width = placed.size.width;
    view.height = placed.size.height;
    view.field_count = static_cast<std::int32_t>(level.fields.emplace_back(fields_of(floor, placed)).views.size());
    if (placed.point < 0) return;
    const SpawnPoint& point = floor.room_of(floor.rooms[placed.room]).spawns[placed.point];
    view.point_name = point.name.c_str();
    view.group = point.group.c_str();
}

void show_corridor(tile2d_level& level, const Floor& floor, const Corridor& corridor) {
    level.corridors.push_back({corridor.from, corridor.to, corridor.lock, corridor.one_way ? 1 : 0, corridor.length,
                               as_rect(corridor.from_door), as_rect(corridor.to_door)});
    show_properties(level, properties_of(floor, corridor), level.corridors.back());
}

void show_kinds(tile2d_level& level, const Floor& floor) {
    level.kind_map = kind_map(floor);
    level.map.kinds = level.kind_map.cells().data();
    for (const TileKind& kind : floor.content.kinds().all()) {
        level.kinds.push_back({.name = kind.name.c_str(),
                               .symbol = level.symbols.emplace_back(symbol_text(kind.symbol)).c_str(),
                               .move = to_string(kind.move).data(),
                               .door = kind.door ? 1 : 0,
                               .color = packed(kind.color)});
        show_properties(level, kind.properties, level.kinds.back());
    }
}

std::string error_lines(const Diagnostics& diagnostics) {
    std::string lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == Severity::error) lines += (lines.empty() ? "" : "\n") + to_string(diagnostic);
    }
    return lines;
}

void fill_floor(tile2d_level& level, const tile2d_project& project, Seed seed, int depth) {
    if (depth < 1 || depth > limits::depth) {
        throw std::invalid_argument(fmt::format("the depth must be from 1 to {}, not {}", limits::depth, depth));
    }
    const Result<FloorContent> content = project.content_at(depth);
    if (!content.value) throw std::runtime_error(error_lines(content.diagnostics));
    const Floor& floor = level.floor.emplace(generate_floor(*content.value, seed));
    level.floor_map = tile_map(floor);
    level.map = {reinterpret_cast<const std::uint8_t*>(level.floor_map.tiles.cells().data()),
                 level.floor_map.themes.cells().data(),
                 0,
                 0,
                 floor.size.width,
                 floor.size.height,
                 floor.start.x,
                 floor.start.y,
                 floor.exit.x,
                 floor.exit.y,
                 nullptr,
                 floor.flow < 0 ? "" : floor.content.flows()[floor.flow].name.c_str(),
                 floor.spare ? 1 : 0,
                 floor.cleared};
    show_kinds(level, floor);
    level.tile_types = {{"wall", 1}, {"floor", 0}, {"door", 0}};
    for (const PlacedRoom& placed : floor.rooms) show_room(level, floor.room_of(placed), placed);
    for (const PlacedEntity& placed : floor.entities) show_placed_entity(level, floor, placed);
    for (const Corridor& corridor : floor.corridors) show_corridor(level, floor, corridor);
}

void fill_region(tile2d_level& level, const tile2d_project& project, Seed seed, Rect area) {
    if (!project.world) throw std::runtime_error("the project has no world");
    if (const WorldFile& file = *project.project.world->world;
        file.value.layers.empty() && has_errors(file.diagnostics)) {
        throw std::runtime_error(error_lines(file.diagnostics));
    }
    level.world = project.world;
    level.region = level.world->generator.generate(seed, area);
    level.map = {level.region.tiles.cells().data(), nullptr, area.x, area.y, area.width, area.height};
    level.map.flow = "";
    level.tile_types = {{empty_tile_name.data(), 0}};
    for (const TileType& type : level.world->generator.world().tiles)
        level.tile_types.push_back({type.name.c_str(), type.solid ? 1 : 0});
    for (const Structure& structure : level.region.structures) {
        level.areas.push_back({.name = structure.blueprint.c_str(),
                               .x = structure.area.x,
                               .y = structure.area.y,
                               .width = structure.area.width,
                               .height = structure.area.height,
                               .node = ""});
    }
    for (const WorldEntity& placed : level.region.entities) {
        show_entity(level, placed.id, level.world->index.find(placed.id), placed.cell, "blueprint");
    }
}

/// No exception gets past this: a failure becomes the level's error, or null when even that cannot be stored.
template <class Fill>
tile2d_level* make_level(const tile2d_project* project, Fill fill) noexcept try {
    auto level = std::make_unique<tile2d_level>();
    try {
        if (project == nullptr) throw std::invalid_argument("the project is null");
        // A default in place of a faulty setting would give another level than the designer saw.
        const Diagnostics& faults = project->project.manifest.diagnostics;
        if (has_errors(faults)) throw std::runtime_error(error_lines(faults));
        level->looks = project->looks;
        fill(*level);
    } catch (const std::exception& error) {
        level = std::make_unique<tile2d_level>();
        level->error = error.what();
    }
    return level.release();
} catch (...) {
    return nullptr;
}

}  // namespace
}  // namespace tile2d::c

using tile2d::c::item_or_null;

tile2d_level* tile2d_generate_floor(const tile2d_project* project, uint32_t seed, int32_t depth) {
    return tile2d::c::make_level(project,
                                 [&](tile2d_level& level) { tile2d::c::fill_floor(level, *project, seed, depth); });
}

tile2d_level* tile2d_generate_region(const tile2d_project* project, uint32_t seed, int32_t x, int32_t y, int32_t width,
                                     int32_t height) {
    return tile2d::c::make_level(project, [&](tile2d_level& level) {
        tile2d::c::fill_region(level, *project, seed, {x, y, width, height});
    });
}

void tile2d_level_free(tile2d_level* level) { delete level; }

const char* tile2d_level_error(const tile2d_level* level) {
    if (level == nullptr) return "out of memory";
    return level->error ? level->error->c_str() : nullptr;
}

const tile2d_map* tile2d_level_map(const tile2d_level* level) { return level && !level->error ? &level->map : nullptr; }

uint64_t tile2d_level_fingerprint(const tile2d_level* level) try {
    return level && level->floor ? tile2d::fingerprint(*level->floor) : 0;
} catch (...) {
    return 0;
}

int32_t tile2d_level_tile_type_count(const tile2d_level* level) {
    return level ? static_cast<int32_t>(level->tile_types.size()) : 0;
}

const tile2d_tile_type* tile2d_level_tile_type(const tile2d_level* level, int32_t tile) {
    return level ? item_or_null(level->tile_types, tile) : nullptr;
}

int32_t tile2d_level_entity_count(const tile2d_level* level) {
    return level ? static_cast<int32_t>(level->entities.size()) : 0;
}

const tile2d_entity* tile2d_level_entity(const tile2d_level* level, int32_t index) {
    return level ? item_or_null(level->entities, index) : nullptr;
}

int32_t tile2d_level_area_count(const tile2d_level* level) {
    return level ? static_cast<int32_t>(level->areas.size()) : 0;
}

const tile2d_area* tile2d_level_area(const tile2d_level* level, int32_t index) {
    return level ? item_or_null(level->areas, index) : nullptr;
}

int32_t tile2d_level_corridor_count(const tile2d_level* level) {
    return level ? static_cast<int32_t>(level->corridors.size()) : 0;
}

const tile2d_corridor* tile2d_level_corridor(const tile2d_level* level, int32_t index) {
    return level ? item_or_null(level->corridors, index) : nullptr;
}

int32_t tile2d_level_kind_count(const tile2d_level* level) {
    return level ? static_cast<int32_t>(level->kinds.size()) : 0;
}

const tile2d_kind* tile2d_level_kind(const tile2d_level* level, int32_t kind) {
    return level ? item_or_null(level->kinds, kind) : nullptr;
}

const char* tile2d_level_json(const tile2d_level* level) try {
    if (level == nullptr || level->error) return nullptr;
    const std::scoped_lock lock(level->mutex);
    if (level->json.empty()) {
        level->json = level->floor ? floor_json(*level->floor)
                                   : world_json(level->region, level->world->generator.world(), &level->world->catalog);
        level->json.pop_back();
    }
    return level->json.c_str();
} catch (...) {
    return nullptr;
}

const char* tile2d_entity_property(const tile2d_entity* entity, const char* key) {
    if (entity == nullptr || key == nullptr) return nullptr;
    for (const tile2d_property& property : std::span(entity->properties, entity->property_count)) {
        if (std::string_view(property.key) == key) return property.value;
    }
    return nullptr;
}
