#pragma once

#include <array>
#include <cstdint>

namespace tile2d {

/// Rounds down, for negative numbers too. `divisor` is positive, and the result fits an int.
constexpr int floor_divide(std::int64_t value, int divisor) {
    return static_cast<int>((value >= 0 ? value : value - divisor + 1) / divisor);
}

/// A cell or a pixel. In rooms and floors x runs right and y runs down.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int factor) { return {a.x * factor, a.y * factor}; }
};

/// Row by row, the order in which files and exports list cells.
constexpr bool reads_before(Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

struct Size {
    int width = 0;
    int height = 0;

    friend constexpr bool operator==(Size, Size) = default;
};

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr Point origin() const { return {x, y}; }
    constexpr Size size() const { return {width, height}; }
    /// One past the last column.
    constexpr int right() const { return x + width; }
    /// One past the last row.
    constexpr int bottom() const { return y + height; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Point p) const { return p.x >= x && p.y >= y && p.x < right() && p.y < bottom(); }

    friend constexpr bool operator==(Rect, Rect) = default;
};

/// The cells in both; empty() when there are none.
constexpr Rect intersection(Rect a, Rect b) {
    const int x = a.x > b.x ? a.x : b.x;
    const int y = a.y > b.y ? a.y : b.y;
    const int right = a.right() < b.right() ? a.right() : b.right();
    const int bottom = a.bottom() < b.bottom() ? a.bottom() : b.bottom();
    return {x, y, right > x ? right - x : 0, bottom > y ? bottom - y : 0};
}

constexpr bool overlap(Rect a, Rect b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

/// The smallest rectangle that holds both.
constexpr Rect hull(Rect a, Rect b) {
    const int x = a.x < b.x ? a.x : b.x;
    const int y = a.y < b.y ? a.y : b.y;
    return {x, y, (a.right() > b.right() ? a.right() : b.right()) - x,
            (a.bottom() > b.bottom() ? a.bottom() : b.bottom()) - y};
}

constexpr Rect moved(Rect area, Point by) { return {area.x + by.x, area.y + by.y, area.width, area.height}; }
constexpr Rect grown(Rect area, int by) {
    return {area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

/// Clockwise from the top.
enum class Side : std::uint8_t { north, east, south, west };

inline constexpr std::array<Side, 4> all_sides{Side::north, Side::east, Side::south, Side::west};

constexpr Side opposite(Side side) { return static_cast<Side>((static_cast<int>(side) + 2) % 4); }

/// One step towards `side`.
constexpr Point step(Side side) {
    constexpr std::array<Point, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<int>(side)];
}

}  // namespace tile2d
