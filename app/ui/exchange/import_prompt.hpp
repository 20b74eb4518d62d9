#pragma once

#include <filesystem>

namespace tile2d::editor {

class Editor;

/// Reads a Tiled map and asks what its layers mean, showing the room that results, before adding it to the project.
void ask_to_import(Editor& editor, const std::filesystem::path& map_path);

}  // namespace tile2d::editor
