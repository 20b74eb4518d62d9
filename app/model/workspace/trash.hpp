#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace tile2d::editor {

struct DeletedDocument {
    /// Where it was in the project.
    std::string path;
    std::string text;
    /// The numbered folder that holds its path and its bytes.
    std::filesystem::path entry;
};

/// Does nothing when `trash` is no path, or holds this very file already. Throws FileError.
void keep_in_trash(const std::filesystem::path& trash, const std::string& path, std::string_view text);

/// The newest first.
std::vector<DeletedDocument> list_trash(const std::filesystem::path& trash);

}  // namespace tile2d::editor
