#pragma once

#include <filesystem>

namespace tile2d::editor {

class EditorFrame;

/// New, Open, Open Recent, Close and Quit.
void add_project_commands(EditorFrame& editor);

/// New Project from Tiled or LDtk. Unlike other features it works with no project open.
void add_import_as_project(EditorFrame& editor);

/// Opens a project by its folder or by any file in it, or hands a file to the feature that takes it.
void open_path(EditorFrame& editor, const std::filesystem::path& path);

/// If the open project is an installed sample, asks whether to work on a copy.
void offer_writable_copy(EditorFrame& editor);

}  // namespace tile2d::editor
