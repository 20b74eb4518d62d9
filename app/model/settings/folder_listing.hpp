#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tile2d::editor {

struct FolderEntry {
    std::string name;
    bool folder = false;
    /// A folder with a `project.json`.
    bool project = false;
};

struct FolderListing {
    /// Folders first, then by name in any letter case. Hidden ones are left out.
    std::vector<FolderEntry> entries;
    /// Why the folder could not be read.
    std::string error;
};

/// The folders in `folder`, and its files that have one of `extensions`.
FolderListing list_folder(const std::filesystem::path& folder, std::span<const std::string> extensions);

/// In any letter case. With no extensions, every name has one.
bool has_extension(std::string_view name, std::span<const std::string> extensions);

/// What a user means by typing `text` while looking at `folder`: `~` is `home`.
std::filesystem::path typed_path(std::string_view text, const std::filesystem::path& folder,
                                 const std::filesystem::path& home);

/// Whether `path` is `folder` or lies below it, by their names alone.
bool is_within(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace tile2d::editor
