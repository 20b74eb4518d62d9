#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tile2d::editor {

/// Where the editor keeps what belongs to the user and not to a project. The folders may not exist yet.
struct UserFolders {
    std::filesystem::path home;
    /// Settings and layouts.
    std::filesystem::path config;
    /// Recovery files and deleted documents.
    std::filesystem::path state;

    std::filesystem::path settings_file() const { return config / "settings.json"; }
};

/// By the XDG base directory convention, and in AppData on Windows.
UserFolders find_user_folders();

/// Empty when the file is missing or cannot be read.
std::string read_user_file(const std::filesystem::path& file);
/// Makes the folders on the way. Throws FileError.
void write_user_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace tile2d::editor
