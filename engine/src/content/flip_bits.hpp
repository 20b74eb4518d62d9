#pragma once

#include <tile2d/content/painted_layer.hpp>

namespace tile2d {

/// 0 to 7. The rolls of looks are keyed by it, so the order of the bits must stay.
constexpr int flip_bits(TileFlips flips) { return flips.x + 2 * flips.y + 4 * flips.diagonal; }

}  // namespace tile2d
