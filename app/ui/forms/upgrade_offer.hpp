#pragma once

#include <functional>
#include <string>

namespace tile2d::editor {

class Editor;

/// Runs `use` at once in a project of format 2. In an older one it offers the upgrade first, and runs `use` in a later
/// frame if that is taken, so `use` must read the documents anew. `feature` is plural, such as "Tile kinds".
void with_format_2(Editor& editor, const std::string& feature, std::function<void()> use);

/// The same question, asked for its own sake.
void ask_to_upgrade(Editor& editor);

}  // namespace tile2d::editor
