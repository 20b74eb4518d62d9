#pragma once

#include "ui/lab/lab.hpp"

namespace tile2d::editor {

/// A number that can be dragged, or typed after a double click. Returns whether it changed.
bool seed_field(const char* id, Seed& seed, const char* format);

void draw_preview_toolbar(Lab& lab);

}  // namespace tile2d::editor
