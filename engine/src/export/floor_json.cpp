#include <fmt/core.h>

#include <tile2d/core/text.hpp>
#include <tile2d/export/floor_json.hpp>
#include <utility>

#include "export/entity_json.hpp"

namespace tile2d {
namespace {

template <class... Values>
void put_json(std::string& json, fmt::format_string<Values...> format, Values&&... values) {
    json += fmt::format(format, std::forward<Values>(values)...);
}

/// `put_item` appends one item.
template <class Items, class PutItem>
void put_json_list(std::string& json, std::string_view key, const Items& items, PutItem put_item) {
    put_json(json, ",\"{}\":[", key);
    for (const auto& item : items) {
        put_item(item);
        json += ',';
    }
    if (json.back() == ',') json.pop_back();
    json += ']';
}

template <class T, class Symbol>
void put_json_rows(std::string& json, std::string_view key, const Grid<T>& grid, Symbol symbol_of) {
    put_json(json, ",\"{}\":[", key);
    for (int y = 0; y < grid.height(); ++y) {
        json += y == 0 ? "\"" : ",\"";
        std::size_t at = json.size();
        json.resize(at + grid.width() + 1, '"');
        for (const T& cell : grid.row(y)) json[at++] = symbol_of(cell);
    }
    json += ']';
}

void put_json_room(std::string& json, const Room& room, const PlacedRoom& placed) {
    put_json(json, R"({{"name":{},"slot":[{},{}],"x":{},"y":{},"width":{},"height":{},"turns":{},"mirrored":{})",
             json_string(room.name), placed.slot.x, placed.slot.y, placed.area.x, placed.area.y, placed.area.width,
             placed.area.height, placed.pose.turns, placed.pose.mirrored);
    if (placed.rule >= 0) put_json(json, ",\"rule\":{}", placed.rule);
    put_json_list(json, "tags", room.tags, [&](const std::string& tag) { json += json_string(tag); });
    json += properties_member(room.properties);
    json += '}';
}

void put_json_entity(std::string& json, const Entity& entity, const PlacedEntity& placed) {
    put_json(json, R"({{"id":{},"class":"{}","x":{},"y":{},"source":"{}")", json_string(entity.id),
             to_string(entity.entity_class), placed.cell.x, placed.cell.y, to_string(placed.source));
    if (placed.lock >= 0) put_json(json, ",\"lock\":{}", placed.lock);
    json += catalog_members(entity);
    json += '}';
}

}  // namespace

std::string floor_json(const Floor& floor) {
    const TileMap map = tile_map(floor);
    std::string json;
    json.reserve(4 * map.tiles.cells().size());
    put_json(json, R"({{"format":{},"seed":{},"depth":{},"width":{},"height":{})", format_version, floor.seed,
             floor.depth, floor.size.width, floor.size.height);
    put_json_rows(json, "tiles", map.tiles, symbol);
    put_json_rows(json, "themes", map.themes, [](int theme) { return "0123456789abcdefghijklmnopqrstuvwxyz"[theme]; });
    put_json(json, R"(,"start":[{},{}],"exit":[{},{}])", floor.start.x, floor.start.y, floor.exit.x, floor.exit.y);
    put_json_list(json, "rooms", floor.rooms,
                  [&](const PlacedRoom& room) { put_json_room(json, floor.room_of(room), room); });
    put_json_list(json, "corridors", floor.corridors, [&](const Corridor& corridor) {
        put_json(json, R"({{"from":{},"to":{})", corridor.from, corridor.to);
        if (corridor.lock >= 0) put_json(json, ",\"lock\":{}", corridor.lock);
        json += '}';
    });
    put_json_list(json, "entities", floor.entities,
                  [&](const PlacedEntity& entity) { put_json_entity(json, floor.entity_of(entity), entity); });
    put_json(json, R"(,"report":{{"reachable":{},"capped":{})", floor.reachable, floor.capped);
    put_json_list(json, "unreachable", floor.unreachable, [&](const UnreachablePoint& point) {
        put_json(json, R"({{"room":{},"x":{},"y":{}}})", json_string(floor.room_of(floor.rooms[point.room]).name),
                 point.cell.x, point.cell.y);
    });
    return json += "}}\n";
}

}  // namespace tile2d
