#pragma once

#include <bit>
#include <cstdint>
#include <tile2d/core/geometry.hpp>
#include <vector>

namespace tile2d {

/// One bit a cell, row by row, with a rim round it, so that a pattern tests 64 cells at once wherever it lies.
class BitPlane {
public:
    /// The rim is one word wide, and high enough for any pattern.
    static constexpr int rim_rows = 6;

    BitPlane() = default;
    explicit BitPlane(Size size, bool filled = false)
        : size_(size),
          stride_(words_per_row() + 2),
          words_(static_cast<std::size_t>(stride_) * (size.height + 2 * rim_rows), filled ? ~std::uint64_t{0} : 0) {}

    Size size() const { return size_; }
    int words_per_row() const { return (size_.width + 63) / 64; }
    std::uint64_t* row(int y) { return &words_[static_cast<std::size_t>(y + rim_rows) * stride_ + 1]; }
    const std::uint64_t* row(int y) const { return &words_[static_cast<std::size_t>(y + rim_rows) * stride_ + 1]; }
    std::vector<std::uint64_t>& words() { return words_; }
    const std::vector<std::uint64_t>& words() const { return words_; }

    /// False outside.
    bool test(Point cell) const {
        return Rect{0, 0, size_.width, size_.height}.contains(cell) &&
               (row(cell.y)[cell.x >> 6] >> (cell.x & 63) & 1U) != 0;
    }
    void set(Point cell) { row(cell.y)[cell.x >> 6] |= std::uint64_t{1} << (cell.x & 63); }
    void clear(Point cell) { row(cell.y)[cell.x >> 6] &= ~(std::uint64_t{1} << (cell.x & 63)); }

    /// For each cell of one word, the bit that lies `offset` from it.
    std::uint64_t beside(int word, int y, Point offset) const {
        const std::uint64_t* at = row(y + offset.y) + word + (offset.x < 0 ? -1 : 0);
        const int shift = offset.x & 63;
        return at[0] >> shift | at[1] << 1U << (63 - shift);
    }

private:
    Size size_;
    int stride_ = 0;
    std::vector<std::uint64_t> words_;
};

}  // namespace tile2d
