#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tile2d::editor {

/// The same text for every way to write one whole path, by which the user's files know a project.
std::string path_identity(const std::filesystem::path& path);

/// Why a path cannot be used on this system; empty when it can.
std::string path_refusal(std::string_view path);

}  // namespace tile2d::editor
