#include "model/settings/folder_listing.hpp"

#include <algorithm>
#include <tile2d/core/files.hpp>
#include <tile2d/core/text.hpp>

namespace tile2d::editor {

FolderListing list_folder(const std::filesystem::path& folder, std::span<const std::string> extensions) {
    FolderListing listing;
    std::error_code error;
    for (std::filesystem::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        std::error_code ignored;
        FolderEntry entry{to_utf8(at->path().filename()), at->is_directory(ignored)};
        if (entry.name.starts_with('.') || (!entry.folder && !has_extension(entry.name, extensions))) continue;
        entry.project = entry.folder && std::filesystem::exists(at->path() / "project.json", ignored);
        listing.entries.push_back(std::move(entry));
    }
    if (error) listing.error = error.message();
    std::sort(listing.entries.begin(), listing.entries.end(), [](const FolderEntry& a, const FolderEntry& b) {
        return a.folder != b.folder ? a.folder : fold_case(a.name) < fold_case(b.name);
    });
    return listing;
}

bool has_extension(std::string_view name, std::span<const std::string> extensions) {
    const std::string folded = fold_case(name);
    return extensions.empty() || std::any_of(extensions.begin(), extensions.end(),
                                             [&](const std::string& ending) { return folded.ends_with(ending); });
}

std::filesystem::path typed_path(std::string_view text, const std::filesystem::path& folder,
                                 const std::filesystem::path& home) {
    text = trimmed(text);
    // As Explorer's "Copy as path" gives it.
    if (text.size() > 1 && text.starts_with('"') && text.ends_with('"')) text = text.substr(1, text.size() - 2);
    const bool from_home = text == "~" || text.starts_with("~/");
    const auto path =
        (from_home ? home / to_path(text.substr(1)).relative_path() : folder / to_path(text)).lexically_normal();
    return path.has_filename() ? path : path.parent_path();
}

bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
    const auto relative = path.lexically_normal().lexically_relative(folder);
    return !relative.empty() && *relative.begin() != "..";
}

}  // namespace tile2d::editor
