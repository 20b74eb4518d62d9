#include <tile2d/floor/kind_map.hpp>
#include <tile2d/floor/places.hpp>

#include "floor/placed.hpp"

namespace tile2d {

Grid<KindIndex> kind_map(const Floor& floor) {
    using namespace floor_stages;
    const TileKinds& kinds = floor.content.kinds();
    Grid<KindIndex> map(floor.size, plain_wall);
    for_each_cell(map.bounds(), [&](Point cell) {
        if (is_set(floor.open, cell)) map[cell] = plain_floor;
    });
    for (const PlacedRoom& placed : floor.rooms) {
        const Grid<KindIndex>& drawn = tables_of(floor, placed).kinds;
        for_each_cell(drawn.bounds(), [&](Point cell) {
            const KindIndex kind = drawn[cell];
            if (kind < TileKinds::built_in || kind >= kinds.all().size() || kinds[kind].door) return;
            // A corridor that broke through a wall left plain floor.
            const Point there = placed.area.origin() + posed(cell, drawn.size(), placed.pose);
            if (is_walkable(kinds[kind].move) == is_set(floor.open, there)) map[there] = kind;
        });
        for_each_open_door(floor, placed, [&](Point cell, KindIndex kind) { map[cell] = kind; });
    }
    for (const RolledCell& rolled : floor.rolled) map[rolled.cell] = rolled.kind;
    return map;
}

TileMap tile_map(const Floor& floor) {
    TileMap map{Grid<Tile>(floor.size, Tile::wall),
                Grid<std::uint8_t>(floor.size, static_cast<std::uint8_t>(rock_theme(floor)))};
    for_each_cell(map.tiles.bounds(), [&](Point cell) {
        if (floor_stages::is_set(floor.open, cell)) map.tiles[cell] = Tile::floor;
    });
    const bool on_grid = floor.content.on_grid();
    for (const PlacedRoom& room : floor.rooms) {
        const auto theme = static_cast<std::uint8_t>(theme_of(floor, room));
        const BitGrid& body = floor_stages::posed_room(floor, room).body;
        for_each_cell(surroundings_of(floor, room), [&](Point cell) {
            if (on_grid || body.test(cell - room.area.origin())) map.themes[cell] = theme;
        });
        floor_stages::for_each_open_door(floor, room, [&](Point cell, KindIndex) { map.tiles[cell] = Tile::door; });
    }
    return map;
}

}  // namespace tile2d
