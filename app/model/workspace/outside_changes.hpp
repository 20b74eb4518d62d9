#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "model/workspace/content.hpp"
#include "model/workspace/workspace.hpp"

// A file that changes on disk is reloaded, as an undo step, if it has no unsaved work. If it has, it is in conflict:
// the work stays, and cannot be saved until keep_edited() or reload() is called.
namespace tile2d::editor {

struct Conflict {
    std::string path;
    bool deleted_on_disk = false;
    /// What the disk holds, which is all that an answer is about.
    ContentPtr theirs;
};

std::vector<Conflict> conflicts(const Workspace& workspace);
bool in_conflict(const Workspace& workspace, const std::string& path);
/// The next save replaces what is on disk now.
void keep_edited(Workspace& workspace, const std::string& path);

/// The project's folder was moved or deleted. Nothing is then read from its old place, nor written there.
bool folder_is_gone(const Workspace& workspace);
/// Goes on in the project's new place, with all unsaved work. False when `folder` holds no project.
bool follow_folder(Workspace& workspace, const std::filesystem::path& folder);

/// Looks at the disk at once, and waits for that.
void scan_now(Workspace& workspace);
/// Gives the documents, and those that a rename ties to them, what the disk holds. Undo brings the work back.
void reload(Workspace& workspace, const std::vector<std::string>& paths);
/// Rises whenever a document takes on what the disk holds.
std::uint64_t reload_count(const Workspace& workspace);

// For Workspace.

void load_from_disk(WorkspaceParts& parts, const std::filesystem::path& project);
void follow_disk(WorkspaceParts& parts);

}  // namespace tile2d::editor
