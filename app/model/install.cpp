#include "model/install.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/files.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d::editor {
namespace {

namespace fs = std::filesystem;

bool holds_our_data(const fs::path& folder) {
    std::error_code error;
    return fs::is_directory(folder / "assets" / "templates", error);
}

fs::path installed_data_folder() { return program_folder().parent_path() / "share" / "tile2d"; }

/// The files of a project, relative to it. The source of a sample's game is no part of it.
std::vector<fs::path> project_files(const fs::path& project) {
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(project), end; entry != end; ++entry) {
        const fs::path relative = entry->path().lexically_relative(project);
        if (relative == "game") entry.disable_recursion_pending();
        if (entry->is_regular_file()) files.push_back(relative);
    }
    return files;
}

/// Removes what it made unless it is told to keep it.
class NewFiles {
public:
    NewFiles() = default;
    NewFiles(const NewFiles&) = delete;
    NewFiles& operator=(const NewFiles&) = delete;
    ~NewFiles() {
        std::error_code ignored;
        for (auto path = made_.rbegin(); path != made_.rend(); ++path) fs::remove(*path, ignored);
    }

    void write(const fs::path& path, std::string_view bytes) {
        make_folder(path.parent_path());
        write_file(path, bytes);
        made_.push_back(path);
    }
    void keep() { made_.clear(); }

private:
    void make_folder(const fs::path& folder) {
        if (fs::exists(folder)) return;
        make_folder(folder.parent_path());
        fs::create_directory(folder);
        made_.push_back(folder);
    }

    std::vector<fs::path> made_;
};

std::string with_project_name(std::string manifest_text, std::string name) {
    ManifestFile manifest = read_manifest(manifest_file_name, std::move(manifest_text));
    manifest.value.name = std::move(name);
    return write_manifest(manifest.value, manifest.text);
}

void copy_project_files(const fs::path& from, const fs::path& to, bool rename) try {
    const fs::path folder = (fs::absolute(to) / "").lexically_normal().parent_path();
    const std::vector<fs::path> files = project_files(from);
    if (fs::exists(folder / manifest_file_name)) throw FileError("it already holds a project");
    for (const fs::path& file : files) {
        if (fs::exists(fs::symlink_status(folder / file)))
            throw FileError(fmt::format("{} is in the way", to_utf8(file)));
    }
    NewFiles made;
    for (const fs::path& file : files) {
        const std::string bytes = read_file(from / file);
        made.write(folder / file,
                   rename && file == manifest_file_name ? with_project_name(bytes, to_utf8(folder.filename())) : bytes);
    }
    made.keep();
} catch (const fs::filesystem_error& error) {
    throw FileError(error.code().message());
}

}  // namespace

fs::path data_folder() {
    if (holds_our_data(installed_data_folder())) return installed_data_folder();
    for (fs::path folder = program_folder(); folder != folder.parent_path(); folder = folder.parent_path()) {
        if (holds_our_data(folder)) return folder;
    }
    return {};
}

fs::path asset_path(std::string_view relative) { return data_folder() / "assets" / to_path(relative); }

fs::path sample_project(std::string_view name) { return data_folder() / "projects" / to_path(name); }

bool is_installed_sample(const fs::path& project) {
    std::error_code error;
    return fs::equivalent(project / "..", installed_data_folder() / "projects", error);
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
    copy_project_files(asset_path("templates") / to_path(template_name), folder, true);
}

void copy_project(const fs::path& project, const fs::path& folder) { copy_project_files(project, folder, false); }

}  // namespace tile2d::editor
