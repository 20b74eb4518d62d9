#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <tile2d/content/project.hpp>
#include <vector>

#include "model/workspace/edited_files.hpp"

namespace tile2d::editor {

/// The folder that holds `assets` and `projects`: `share/tile2d` beside an installed program, else the source tree
/// that it was built in. Empty when there is neither.
std::filesystem::path data_folder();

/// The first page of the manual.
std::filesystem::path manual_path();

/// A file or folder below `assets`, such as `icon.png`.
std::filesystem::path asset_path(std::string_view relative);

struct Sample {
    std::filesystem::path folder;
    std::string name;
    std::string summary;
    bool has_world = false;
};

/// Those that are installed, of `assets/samples.txt`: on each line a folder in `projects`, then its summary.
std::vector<Sample> samples();

/// The folder of the first of them, which stands in when no project is named; empty when there is none.
std::filesystem::path default_sample();

/// The templates' `play` and `play_world`, which start the sample games.
Manifest sample_play_commands(bool side_view = false);

/// True for a sample of an installed program, which is not the user's to change: offer copy_project().
bool is_installed_sample(const std::filesystem::path& project);

/// The names of the folders in `assets/templates`, sorted.
std::vector<std::string> template_names();

/// Fills `folder` from a template and names the project after it. Throws FileError, leaving nothing behind, when that
/// would replace a file or when it fails.
void create_project(const std::filesystem::path& folder, std::string_view template_name);

/// A writable copy of a project with its unsaved edits, on the same terms.
void copy_project(const std::filesystem::path& project, const EditedFiles& edited, const std::filesystem::path& folder);

}  // namespace tile2d::editor
