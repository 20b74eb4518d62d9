#include <array>
#include <tile2d/floor/floor.hpp>
#include <tile2d/floor/kind_map.hpp>
#include <tile2d/floor/places.hpp>

#include "floor/placed.hpp"

namespace tile2d {

namespace {

/// Such a floor keeps its fingerprint when its project is upgraded.
bool floor_is_as_in_format_1(const Floor& floor) {
    return floor.flow < 0 && floor.content.manifest().tiles.empty() && FloorTables::of(floor.content).plain_rooms;
}

}  // namespace

std::string_view to_string(EntitySource source) {
    constexpr std::array<std::string_view, 6> names{"spawn", "loot", "key", "lock", "fill", "piece"};
    return names[static_cast<int>(source)];
}

std::uint64_t fingerprint(const Floor& floor) {
    Dice hash = Dice{floor.seed}.with(Point{floor.size.width, floor.size.height}).with(floor.start).with(floor.exit);
    const auto add = [&](auto... values) { ((hash = hash.with(values)), ...); };
    add(floor.depth, floor.reachable, floor.capped, floor.rooms.size(), floor.corridors.size(), floor.entities.size());
    for (const std::uint64_t word : floor.open.words()) add(word);
    for (const PlacedRoom& placed : floor.rooms) {
        const Room& room = floor.room_of(placed);
        add(hash_text(room.name), theme_of(floor, placed), placed.area.origin(),
            Point{placed.area.width, placed.area.height}, placed.pose.turns, placed.pose.mirrored);
        floor_stages::for_each_open_door(floor, placed, [&](Point cell, KindIndex) { add(cell); });
    }
    for (const Corridor& corridor : floor.corridors) add(corridor.from, corridor.to, corridor.lock);
    for (const PlacedEntity& placed : floor.entities) {
        const Entity& entity = floor.entity_of(placed);
        add(hash_text(entity.id), static_cast<int>(entity.entity_class), placed.cell, static_cast<int>(placed.source),
            placed.lock);
    }
    for (const UnreachablePoint& point : floor.unreachable) add(point.cell);
    if (floor_is_as_in_format_1(floor)) return hash.bits();
    const Grid<KindIndex> kinds = kind_map(floor);
    for (const KindIndex kind : kinds.cells()) add(floor.content.kinds()[kind].symbol);
    for (const PlacedEntity& placed : floor.entities) add(Point{placed.size.width, placed.size.height});
    for (const Corridor& corridor : floor.corridors) add(corridor.one_way);
    return hash.bits();
}

}  // namespace tile2d
