#pragma once

#include "ui/lab/lab.hpp"

namespace tile2d::editor {

void draw_preview_toolbar(Lab& lab);

}  // namespace tile2d::editor
