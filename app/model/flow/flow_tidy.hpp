#pragma once

#include <tile2d/content/flow.hpp>
#include <vector>

// Where nodes lie on the canvas. A place is the middle of a node's card, in pixels at a zoom of 1.
namespace tile2d::editor {

inline constexpr Size node_card{152, 56};
/// Cards snap to multiples of it.
inline constexpr int canvas_pitch = 10;

/// Places that keep links short, level or upright, and uncrossed where it can, with the start at the top left.
/// They follow from the graph alone.
std::vector<Point> tidy_places(const Flow& flow);

/// Each node's `at`. Those without one get a free place beside a neighbour, or tidy_places() when none has one.
std::vector<Point> places_of(const Flow& flow);

/// The place nearest to `wanted` at which a card touches none of those at `taken`.
Point free_place_near(Point wanted, const std::vector<Point>& taken);

/// How many pairs of links cross when they are drawn straight, and how many links run through another node.
int count_tangles(const Flow& flow, const std::vector<Point>& places);

}  // namespace tile2d::editor
