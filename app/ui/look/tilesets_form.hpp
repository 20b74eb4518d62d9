#pragma once

#include "ui/look/open_look.hpp"

namespace tile2d::editor {

/// The look's own tilesets with their animations, and its groups of kinds.
void draw_tilesets(OpenLook& look);

}  // namespace tile2d::editor
