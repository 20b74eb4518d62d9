#pragma once

#include <filesystem>
#include <vector>

namespace tile2d::editor {

class Settings;

/// Newest first, less those that are no longer there.
std::vector<std::filesystem::path> recent_projects(const Settings& settings);
void remember_project(Settings& settings, const std::filesystem::path& root);

}  // namespace tile2d::editor
