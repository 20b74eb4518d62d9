#pragma once

#include "ui/lab/seed_grid.hpp"

namespace tile2d::editor {

/// A line on how the search stands, with a button that stops it or starts it again.
void draw_search_status(Lab& lab);

/// Fills the rest of the panel with the search's matches as they come in.
void draw_matches(Lab& lab, SeedGrid& grid, float side, double& stale_since);

}  // namespace tile2d::editor
