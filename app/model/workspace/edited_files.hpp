#pragma once

#include <map>
#include <optional>
#include <string>

namespace tile2d::editor {

class Workspace;

/// Texts by path. There is none for a file that the next save removes, such as that of a renamed room.
using EditedFiles = std::map<std::string, std::optional<std::string>>;

/// Every document when any is unsaved; else none, since the project's own folder is up to date.
EditedFiles edited_files(const Workspace& workspace);

}  // namespace tile2d::editor
