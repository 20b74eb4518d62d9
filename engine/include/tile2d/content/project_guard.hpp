#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <tile2d/content/project.hpp>

namespace tile2d {

/// Why no export may be written to `path`: by some spelling or link it is a file that the project reads, or it would
/// become one. Nothing when it may.
std::optional<std::string> output_fault(const Project& project, const std::filesystem::path& path);

}  // namespace tile2d
