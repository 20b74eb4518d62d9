#include <algorithm>
#include <array>
#include <tile2d/floor/floor.hpp>

#include "floor/tables.hpp"

namespace tile2d {
namespace {

/// Calls `visit(cell)` for each door tile of the room that got a corridor.
template <class Visit>
void for_each_door(const Floor& floor, const PlacedRoom& placed, Visit visit) {
    const auto& poses = FloorTables::of(floor.content).room_tables[placed.room]->poses;
    for (const auto& side : std::ranges::find(poses, placed.pose, &floor_stages::PosedRoom::pose)->openings) {
        for (const floor_stages::Opening& opening : side) {
            if (!opening.is_door || !floor.open.test(placed.area.origin() + opening.mouth.front())) continue;
            for (const Point cell : opening.mouth) visit(placed.area.origin() + cell);
        }
    }
}

}  // namespace

std::string_view to_string(EntitySource source) {
    constexpr std::array<std::string_view, 6> names{"spawn", "loot", "key", "lock", "fill", "piece"};
    return names[static_cast<int>(source)];
}

TileMap tile_map(const Floor& floor) {
    const auto theme_of = [&](const PlacedRoom& room) { return static_cast<std::uint8_t>(floor.room_of(room).theme); };
    // An empty slot takes the theme of the start.
    TileMap map{Grid<Tile>(floor.size, Tile::wall),
                Grid<std::uint8_t>(floor.size, theme_of(floor.rooms[floor.start_room]))};
    const int slot_size = floor.content.settings().slot_size;
    for (const PlacedRoom& room : floor.rooms) {
        const std::uint8_t theme = theme_of(room);
        for_each_cell({room.slot.x * slot_size, room.slot.y * slot_size, slot_size, slot_size}, [&](Point cell) {
            map.themes[cell] = theme;
            map.tiles[cell] = floor.open.test(cell) ? Tile::floor : Tile::wall;
        });
        for_each_door(floor, room, [&](Point cell) { map.tiles[cell] = Tile::door; });
    }
    return map;
}

int room_in_slot_at(const Floor& floor, Point cell) {
    if (!Rect{0, 0, floor.size.width, floor.size.height}.contains(cell)) return -1;
    const int slot_size = floor.content.settings().slot_size;
    const Point slot{cell.x / slot_size, cell.y / slot_size};
    const auto found = std::ranges::lower_bound(floor.rooms, slot, reads_before, &PlacedRoom::slot);
    return found != floor.rooms.end() && found->slot == slot ? static_cast<int>(found - floor.rooms.begin()) : -1;
}

std::uint64_t fingerprint(const Floor& floor) {
    Dice hash = Dice{floor.seed}.with(Point{floor.size.width, floor.size.height}).with(floor.start).with(floor.exit);
    const auto add = [&](auto... values) { ((hash = hash.with(values)), ...); };
    add(floor.depth, floor.reachable, floor.capped, floor.rooms.size(), floor.corridors.size(), floor.entities.size());
    for (const std::uint64_t word : floor.open.words()) add(word);
    for (const PlacedRoom& placed : floor.rooms) {
        const Room& room = floor.room_of(placed);
        add(hash_text(room.name), room.theme, placed.area.origin(), Point{placed.area.width, placed.area.height},
            placed.pose.turns, placed.pose.mirrored);
        for_each_door(floor, placed, add);
    }
    for (const Corridor& corridor : floor.corridors) add(corridor.from, corridor.to, corridor.lock);
    for (const PlacedEntity& placed : floor.entities) {
        const Entity& entity = floor.entity_of(placed);
        add(hash_text(entity.id), static_cast<int>(entity.entity_class), placed.cell, static_cast<int>(placed.source),
            placed.lock);
    }
    for (const UnreachablePoint& point : floor.unreachable) add(point.cell);
    return hash.bits();
}

}  // namespace tile2d
