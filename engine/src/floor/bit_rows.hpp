#pragma once

#include <algorithm>
#include <cstdint>
#include <tile2d/core/bit_grid.hpp>

// Whole rows of a BitGrid at a time.
namespace tile2d::floor_stages {

constexpr Rect moved(Rect rect, Point by) { return {rect.x + by.x, rect.y + by.y, rect.width, rect.height}; }

/// `cell` lies in the grid.
inline bool is_set(const BitGrid& grid, Point cell) {
    return (grid.words()[grid.index(cell)] >> (cell.x & 63) & 1U) != 0;
}

/// Sets cells in `height` rows from `origin`; `row(i)` gives those of each, at most `width` <= 64 of them.
template <class Row>
void set_rows(BitGrid& grid, Point origin, int width, int height, Row row) {
    const int shift = origin.x & 63;
    std::uint64_t* words = &grid.words()[grid.index(origin)];
    for (int y = 0; y < height; ++y) words[y] |= row(y) << shift;
    if (shift + width <= 64) return;
    words += grid.size().height;
    for (int y = 0; y < height; ++y) words[y] |= row(y) >> (64 - shift);
}

inline void set_cells(BitGrid& grid, Rect rect) {
    for (; rect.width > 0; rect.x += 64, rect.width -= 64) {
        const int width = std::min(rect.width, 64);
        const std::uint64_t cells = ~std::uint64_t{0} >> (64 - width);
        set_rows(grid, rect.origin(), width, rect.height, [cells](int) { return cells; });
    }
}

/// Sets the cells of `part`, with its top left cell at `origin`.
inline void set_cells(BitGrid& grid, Point origin, const BitGrid& part) {
    const Size size = part.size();
    const std::uint64_t* rows = part.words().data();
    for (int x = 0; x < size.width; x += 64, rows += size.height) {
        set_rows(grid, {origin.x + x, origin.y}, std::min(size.width - x, 64), size.height,
                 [rows](int y) { return rows[y]; });
    }
}

}  // namespace tile2d::floor_stages
