#pragma once

#include <cstdint>
#include <tile2d/core/grid.hpp>
#include <tile2d/map/tile.hpp>

namespace tile2d {

struct TileMap {
    Grid<Tile> tiles;
    /// The same size as `tiles`. Only drawing reads it.
    Grid<std::uint8_t> themes;

    /// All that lies outside the map is wall.
    bool solid(Point cell) const { return tiles.value_or(cell, Tile::wall) == Tile::wall; }

    friend bool operator==(const TileMap&, const TileMap&) = default;
};

}  // namespace tile2d
