#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace tile2d::editor {

/// Writes every file below `root`, making folders as need be, or throws FileError and leaves all as it was. The
/// manifest goes last, so that a project which is cut off in between still reads as before.
void write_all(const std::filesystem::path& root, const std::map<std::string, std::string>& files);

}  // namespace tile2d::editor
