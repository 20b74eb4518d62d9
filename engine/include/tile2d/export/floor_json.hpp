#pragma once

#include <string>
#include <tile2d/floor/floor.hpp>

namespace tile2d {

/// One line, its "\n" included.
std::string floor_json(const Floor& floor);

}  // namespace tile2d
