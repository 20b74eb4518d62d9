#pragma once

#include <rapidcheck.h>

#include <string_view>
#include <tile2d/core/vec2.hpp>
#include <tile2d/map/tile_map.hpp>
#include <vector>

namespace tile2d::test {

inline TileMap drawn_map(const std::vector<std::string_view>& rows) {
    TileMap map{Grid<Tile>({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}), {}};
    for_each_cell(map.tiles.bounds(),
                  [&](Point cell) { map.tiles[cell] = rows[cell.y][cell.x] == '#' ? Tile::wall : Tile::floor; });
    return map;
}

inline int any_int(int first, int end) { return *rc::gen::resize(100, rc::gen::inRange(first, end)); }

/// 10x10, a quarter of it wall.
inline TileMap any_map() {
    TileMap map{Grid<Tile>({10, 10}), {}};
    for (Tile& tile : map.tiles.cells()) tile = any_int(0, 4) == 0 ? Tile::wall : Tile::floor;
    return map;
}

/// In sixteenths, so that grid lines and corners come up often.
inline Vec2 any_place() { return {any_int(0, 160) / 16.0, any_int(0, 160) / 16.0}; }

}  // namespace tile2d::test
