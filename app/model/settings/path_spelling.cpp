#include "model/settings/path_spelling.hpp"

#include <fmt/core.h>

#include <tile2d/core/file_names.hpp>
#include <tile2d/core/files.hpp>

namespace tile2d::editor {

#ifdef _WIN32
std::string path_identity(const std::filesystem::path& path) { return file_identity(to_utf8(path)); }

std::string path_refusal(std::string_view path) {
    // mingw's std::filesystem would take it for a folder on the current drive.
    if (!path.starts_with("\\\\") && !path.starts_with("//")) return {};
    return fmt::format("{} is a network path; give the share a drive letter, and use that", path);
}
#else
std::string path_identity(const std::filesystem::path& path) { return to_utf8(path); }

std::string path_refusal(std::string_view /*path*/) { return {}; }
#endif

}  // namespace tile2d::editor
