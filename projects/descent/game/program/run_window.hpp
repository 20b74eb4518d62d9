#pragma once

#include "view/game.hpp"

namespace descent {

/// Plays until the player quits. Throws tile2d::WindowError.
void run_window(Game& game);

}  // namespace descent
