#pragma once

#include <tile2d/content/room_shape.hpp>

namespace tile2d {

/// See RoomShape::patches.
Grid<int> floor_patches(const Grid<Tile>& tiles);

/// `along` is the x on the north and south sides, else the y.
constexpr Point border_cell(Size size, Side side, int along) {
    if (side == Side::north || side == Side::south) return {along, side == Side::north ? 0 : size.height - 1};
    return {side == Side::west ? 0 : size.width - 1, along};
}

/// The floor cell behind the first cell of `door`.
constexpr Point cell_behind(Size size, const Door& door) { return door_cell(size, door) - step(door.side); }

}  // namespace tile2d
