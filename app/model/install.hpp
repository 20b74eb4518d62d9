#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <tile2d/content/project.hpp>
#include <vector>

namespace tile2d::editor {

/// The folder that holds `assets` and `projects`: `share/tile2d` beside an installed program, else the source tree
/// that it was built in. Empty when there is neither.
std::filesystem::path data_folder();

/// A file or folder below `assets`, such as `icon.png`.
std::filesystem::path asset_path(std::string_view relative);

/// The folder of a sample project, `descent` or `hollow`.
std::filesystem::path sample_project(std::string_view name = "descent");

/// True for a sample of an installed program, which is not the user's to change: offer copy_project().
bool is_installed_sample(const std::filesystem::path& project);

/// The names of the folders in `assets/templates`, sorted.
std::vector<std::string> template_names();

/// Fills `folder` from a template and names the project after it. Throws FileError, leaving nothing behind, when that
/// would replace a file or when it fails.
void create_project(const std::filesystem::path& folder, std::string_view template_name);

/// A writable copy of a project, on the same terms.
void copy_project(const std::filesystem::path& project, const std::filesystem::path& folder);

}  // namespace tile2d::editor
