#pragma once

#include <functional>
#include <tile2d/content/room.hpp>
#include <tile2d/content/room_shape.hpp>

namespace tile2d {

/// Where a start or an exit goes: the tile of the main area that is nearest the room's centre, and no spawn point if
/// there is another. Of equals it is the last, row by row.
Point centre_tile(const Room& room, const RoomShape& shape);
/// The same, avoiding the cells that are `used`.
Point centre_tile(const RoomShape& shape, const std::function<bool(Point)>& used);

}  // namespace tile2d
