#pragma once

#include <cstdint>
#include <tile2d/content/tile_kinds.hpp>
#include <tile2d/core/grid.hpp>
#include <tile2d/map/tile.hpp>
#include <vector>

namespace tile2d {

struct Room;

/// A straight run of door cells of one kind on the border, each with floor behind it.
struct Door {
    /// The way it faces.
    Side side = Side::north;
    /// The x of its first cell on the north and south sides, else the y.
    int first = 0;
    int length = 0;
    /// How far in from that side of the room's rectangle it lies. More than 0 only beside cells outside the room.
    int inset = 0;
    KindIndex kind = static_cast<KindIndex>(Tile::door);

    friend bool operator==(const Door&, const Door&) = default;
};

/// Cell `index` of a door of a room of `size`, counted from the west or the north.
constexpr Point door_cell(Size size, const Door& door, int index = 0) {
    const int along = door.first + index;
    if (door.side == Side::north) return {along, door.inset};
    if (door.side == Side::south) return {along, size.height - 1 - door.inset};
    return {door.side == Side::west ? door.inset : size.width - 1 - door.inset, along};
}

/// What the tiles of a room amount to. Any grid has one, however faulty.
struct RoomShape {
    /// By side, then by inset, then by position.
    std::vector<Door> doors;
    /// `+` cells with a wall behind them, which count as wall.
    std::vector<Point> blind;
    /// The four-way patches of `.`, numbered from 1 row by row; 0 for other cells.
    Grid<int> patches;
    /// The patch that the doors open onto, or without doors the largest; 0 when there is no floor.
    int main_patch = 0;

    bool in_main_area(Point cell) const { return main_patch != 0 && patches.value_or(cell, 0) == main_patch; }
};

/// With the room's own outline and the kinds of its doors.
RoomShape shape_of(const Room& room, const TileKinds& kinds);
/// For a plain rectangle, whose doors are all of the built-in kind.
RoomShape shape_of(const Grid<Tile>& tiles);

/// True beyond the room's rectangle, and for its `_` cells.
bool is_outside(const Room& room, Point cell);
/// How many of the four neighbours of `cell` are outside the room: 1 on the border, and more in a corner.
int outside_neighbours(const Room& room, Point cell);

}  // namespace tile2d
