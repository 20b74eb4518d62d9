#pragma once

#include <tile2d/floor/floor.hpp>
#include <vector>

namespace hollow::side {

using tile2d::Move;
using tile2d::Point;
using tile2d::Rect;

/// A doorway that lets through in one direction only.
struct OneWay {
    Rect door;
    /// A step in that direction.
    Point forward;
};

/// What a body collides with.
struct Course {
    /// Entities that block, and gates that are shut, are wall.
    tile2d::Grid<Move> cells;
    std::vector<OneWay> one_ways;
    tile2d::Moves moves;

    Move at(Point cell) const { return cells.value_or(cell, Move::wall); }
    /// Whether a body that goes by `step` cannot enter `cell`.
    bool bars(Point cell, Point step) const;
};

/// With the gates of the locks in `keys` open.
Course course_of(const tile2d::Floor& floor, const std::vector<int>& keys);

}  // namespace hollow::side
