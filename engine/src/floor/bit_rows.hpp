#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <tile2d/core/bit_grid.hpp>

// Whole rows of a BitGrid at a time.
namespace tile2d::floor_stages {

/// The 64 cells from `cell` on, which lies in the grid.
inline std::uint64_t bits_from(const BitGrid& grid, Point cell) {
    const std::size_t word = grid.index(cell);
    const std::size_t next = word + grid.size().height;
    const int shift = cell.x & 63;
    const std::uint64_t low = grid.words()[word] >> shift;
    return shift == 0 || next >= grid.words().size() ? low : low | grid.words()[next] << (64 - shift);
}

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

template <class Visit>
void for_each_set_cell(const BitGrid& grid, Visit visit) {
    const std::uint64_t* word = grid.words().data();
    for (int x = 0; x < grid.size().width; x += 64) {
        for (int y = 0; y < grid.size().height; ++y) {
            for (std::uint64_t bits = *word++; bits != 0; bits &= bits - 1) visit(Point{x + std::countr_zero(bits), y});
        }
    }
}

}  // namespace tile2d::floor_stages
