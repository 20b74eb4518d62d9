#pragma once

namespace tile2d::editor {

class EditorFrame;

/// The View and Help menus. Call it once every panel is added.
void add_view_commands(EditorFrame& editor);

}  // namespace tile2d::editor
