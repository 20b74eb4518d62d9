#include <algorithm>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/flow.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/export/floor_json.hpp>
#include <tile2d/floor/entity_fields.hpp>
#include <tile2d/floor/kind_map.hpp>

#include "export/entity_json.hpp"

namespace tile2d {
namespace {

template <class T, class Symbol>
void write_symbol_rows(JsonStream& json, std::string_view key, const Grid<T>& grid, Symbol symbol_of) {
    json.key(key).open_array();
    std::string row(grid.width(), ' ');
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::transform(grid.row(y), row.begin(), symbol_of);
        json.value(row);
    }
    json.close();
}

bool is_format_2(const Floor& floor) { return floor.content.manifest().format >= 2; }

void write_kinds(JsonStream& json, const Floor& floor) {
    const std::span<const TileKind> kinds = floor.content.kinds().all();
    std::vector<std::string> symbols;
    symbols.reserve(kinds.size());
    for (const TileKind& kind : kinds) symbols.push_back(symbol_text(kind.symbol));
    const Grid<KindIndex> map = kind_map(floor);
    json.key("kinds").open_array();
    for (int y = 0; y < map.height(); ++y) {
        std::string row;
        for (const KindIndex kind : map.row(y)) row += symbols[kind];
        json.value(row);
    }
    json.close().objects("legend", kinds, [&](const TileKind& kind) {
        json.member("symbol", symbol_text(kind.symbol)).member("name", kind.name).member("move", to_string(kind.move));
        json.member("door", kind.door).member("color", to_hex(kind.color));
        write_properties(json, kind.properties);
    });
}

void write_corridor(JsonStream& json, const Floor& floor, const Corridor& corridor) {
    json.member("from", corridor.from).member("to", corridor.to);
    if (corridor.lock >= 0) json.member("lock", corridor.lock);
    if (!is_format_2(floor)) return;
    json.key("doors").open_array();
    for (const Rect door : {corridor.from_door, corridor.to_door}) {
        json.open_array();
        for_each_cell(door, [&](Point cell) {
            if (floor.open.test(cell)) json.value(cell);
        });
        json.close();
    }
    json.close().member("length", corridor.length).member("one_way", corridor.one_way);
    write_properties(json, properties_of(floor, corridor));
}

void write_placed_room(JsonStream& json, const Floor& floor, const PlacedRoom& placed) {
    const Room& room = floor.room_of(placed);
    json.member("name", room.name);
    if (floor.content.on_grid()) json.member("slot", placed.slot);
    if (placed.node >= 0) json.member("node", floor.content.flows()[floor.flow].nodes[placed.node].name);
    json.place(placed.area);
    json.member("turns", placed.pose.turns).member("mirrored", placed.pose.mirrored);
    if (placed.rule >= 0) json.member("rule", placed.rule);
    json.list("tags", room.tags);
    write_properties(json, room.properties);
}

void write_placed_entity(JsonStream& json, const Floor& floor, const PlacedEntity& placed) {
    const Entity& entity = floor.entity_of(placed);
    json.member("id", entity.id).member("class", to_string(entity.entity_class)).place(placed.cell);
    json.member("source", to_string(placed.source));
    if (placed.lock >= 0) json.member("lock", placed.lock);
    write_catalog_members(json, entity);
    if (!is_format_2(floor)) return;
    json.member("room", placed.room);
    if (placed.size != Size{1, 1}) json.member("width", placed.size.width).member("height", placed.size.height);
    if (const SpawnPoint* point =
            placed.point < 0 ? nullptr : &floor.room_of(floor.rooms[placed.room]).spawns[placed.point]) {
        if (!point->name.empty()) json.member("name", point->name);
        if (!point->group.empty()) json.member("group", point->group);
    }
    json.key("fields").open_object();
    for (const FieldValue& field : fields_of(floor, placed)) write_field_value(json.key(field.name), field);
    json.close();
}

void write_floor_report(JsonStream& json, const Floor& floor) {
    json.key("report").open_object().member("reachable", floor.reachable).member("capped", floor.capped);
    json.objects("unreachable", floor.unreachable, [&](const UnreachablePoint& point) {
        json.member("room", floor.room_of(floor.rooms[point.room]).name).place(point.cell);
    });
    if (is_format_2(floor)) json.member("cleared", floor.cleared).member("spare", floor.spare);
    json.close();
}

/// With its object still open.
JsonStream write_floor(const Floor& floor) {
    const TileMap map = tile_map(floor);
    JsonStream json;
    json.open_object()
        .member("format", is_format_2(floor) ? 2 : 1)
        .member("seed", floor.seed)
        .member("depth", floor.depth);
    if (floor.flow >= 0) json.member("flow", floor.content.flows()[floor.flow].name);
    json.member("width", floor.size.width).member("height", floor.size.height);
    write_symbol_rows(json, "tiles", map.tiles, symbol);
    if (is_format_2(floor)) write_kinds(json, floor);
    write_symbol_rows(json, "themes", map.themes,
                      [](int theme) { return "0123456789abcdefghijklmnopqrstuvwxyz"[theme]; });
    json.member("start", floor.start).member("exit", floor.exit);
    json.objects("rooms", floor.rooms, [&](const PlacedRoom& room) { write_placed_room(json, floor, room); });
    json.objects("corridors", floor.corridors,
                 [&](const Corridor& corridor) { write_corridor(json, floor, corridor); });
    json.objects("entities", floor.entities,
                 [&](const PlacedEntity& entity) { write_placed_entity(json, floor, entity); });
    write_floor_report(json, floor);
    return json;
}

}  // namespace

std::string floor_json(const Floor& floor) { return write_floor(floor).finish(); }

std::string floor_json(const Floor& floor, const Dressing& art) {
    JsonStream json = write_floor(floor);
    write_art(json, art);
    return json.finish();
}

}  // namespace tile2d
