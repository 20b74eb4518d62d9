#pragma once

#include <tile2d/content/room.hpp>

#include "model/tools/drawing.hpp"

namespace tile2d::editor {

Drawing drawing_of(const Room& room);

/// `room` with the tiles, spawn points, pieces and painted layers of `drawing`.
Room with_drawing(Room room, const Drawing& drawing, const TileKinds& kinds = TileKinds());

/// Moves the east and south walls. To turn or flip a room, use posed().
Room resized(Room room, Size size, const TileKinds& kinds = TileKinds());

}  // namespace tile2d::editor
