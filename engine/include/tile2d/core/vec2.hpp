#pragma once

#include <cmath>
#include <tile2d/core/geometry.hpp>

// Only operations that IEEE 754 rounds exactly, so a simulation built on them replays alike on every machine.
namespace tile2d {

/// A place or a direction, in tiles. Cell (2, 3) covers 2 <= x < 3 and 3 <= y < 4.
struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
};

constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline double distance(Vec2 a, Vec2 b) { return length(b - a); }

/// Of length 1; zero stays zero.
inline Vec2 normalized(Vec2 v) {
    const double size = length(v);
    return size > 0 ? Vec2{v.x / size, v.y / size} : Vec2{};
}

constexpr Vec2 centre_of(Point cell) { return {cell.x + 0.5, cell.y + 0.5}; }

constexpr Point cell_of(Vec2 place) {
    const Point cut{static_cast<int>(place.x), static_cast<int>(place.y)};
    return {place.x < cut.x ? cut.x - 1 : cut.x, place.y < cut.y ? cut.y - 1 : cut.y};
}

}  // namespace tile2d
