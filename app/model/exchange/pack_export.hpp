#pragma once

#include <filesystem>
#include <string>
#include <tile2d/content/project.hpp>

namespace tile2d::editor {

/// A pack is what ships, so there is none of a project that fails `--check`.
Result<std::string> checked_pack(const Project& project);

/// Writes what `pack -o` would. Throws FileError.
void export_pack(const std::filesystem::path& path, const Project& project);

}  // namespace tile2d::editor
