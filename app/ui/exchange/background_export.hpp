#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace tile2d::editor {

class Editor;

/// Runs `write`, which must own what it reads, and tells how it went. `detail` follows the name of the file.
void export_in_background(Editor& editor, const std::filesystem::path& path, std::string detail,
                          std::function<void()> write);

}  // namespace tile2d::editor
