#include <algorithm>
#include <tile2d/export/floor_json.hpp>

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

void write_placed_room(JsonStream& json, const Room& room, const PlacedRoom& placed) {
    json.member("name", room.name).member("slot", placed.slot).place(placed.area);
    json.member("turns", placed.pose.turns).member("mirrored", placed.pose.mirrored);
    if (placed.rule >= 0) json.member("rule", placed.rule);
    json.list("tags", room.tags);
    write_properties(json, room.properties);
}

void write_placed_entity(JsonStream& json, const Entity& entity, const PlacedEntity& placed) {
    json.member("id", entity.id).member("class", to_string(entity.entity_class)).place(placed.cell);
    json.member("source", to_string(placed.source));
    if (placed.lock >= 0) json.member("lock", placed.lock);
    write_catalog_members(json, entity);
}

void write_floor_report(JsonStream& json, const Floor& floor) {
    json.key("report").open_object().member("reachable", floor.reachable).member("capped", floor.capped);
    json.objects("unreachable", floor.unreachable, [&](const UnreachablePoint& point) {
        json.member("room", floor.room_of(floor.rooms[point.room]).name).place(point.cell);
    });
    json.close();
}

}  // namespace

std::string floor_json(const Floor& floor) {
    const TileMap map = tile_map(floor);
    JsonStream json;
    json.open_object().member("format", 1).member("seed", floor.seed).member("depth", floor.depth);
    json.member("width", floor.size.width).member("height", floor.size.height);
    write_symbol_rows(json, "tiles", map.tiles, symbol);
    write_symbol_rows(json, "themes", map.themes,
                      [](int theme) { return "0123456789abcdefghijklmnopqrstuvwxyz"[theme]; });
    json.member("start", floor.start).member("exit", floor.exit);
    json.objects("rooms", floor.rooms,
                 [&](const PlacedRoom& room) { write_placed_room(json, floor.room_of(room), room); });
    json.objects("corridors", floor.corridors, [&](const Corridor& corridor) {
        json.member("from", corridor.from).member("to", corridor.to);
        if (corridor.lock >= 0) json.member("lock", corridor.lock);
    });
    json.objects("entities", floor.entities,
                 [&](const PlacedEntity& entity) { write_placed_entity(json, floor.entity_of(entity), entity); });
    write_floor_report(json, floor);
    return json.finish();
}

}  // namespace tile2d
