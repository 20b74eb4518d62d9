#pragma once

#include <cstdint>

namespace tile2d::bench {

/// The peer of a default floor: a 48x48 libtcod BSP dungeon, carved and then flood filled, for each of `count` seeds.
/// Returns the sum of their reachable tiles, so that the work cannot be optimised away.
std::uint64_t bsp_dungeons(int count);

}  // namespace tile2d::bench
