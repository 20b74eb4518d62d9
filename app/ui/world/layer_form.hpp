#pragma once

#include "ui/world/world_form.hpp"

namespace tile2d::editor {

class WorldView;

/// The settings of the layer that `view` has selected, in the order of the passes.
void draw_layer_form(WorldForm& form, WorldView& view);

}  // namespace tile2d::editor
