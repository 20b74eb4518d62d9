#pragma once

#include <tile2d/core/vec2.hpp>
#include <tile2d/map/solid_test.hpp>

namespace tile2d {

struct Circle {
    Vec2 centre;
    /// Above 0.
    double radius = 0;
};

/// Touching is not overlapping.
bool overlaps(const SolidTest& solid, Circle circle);

/// Where the centre ends up after `motion`, sliding along walls and round corners. A circle that begins clear of
/// solid cells ends clear of them, and never passes through one, however long the motion.
Vec2 slide(const SolidTest& solid, Circle circle, Vec2 motion);

}  // namespace tile2d
