#pragma once

#include <algorithm>
#include <array>
#include <tile2d/map/tile_map.hpp>

namespace tile2d {

/// True when one of the eight neighbours of `cell` is open: what tells a wall from the rock behind it.
inline bool borders_open_cell(const TileMap& map, Point cell) {
    constexpr std::array<Point, 8> around{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    return std::ranges::any_of(around, [&](Point by) { return !map.solid(cell + by); });
}

}  // namespace tile2d
