#include <algorithm>
#include <cerrno>
#include <set>
#include <system_error>
#include <tile2d/core/files.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d {
namespace {

/// What the paths below `folder` start with.
std::string prefix_of(const std::string& folder) {
    if (folder.empty() || folder == ".") return {};
    return folder.ends_with('/') ? folder : folder + '/';
}

bool has_extension(std::string_view name, std::string_view extension) {
    return name.size() >= extension.size() && equal_folded(name.substr(name.size() - extension.size()), extension);
}

struct FolderWalk {
    std::string_view extension;
    std::vector<std::string> found;
    /// Links to folders are followed, and may lead in a circle.
    std::set<std::filesystem::path> entered;

    void enter(const std::filesystem::path& folder, const std::string& prefix) {
        std::error_code error;
        if (!entered.insert(std::filesystem::canonical(folder, error)).second) return;
        std::vector<std::string> folders;
        for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
             entry.increment(error)) {
            const std::string name = to_utf8(entry->path().filename());
            if (name.starts_with('.')) continue;
            std::error_code ignored;
            if (entry->is_directory(ignored)) {
                folders.push_back(name);
            } else if (has_extension(name, extension) && !entry->is_other(ignored)) {
                found.push_back(prefix + name);
            }
        }
        // Reading this fails in turn, so a closed folder is reported instead of passing for an empty one.
        if (error == std::errc::permission_denied) found.push_back(prefix + '*' + std::string(extension));
        std::ranges::sort(folders);
        for (const std::string& name : folders) enter(folder / to_path(name), prefix + name + '/');
    }
};

}  // namespace

bool FolderSource::exists(const std::string& path) const {
    std::error_code error;
    return std::filesystem::exists(std::filesystem::symlink_status(root_ / to_path(path), error));
}

std::string FolderSource::read(const std::string& path) const {
    const std::filesystem::path file = root_ / to_path(path);
    // Reading a pipe would wait for ever.
    if (std::error_code error; std::filesystem::is_other(file, error)) throw FileError("Not a regular file");
    return read_file(file);
}

std::vector<std::string> FolderSource::list(const std::string& folder, std::string_view extension) const {
    FolderWalk walk{extension};
    walk.enter(root_ / to_path(folder), prefix_of(folder));
    std::ranges::sort(walk.found);
    return std::move(walk.found);
}

bool MemorySource::exists(const std::string& path) const {
    const std::string prefix = prefix_of(path);
    const auto below = files_.lower_bound(prefix);
    return files_.contains(path) || (below != files_.end() && below->first.starts_with(prefix));
}

std::string MemorySource::read(const std::string& path) const {
    const auto file = files_.find(path);
    if (file == files_.end()) throw FileError(std::generic_category().message(ENOENT));
    return file->second;
}

std::vector<std::string> MemorySource::list(const std::string& folder, std::string_view extension) const {
    const std::string prefix = prefix_of(folder);
    std::vector<std::string> found;
    for (auto file = files_.lower_bound(prefix); file != files_.end() && file->first.starts_with(prefix); ++file) {
        const std::string_view below = std::string_view(file->first).substr(prefix.size());
        const bool hidden = below.starts_with('.') || below.find("/.") != std::string_view::npos;
        if (!hidden && has_extension(below, extension)) found.push_back(file->first);
    }
    return found;
}

}  // namespace tile2d
