#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <tile2d/core/geometry.hpp>
#include <vector>

namespace tile2d {

/// One bit a cell. A strip is 64 columns wide and holds one word a row; bit 0 is its leftmost column.
class BitGrid {
public:
    /// Clears every bit and keeps the storage.
    void reset(Size size) {
        size_ = size;
        words_.assign(static_cast<std::size_t>(strips()) * size.height, 0);
    }

    Size size() const { return size_; }
    int strips() const { return (size_.width + 63) / 64; }

    /// False outside the grid.
    bool test(Point p) const {
        return Rect{0, 0, size_.width, size_.height}.contains(p) && (words_[index(p)] >> (p.x & 63) & 1U) != 0;
    }
    void set(Point p) { words_[index(p)] |= std::uint64_t{1} << (p.x & 63); }
    void clear(Point p) { words_[index(p)] &= ~(std::uint64_t{1} << (p.x & 63)); }

    /// Strip after strip.
    std::span<std::uint64_t> words() { return words_; }
    std::span<const std::uint64_t> words() const { return words_; }
    /// The place in words() of the word that holds `p`.
    std::size_t index(Point p) const { return static_cast<std::size_t>(p.x >> 6) * size_.height + p.y; }

    friend bool operator==(const BitGrid&, const BitGrid&) = default;

private:
    Size size_;
    std::vector<std::uint64_t> words_;
};

}  // namespace tile2d
