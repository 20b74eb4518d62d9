#pragma once

#include <tile2d/floor/floor.hpp>

namespace descent {

/// The map that needs no file. It is the same for every seed, and depth only makes its monsters tougher.
tile2d::Floor built_in_floor(tile2d::Seed seed = tile2d::default_seed, int depth = 1);

}  // namespace descent
