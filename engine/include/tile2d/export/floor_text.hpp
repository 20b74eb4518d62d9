#pragma once

#include <string>
#include <tile2d/floor/floor.hpp>

namespace tile2d {

/// For people: the map in characters, a legend and a summary.
std::string floor_text(const Floor& floor);

}  // namespace tile2d
