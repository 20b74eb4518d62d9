#include "sim/level.hpp"

#include <algorithm>
#include <tile2d/floor/kind_map.hpp>
#include <tile2d/floor/places.hpp>

#include "sim/cues.hpp"

namespace descent {
namespace {

double pace_on(const tile2d::TileKind& kind) {
    const auto speed = kind.properties.find("speed");
    const auto share = speed == kind.properties.end() ? std::nullopt : tile2d::parse_fixed(speed->second);
    return share ? std::clamp(share->to_double(), 0.1, 3.0) : 1;
}

void add_ground(Level& level, const tile2d::Floor& floor) {
    const tile2d::TileKinds& kinds = floor.content.kinds();
    std::vector<double> paces;
    for (const tile2d::TileKind& kind : kinds.all()) paces.push_back(pace_on(kind));

    const tile2d::Grid<tile2d::KindIndex> cells = kind_map(floor);
    level.hazards.reset(floor.size);
    level.pace = tile2d::Grid<double>(floor.size);
    for_each_cell(cells.bounds(), [&](Point cell) {
        if (kinds[cells[cell]].move == tile2d::Move::hazard) level.hazards.set(cell);
        level.pace[cell] = paces[cells[cell]];
    });
}

void add_rooms(Level& level, const tile2d::Floor& floor) {
    level.room_indexes = tile2d::Grid<int>(floor.size, -1);
    for (const tile2d::PlacedRoom& placed : floor.rooms) {
        level.rooms.push_back({floor.room_of(placed).name, placed.area});
        for_each_cell(placed.area, [&](Point cell) { level.room_indexes[cell] = room_at(floor, cell); });
    }
    for (const tile2d::Corridor& corridor : floor.corridors) {
        for_each_cell(corridor.from_door, [&](Point cell) { level.rooms[corridor.from].doorways.push_back(cell); });
        for_each_cell(corridor.to_door, [&](Point cell) { level.rooms[corridor.to].doorways.push_back(cell); });
    }
}

/// The step from `door` out of its room.
Point way_out(const Level& level, tile2d::Rect door) {
    const Point cell{door.x, door.y};
    for (const tile2d::Side side : tile2d::all_sides) {
        const Point beside = cell + step(side);
        if (level.room_at(beside) != level.room_at(cell) && !level.map.solid(beside)) return step(side);
    }
    return {};
}

/// It is barred where its portcullis stands, and without one at its far end.
OneWay one_way_of(const Level& level, const tile2d::Corridor& corridor) {
    const bool at_near_end = std::ranges::any_of(level.spawns, [&](const Spawn& spawn) {
        return spawn.source == tile2d::EntitySource::fill && corridor.from_door.contains(spawn.cell);
    });
    if (at_near_end) return {corridor.from_door, way_out(level, corridor.from_door)};
    return {corridor.to_door, Point{} - way_out(level, corridor.to_door)};
}

}  // namespace

const OneWay* Level::one_way_at(Point cell) const {
    const auto found = std::ranges::find_if(one_ways, [&](const OneWay& way) { return way.door.contains(cell); });
    return found == one_ways.end() ? nullptr : &*found;
}

Level level_of(const tile2d::Floor& floor) {
    const auto kinds = floor.content.entities();
    Level level{tile2d::tile_map(floor), floor.start, floor.exit, floor.depth, {kinds.begin(), kinds.end()}};
    for (const tile2d::PlacedEntity& placed : floor.entities) {
        level.spawns.push_back(
            {placed.entity, placed.cell, placed.source, placed.lock, placed.room, placed.size, cues_of(floor, placed)});
    }
    add_ground(level, floor);
    add_rooms(level, floor);
    for (const tile2d::Corridor& corridor : floor.corridors) {
        if (corridor.one_way) level.one_ways.push_back(one_way_of(level, corridor));
    }
    return level;
}

}  // namespace descent
