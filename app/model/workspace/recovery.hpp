#pragma once

#include <chrono>
#include <filesystem>
#include <memory>

#include "model/workspace/file_lock.hpp"
#include "model/workspace/recovery_file.hpp"
#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

/// Unsaved work left by an editor that no longer runs. No other editor offers it while this lives; dropping it
/// leaves the work for the next start.
struct LeftWork {
    std::filesystem::path file;
    std::chrono::seconds age{};
    /// Only the documents that differ from the disk.
    UnsavedWork documents;
    /// The rest of the file, for a catalog or a world that the manifest no longer names.
    UnsavedWork misplaced;
    std::shared_ptr<FileLock> lock;
};

/// For the open project, the oldest first.
std::vector<LeftWork> find_left_work(const Workspace& workspace);

/// Makes it the unsaved work of this editor, as one undo step. A file that has changed since is in conflict.
void recover(Workspace& workspace, const LeftWork& work);
void discard(const LeftWork& work);

/// For leaving without saving on purpose: the next start offers nothing.
void abandon_unsaved_work(Workspace& workspace);

}  // namespace tile2d::editor
