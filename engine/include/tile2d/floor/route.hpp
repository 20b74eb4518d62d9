#pragma once

#include <tile2d/floor/floor.hpp>
#include <vector>

namespace tile2d {

/// The steps of the shortest four-way walk from start to exit, with every lock open. In the side view it counts moves.
/// It is 0 when rolled tiles have cut the exit off.
int path_length(const Floor& floor);

/// The cells of such a walk, both ends included.
std::vector<Point> shortest_path(const Floor& floor);

}  // namespace tile2d
