#pragma once

#include <functional>
#include <tile2d/map/tile_map.hpp>

namespace tile2d {

/// Whether a cell is in the way. A game writes its own to count props and gates as well as walls.
using SolidTest = std::function<bool(Point)>;

/// The walls of `map`, which must outlive the test.
inline SolidTest walls_of(const TileMap& map) {
    return [&map](Point cell) { return map.solid(cell); };
}
SolidTest walls_of(const TileMap&& map) = delete;

}  // namespace tile2d
