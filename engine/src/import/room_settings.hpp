#pragma once

#include <span>
#include <string>
#include <tile2d/content/room.hpp>

#include "core/reporter.hpp"

namespace tile2d {

/// A room with no cells. A property that is named like a setting of a room sets it, if it reads as that line would.
Room room_from_properties(std::string name, const Properties& properties, std::span<const Theme> themes,
                          Reporter& reporter);

/// A `chance` from 0 to 1, in any form that a program writes numbers in.
std::optional<Fixed> parse_chance(std::string_view text);

}  // namespace tile2d
