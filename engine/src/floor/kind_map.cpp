#include <numeric>
#include <tile2d/floor/kind_map.hpp>
#include <tile2d/floor/places.hpp>

#include "floor/placed.hpp"

namespace tile2d {

Grid<KindIndex> kind_map(const Floor& floor) {
    using namespace floor_stages;
    const TileKinds& kinds = floor.content.kinds();
    Grid<KindIndex> map(floor.size, plain_wall);
    for_each_set_cell(floor.open, [&](Point cell) { map[cell] = plain_floor; });
    for (const PlacedRoom& placed : floor.rooms) {
        const RoomTables& tables = tables_of(floor, placed);
        for (const RoomKindCell& own : tables.own_kinds) {
            // A corridor that broke through a wall left plain floor.
            const Point there = placed.area.origin() + posed(Point{own.x, own.y}, tables.kinds.size(), placed.pose);
            if (is_walkable(kinds[own.kind].move) == is_set(floor.open, there)) map[there] = own.kind;
        }
        for_each_open_door(floor, placed, [&](Point cell, KindIndex kind) { map[cell] = kind; });
    }
    for (const RolledCell& rolled : floor.rolled) map[rolled.cell] = rolled.kind;
    return map;
}

std::vector<int> count_kinds(const Floor& floor) {
    const Grid<KindIndex> map = kind_map(floor);
    std::vector<int> counts(floor.content.kinds().all().size());
    // Most cells are rock, and counting them one by one would wait on a single counter.
    for (const KindIndex kind : map.cells()) {
        if (kind != floor_stages::plain_wall) ++counts[kind];
    }
    counts[floor_stages::plain_wall] =
        static_cast<int>(map.cells().size()) - std::accumulate(counts.begin(), counts.end(), 0);
    return counts;
}

TileMap tile_map(const Floor& floor) {
    TileMap map{Grid<Tile>(floor.size, Tile::wall),
                Grid<std::uint8_t>(floor.size, static_cast<std::uint8_t>(rock_theme(floor)))};
    floor_stages::for_each_set_cell(floor.open, [&](Point cell) { map.tiles[cell] = Tile::floor; });
    const bool on_grid = floor.content.on_grid();
    for (const PlacedRoom& room : floor.rooms) {
        const auto theme = static_cast<std::uint8_t>(theme_of(floor, room));
        const BitGrid& body = floor_stages::posed_room(floor, room).body;
        for_each_cell(surroundings_of(floor, room), [&](Point cell) {
            if (on_grid || body.test(cell - room.area.origin())) map.themes[cell] = theme;
        });
        floor_stages::for_each_open_door(floor, room, [&](Point cell, KindIndex) { map.tiles[cell] = Tile::door; });
    }
    for (const RolledCell& rolled : floor.rolled) {
        if (floor.content.kinds()[rolled.kind].door) map.tiles[rolled.cell] = Tile::door;
    }
    return map;
}

}  // namespace tile2d
