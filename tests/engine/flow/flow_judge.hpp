#pragma once

#include <set>
#include <string>
#include <tile2d/floor/floor.hpp>

// Judges a floor from its tiles and entities alone, with none of the generator's code.

namespace tile2d::test {

/// The first rule of flows that the floor breaks, or an empty string.
std::string flow_fault(const Floor& floor);

/// Why a player cannot get to every room, key and floor loot, or to the exit from every place; else an empty string. It
/// follows `moves` in the side view.
std::string walk_fault(const Floor& floor);

}  // namespace tile2d::test
