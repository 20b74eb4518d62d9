#pragma once

#include <cstdint>
#include <tile2d/core/bit_grid.hpp>
#include <vector>

namespace tile2d::floor_stages {

/// Cells of one word of a BitGrid from which a flood goes on.
struct FloodSeed {
    int word = 0;
    /// 1 is down and -1 up.
    int step = 1;
    std::uint64_t bits = 0;
};

/// A four-way flood fill, a row at a time. It keeps its storage.
class Flood {
public:
    /// Clears the patch of `cells` that holds `from`, if any. The outermost cells of the grid must be clear.
    void drain(BitGrid& cells, Point from);

private:
    std::vector<FloodSeed> stack_;
};

}  // namespace tile2d::floor_stages
