#pragma once

#include <span>

#include "model/lab/pacing.hpp"

namespace tile2d::editor {

/// Fills the rest of the window with a bar for each room on the way to the exit, and the previewed floor as a line.
void draw_pacing_chart(std::span<const PacingStep> steps, std::span<const double> previewed);

}  // namespace tile2d::editor
