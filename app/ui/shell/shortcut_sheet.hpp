#pragma once

namespace tile2d::editor {

class EditorFrame;

/// Lists every command that has a key, by where the key works.
void show_shortcut_sheet(EditorFrame& editor);

}  // namespace tile2d::editor
