#pragma once

#include <string>
#include <vector>

#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

struct SaveFailure {
    std::string path;
    std::string cause;
};

/// A file that failed or is in conflict keeps its bytes on disk, and stays modified.
struct SaveReport {
    std::vector<std::string> saved;
    std::vector<SaveFailure> failures;
    /// Changed on disk since they were read; see outside_changes.hpp.
    std::vector<std::string> conflicts;

    /// They lie outside the project's folder, and wait for allow_writing_outside().
    std::vector<std::string> outside;

    bool complete() const { return failures.empty() && conflicts.empty() && outside.empty(); }
};

/// Also saves the files that a step over several files, such as a rename, changed along with this one.
SaveReport save(Workspace& workspace, const std::string& path);
SaveReport save_all(Workspace& workspace);

/// Takes a document that is in the trash off the disk, under the name that it has there, and saves nothing else.
SaveReport save_removal(Workspace& workspace, const std::string& path);

/// "Could not save rooms/arena.room: No space left on device."
std::string to_string(const SaveFailure& failure);

/// Throws FileError when the folder was moved or deleted, since writing would build its old path again.
void require_project_folder(const WorkspaceParts& parts);
/// Whether `path` lies outside the project's folder, and allow_writing_outside() has not been called.
bool awaits_leave_to_write(const WorkspaceParts& parts, const std::string& path);

/// Until another project is opened.
void allow_writing_outside(Workspace& workspace);

}  // namespace tile2d::editor
