#pragma once

#include "floor/room_tables.hpp"

namespace tile2d::floor_stages {

/// Fills in the ways out of each side. False when the room's shape leaves a side without one.
bool find_openings(PosedRoom& room, const BitGrid& main_area, int corridor_width);

}  // namespace tile2d::floor_stages
