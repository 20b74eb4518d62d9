#pragma once

#include <string_view>
#include <tile2d/content/world.hpp>

#include "core/reporter.hpp"

namespace tile2d {

/// The world file counts its formats apart from the project.
inline constexpr int world_format = 1;

/// Reports a name that is none of the world's tile types.
void check_tile_name(std::string_view name, const World& world, Location place, Reporter& reporter);

}  // namespace tile2d
