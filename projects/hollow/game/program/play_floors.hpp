#pragma once

#include <tile2d/content/project.hpp>

#include "program/options.hpp"

namespace hollow {

/// Plays a side-view project floor after floor, until the player quits. Returns the exit code.
int play_floors(const tile2d::Project& project, const Options& options);

}  // namespace hollow
