#include "model/workspace/edited_files.hpp"

#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

EditedFiles edited_files(const Workspace& workspace) {
    EditedFiles files;
    for (const std::string& path : workspace.modified_paths()) files[path] = std::nullopt;
    if (files.empty()) return files;
    for (const auto& [path, text] : workspace.files()) files[path] = text;
    return files;
}

}  // namespace tile2d::editor
