#pragma once

#include <optional>
#include <span>
#include <tile2d/map/solid_test.hpp>

namespace tile2d {

/// The four-way steps from each cell to the nearest goal. One field guides any number of walkers.
class DistanceField {
public:
    DistanceField() = default;
    /// Floods `area`, which on a large map may be just the part round the player. A goal may itself be solid.
    DistanceField(Rect area, const SolidTest& solid, std::span<const Point> goals);

    /// Nothing where the flood did not arrive.
    std::optional<int> steps(Point cell) const;

    /// The neighbour to walk to: a diagonal one where that cuts no corner. Nothing on a goal or outside the flood.
    std::optional<Point> next(Point cell) const;

private:
    Point origin_;
    Grid<int> steps_;
};

}  // namespace tile2d
