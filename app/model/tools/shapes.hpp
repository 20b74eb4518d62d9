#pragma once

#include <cstdint>
#include <vector>

#include "model/tools/drawing.hpp"

namespace tile2d::editor {

/// Whether two cells that share only a corner count as joined.
enum class Joined : std::uint8_t { by_edges, by_corners };

struct Mirror {
    bool left_right = false;
    bool top_bottom = false;
};

/// The smallest rectangle that holds both cells.
Rect spanned(Point a, Point b);

/// From `from` to `to`, both included, without gaps.
std::vector<Point> line_cells(Point from, Point to, Joined joined);

/// The border of `area`, or all of it, as far as it lies within `bounds`.
std::vector<Point> rectangle_cells(Rect area, bool filled, Rect bounds);

/// The four-way patch of one symbol that holds `start`; none when `start` is outside.
std::vector<Point> patch_cells(const Grid<Symbol>& cells, Point start);

/// `cell` first, then each different image of it across the middle of a grid of `size`.
std::vector<Point> mirror_images(Point cell, Size size, Mirror mirror);

}  // namespace tile2d::editor
