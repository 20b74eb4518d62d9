#pragma once

#include <cstddef>
#include <span>
#include <tile2d/core/geometry.hpp>
#include <vector>

namespace tile2d {

/// A rectangle of values stored row by row. Use std::uint8_t for flags: std::vector<bool> has no spans.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = T{})
        : size_(size), cells_(static_cast<std::size_t>(size.width) * size.height, value) {}

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    Rect bounds() const { return {0, 0, size_.width, size_.height}; }
    bool contains(Point p) const { return bounds().contains(p); }

    T& operator[](Point p) { return cells_[index(p)]; }
    const T& operator[](Point p) const { return cells_[index(p)]; }
    T value_or(Point p, const T& outside) const { return contains(p) ? (*this)[p] : outside; }

    std::span<T> row(int y) { return cells().subspan(index({0, y}), size_.width); }
    std::span<const T> row(int y) const { return cells().subspan(index({0, y}), size_.width); }
    std::span<T> cells() { return cells_; }
    std::span<const T> cells() const { return cells_; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    std::size_t index(Point p) const { return static_cast<std::size_t>(p.y) * size_.width + p.x; }

    Size size_;
    std::vector<T> cells_;
};

/// Calls `visit(Point)` for each cell of `area`, row by row.
template <class Visit>
constexpr void for_each_cell(Rect area, Visit&& visit) {
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) visit(Point{x, y});
    }
}

}  // namespace tile2d
