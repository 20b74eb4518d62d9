#include "model/settings/user_folders.hpp"

#include <uv.h>

#include <array>
#include <cstdlib>
#include <tile2d/core/files.hpp>

namespace tile2d::editor {
namespace {

std::filesystem::path home_folder() {
    std::array<char, 4096> buffer{};
    std::size_t size = buffer.size();
    return uv_os_homedir(buffer.data(), &size) == 0 ? to_path(buffer.data()) : std::filesystem::temp_directory_path();
}

std::filesystem::path base_folder(const char* variable, const std::filesystem::path& fallback) {
    const char* value = std::getenv(variable);
    // The convention says to ignore a relative path.
    return value != nullptr && to_path(value).is_absolute() ? to_path(value) : fallback;
}

}  // namespace

UserFolders find_user_folders() {
    const std::filesystem::path home = home_folder();
#ifdef _WIN32
    return {home, base_folder("APPDATA", home / "AppData" / "Roaming") / "tile2d",
            base_folder("LOCALAPPDATA", home / "AppData" / "Local") / "tile2d"};
#else
    return {home, base_folder("XDG_CONFIG_HOME", home / ".config") / "tile2d",
            base_folder("XDG_STATE_HOME", home / ".local" / "state") / "tile2d"};
#endif
}

std::string read_user_file(const std::filesystem::path& file) {
    try {
        return read_file(file);
    } catch (const FileError&) {
        return {};
    }
}

void write_user_file(const std::filesystem::path& file, std::string_view bytes) {
    std::error_code error;
    std::filesystem::create_directories(file.parent_path(), error);
    if (error) throw FileError(error.message());
    write_file(file, bytes);
}

}  // namespace tile2d::editor
