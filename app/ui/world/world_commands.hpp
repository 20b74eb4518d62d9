#pragma once

#include <string>

namespace tile2d::editor {

class Editor;
class WorldView;

void add_world_commands(Editor& editor, WorldView& view);
void add_world_export_commands(Editor& editor, WorldView& view);

/// Shows the nearest instance in the world panel, or says that there is none.
void jump_to_blueprint(Editor& editor, WorldView& view, const std::string& name);

}  // namespace tile2d::editor
