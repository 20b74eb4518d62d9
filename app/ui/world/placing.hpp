#pragma once

#include <string>
#include <tile2d/content/world.hpp>

namespace tile2d::editor {

class Editor;
class WorldView;

/// The row that chooses what a blueprint stands on in the layer at `layer`. Returns whether it changed.
bool footing_field(Footing& footing, int layer);

/// Asks for a layer and a footing, adds the blueprint there and shows its nearest instance.
void ask_to_place(Editor& editor, WorldView& view, const std::string& blueprint);

}  // namespace tile2d::editor
