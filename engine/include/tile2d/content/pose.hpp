#pragma once

#include <string>
#include <tile2d/content/room.hpp>
#include <vector>

namespace tile2d {

/// Mirrored left to right first, then turned clockwise.
struct Pose {
    /// Quarter turns, 0 to 3.
    int turns = 0;
    bool mirrored = false;

    friend constexpr bool operator==(Pose, Pose) = default;
};

constexpr Size posed(Size size, Pose pose) { return pose.turns % 2 == 0 ? size : Size{size.height, size.width}; }

/// Where `cell` of a room drawn at `size` comes to lie.
constexpr Point posed(Point cell, Size size, Pose pose) {
    if (pose.mirrored) cell.x = size.width - 1 - cell.x;
    for (int turn = 0; turn < pose.turns; ++turn) {
        cell = {size.height - 1 - cell.y, cell.x};
        size = {size.height, size.width};
    }
    return cell;
}

template <class T>
Grid<T> posed(const Grid<T>& grid, Pose pose) {
    Grid<T> result(posed(grid.size(), pose));
    for_each_cell(grid.bounds(), [&](Point cell) { result[posed(cell, grid.size(), pose)] = grid[cell]; });
    return result;
}

/// Tiles and spawn points together.
Room posed(const Room& room, Pose pose);

/// Every pose that the room's `transform` allows, as drawn first. The generator draws them evenly.
std::vector<Pose> allowed_poses(const Room& room);

/// "as drawn", "turned 90°", "mirrored, turned 180°".
std::string to_string(Pose pose);

}  // namespace tile2d
