#pragma once

#include <tile2d/floor/floor.hpp>

namespace tile2d {

/// The kind of each cell, as an index into FloorContent::kinds(). Rock and unused doors are wall.
Grid<KindIndex> kind_map(const Floor& floor);

/// By kind, how many cells of kind_map() have it.
std::vector<int> count_kinds(const Floor& floor);

}  // namespace tile2d
