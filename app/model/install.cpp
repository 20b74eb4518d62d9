#include "model/install.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <optional>
#include <tile2d/core/files.hpp>
#include <tile2d/core/text.hpp>

#include "model/workspace/file_batch.hpp"

namespace tile2d::editor {
namespace {

namespace fs = std::filesystem;

bool holds_our_data(const fs::path& folder) {
    std::error_code error;
    return fs::is_directory(folder / "assets" / "templates", error);
}

fs::path installed_data_folder() { return (program_folder() / TILE2D_DATA_FROM_PROGRAMS).lexically_normal(); }

std::optional<Manifest> manifest_in(const fs::path& project) try {
    return read_manifest(manifest_file_name, read_file(project / manifest_file_name)).value;
} catch (const FileError&) {
    return std::nullopt;
}

/// The source of a sample's game is no part of its project.
EditedFiles project_files(const fs::path& project) {
    EditedFiles files;
    for (fs::recursive_directory_iterator entry(project), end; entry != end; ++entry) {
        const fs::path relative = entry->path().lexically_relative(project);
        if (relative == "game") entry.disable_recursion_pending();
        if (entry->is_regular_file()) files[to_utf8(relative)] = read_file(entry->path());
    }
    return files;
}

std::string with_project_name(std::string manifest_text, std::string name) {
    ManifestFile manifest = read_manifest(manifest_file_name, std::move(manifest_text));
    manifest.value.name = std::move(name);
    return write_manifest(manifest.value, manifest.text);
}

fs::path plain_folder(const fs::path& folder) { return (fs::absolute(folder) / "").lexically_normal().parent_path(); }

}  // namespace

fs::path data_folder() {
    if (holds_our_data(installed_data_folder())) return installed_data_folder();
    for (fs::path folder = program_folder(); folder != folder.parent_path(); folder = folder.parent_path()) {
        if (holds_our_data(folder)) return folder;
    }
    return {};
}

fs::path manual_path() {
    const fs::path data = data_folder();
    return (data == installed_data_folder() ? data.parent_path() / "doc" / "tile2d" : data) / "README.md";
}

fs::path asset_path(std::string_view relative) { return data_folder() / "assets" / to_path(relative); }

std::vector<Sample> samples() {
    std::vector<Sample> found;
    std::ifstream list(asset_path("samples.txt"));
    for (std::string folder, summary; list >> folder >> std::ws && std::getline(list, summary);) {
        const fs::path path = data_folder() / "projects" / to_path(folder);
        const std::optional<Manifest> manifest = manifest_in(path);
        if (manifest) found.push_back({path, manifest->name, summary, FolderSource(path).exists(manifest->world)});
    }
    return found;
}

fs::path default_sample() {
    const std::vector<Sample> all = samples();
    return all.empty() ? fs::path() : all.front().folder;
}

Manifest sample_play_commands(bool side_view) {
    Manifest commands;
    for (const std::string& name : template_names()) {
        const Manifest manifest = manifest_in(asset_path("templates") / to_path(name)).value_or(Manifest{});
        if (commands.play.empty() && (manifest.view == View::side) == side_view) commands.play = manifest.play;
        if (commands.play_world.empty()) commands.play_world = manifest.play_world;
    }
    return commands;
}

bool is_installed_sample(const fs::path& project) {
    return is_same_file(project / "..", installed_data_folder() / "projects");
}

std::vector<std::string> template_names() {
    std::vector<std::string> names;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(asset_path("templates"), error)) {
        if (entry.is_directory(error)) names.push_back(to_utf8(entry.path().filename()));
    }
    std::ranges::sort(names);
    return names;
}

void create_project(const fs::path& folder, std::string_view template_name) {
    const std::vector<std::string> names = template_names();
    if (std::ranges::find(names, template_name) == names.end()) {
        throw FileError(fmt::format("the template {} is not installed", ticked(template_name)));
    }
    const fs::path from = asset_path("templates") / to_path(template_name);
    const std::string manifest =
        with_project_name(read_file(from / manifest_file_name), to_utf8(plain_folder(folder).filename()));
    copy_project(from, {{manifest_file_name, manifest}}, folder);
}

void copy_project(const fs::path& project, const EditedFiles& edited, const fs::path& folder) try {
    const fs::path target = plain_folder(folder);
    EditedFiles files = edited;
    files.merge(project_files(project));
    std::erase_if(files, [](const auto& file) { return !file.second; });
    if (fs::exists(target / manifest_file_name)) throw FileError("it already holds a project");
    for (const auto& [path, bytes] : files) {
        const fs::path relative = to_path(path).lexically_normal();
        if (relative.is_absolute() || *relative.begin() == "..")
            throw FileError(fmt::format("{} lies outside the project", path));
        if (fs::exists(fs::symlink_status(target / relative))) throw FileError(fmt::format("{} is in the way", path));
    }
    std::map<std::string, std::string> copies;
    for (auto& [path, bytes] : files) copies[path] = std::move(*bytes);
    write_all(target, copies);
} catch (const fs::filesystem_error& error) {
    throw FileError(error.code().message());
}

}  // namespace tile2d::editor
