#pragma once

#include <optional>
#include <tile2d/core/vec2.hpp>
#include <tile2d/map/solid_test.hpp>

namespace tile2d {

struct RayHit {
    Point cell;
    /// Where the ray enters the cell.
    Vec2 point;
    /// Out of the face that it crosses; zero when the ray begins in the cell.
    Point normal;
};

/// The first solid cell on the way from `from` to `to`. `solid` is asked about each cell that the ray crosses, once
/// and in order, so it can also mark what is seen. Each cell shares a side with the one before: no ray slips between
/// two solid cells that touch at a corner.
std::optional<RayHit> cast_ray(const SolidTest& solid, Vec2 from, Vec2 to);

inline bool line_of_sight(const SolidTest& solid, Vec2 from, Vec2 to) { return !cast_ray(solid, from, to); }

}  // namespace tile2d
