#pragma once

#include <cstdint>
#include <tile2d/core/grid.hpp>
#include <tile2d/map/tile.hpp>
#include <vector>

namespace tile2d {

/// A run of `+` cells along one side, each with floor behind it.
struct Door {
    Side side = Side::north;
    /// The x of its first cell on the north and south sides, else the y.
    int first = 0;
    int length = 0;

    friend bool operator==(const Door&, const Door&) = default;
};

/// What the tiles of a room amount to. Any grid has one, however faulty.
struct RoomShape {
    /// By side, then by position.
    std::vector<Door> doors;
    /// `+` cells with a wall behind them, which count as wall.
    std::vector<Point> blind;
    /// The four-way patches of `.`, numbered from 1 row by row; 0 for other cells.
    Grid<int> patches;
    /// The patch that the doors open onto, or without doors the largest; 0 when there is no floor.
    int main_patch = 0;

    bool in_main_area(Point cell) const { return main_patch != 0 && patches.value_or(cell, 0) == main_patch; }
};

RoomShape shape_of(const Grid<Tile>& tiles);

}  // namespace tile2d
