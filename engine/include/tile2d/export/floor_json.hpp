#pragma once

#include <string>
#include <tile2d/floor/floor.hpp>

namespace tile2d {

struct Dressing;

/// One line, its "\n" included.
std::string floor_json(const Floor& floor);

/// The same with the member `art`.
std::string floor_json(const Floor& floor, const Dressing& art);

}  // namespace tile2d
