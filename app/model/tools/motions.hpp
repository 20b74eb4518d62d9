#pragma once

#include <functional>
#include <string>

#include "model/tools/sketch.hpp"
#include "model/tools/toolbox.hpp"

namespace tile2d::editor {

/// What a drag does: given each cell that the pointer reaches, the sketch as it then stands.
struct Motion {
    /// Names the undo step.
    std::string label;
    std::function<Sketch(Point)> follow;
};

/// Draws the toolbox's shape from `from`. Erasing takes away what the brush lays: floor becomes wall, and anything
/// else becomes blank.
Motion painting(Sketch start, const Toolbox& toolbox, Point from, bool erase);

/// A spawn point with `table` on `cell` and on those of its mirror images that are free floor. Moving on adds none.
Motion placing_spawn(Sketch start, Point cell, const std::vector<SpawnEntry>& table, Mirror mirror);

Motion removing_spawn(Sketch start, Point cell, Mirror mirror);

/// The point stays on the last free floor that the pointer crossed.
Motion moving_spawn(Sketch start, Point from);

/// A click that never leaves `from` selects nothing.
Motion selecting(Sketch start, Point from);

Motion moving_selection(Sketch start, Point from, bool keep_original);

/// The lengths that a side may have.
struct SideLimits {
    int shortest = 1;
    int longest = 1;
};

/// Follows how far the pointer has come, in cells, since cell numbers shift as the west or north edge moves.
Motion resizing(Sketch start, Side side, SideLimits limits);

/// Whether a new spawn point may go on `cell`.
bool is_free_floor(const Drawing& drawing, Point cell);

}  // namespace tile2d::editor
