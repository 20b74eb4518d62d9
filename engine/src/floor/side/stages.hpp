#pragma once

#include <tile2d/floor/walk.hpp>

#include "floor/work.hpp"

namespace tile2d::floor_stages {

/// Gives the layout standing places for its start, its exit and its keys, and walks it with nothing rolled. False when
/// FloorWork::side_walk found a fault.
bool prove_side_layout(FloorWork& work, Dice dice);

/// furnish(), after which each room whose rolls would strand a player falls back on what was proved.
void furnish_side_view(FloorWork& work);

/// Whether the floor still holds with floor loot that blocks.
bool leaves_side_view_whole(FloorWork& work, const PlacedEntity& loot);

}  // namespace tile2d::floor_stages
