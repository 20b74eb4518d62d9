#pragma once

#include <filesystem>
#include <functional>

namespace tile2d::editor {

class EditorFrame;

/// Asks for a name, a place and a template, then makes the project and opens it.
void ask_for_new_project(EditorFrame& editor);

/// The same for a project that `make` writes, or throws FileError. `back` runs when the designer turns back.
void ask_for_project_place(EditorFrame& editor, const std::function<void(const std::filesystem::path&)>& make,
                           std::function<void()> back);

/// The same for a copy of the open project.
void ask_for_sample_copy(EditorFrame& editor);

}  // namespace tile2d::editor
