#pragma once

#include <tile2d/content/catalog.hpp>
#include <tile2d/content/pose.hpp>
#include <tile2d/content/room.hpp>

// Lines up versions of a room that was resized, turned or flipped. Neither Tiled nor LDtk says at which side a map has
// grown.
namespace tile2d {

/// How far the things in `before` lie further right and down in `after`: the shift at which most cells agree.
Point shift_between(const Room& before, const Room& after);

/// How `before` was turned or flipped to give `after`, if that explains most of what differs.
Pose pose_between(const Room& before, const Room& after);

/// With its points' directions and cells too.
Room posed_whole(Room room, Pose pose, const Catalog& catalog);

/// With all that it holds moved by `shift`, on a grid of `size`. New cells are bare wall.
Room reframed(Room room, Size size, Point shift, const TileKinds& kinds, const Catalog& catalog);

/// Whether two versions of one size differ anywhere outside `area`.
bool differ_outside(const Room& one, const Room& other, Rect area);

}  // namespace tile2d
