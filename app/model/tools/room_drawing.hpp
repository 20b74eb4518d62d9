#pragma once

#include <tile2d/content/project.hpp>

#include "model/tools/drawing.hpp"

namespace tile2d::editor {

Drawing drawing_of(const Room& room);

/// `room` with the tiles, spawn points, pieces and painted layers of `drawing`.
Room with_drawing(Room room, const Drawing& drawing, const TileKinds& kinds = TileKinds());

/// For Drawing::art_shows_kinds.
bool art_shows_kinds(const Room& room, const Project& project);

/// Moves the east and south walls. To turn or flip a room, use posed().
Room resized(Room room, Size size, const Project& project);

}  // namespace tile2d::editor
