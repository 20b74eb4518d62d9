#pragma once

#include <tile2d/content/room.hpp>
#include <tile2d/content/room_shape.hpp>

namespace tile2d {

/// Where a start or an exit goes: the tile of the main area that is nearest the room's centre, and no spawn point if
/// there is another. Of equals it is the last, row by row.
Point centre_tile(const Room& room, const RoomShape& shape);

}  // namespace tile2d
