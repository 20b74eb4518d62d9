#pragma once

#include <filesystem>
#include <memory>
#include <tile2d/import/project_import.hpp>
#include <vector>

#include "model/jobs/jobs.hpp"

namespace tile2d::editor {

class Workspace;

/// What an import would give with the choices so far.
struct ImportPreview {
    /// Nothing when `errors` says why.
    std::optional<ImportPlan> plan;
    Diagnostics errors;
    /// What does not carry over.
    Diagnostics losses;
    /// What the import has settled, such as an edit here that wins over the source's.
    Diagnostics remarks;
    /// What the checks would find in the imported rooms and in the flows.
    Diagnostics faults;
    /// The files that are left out, while the others go on.
    std::vector<RefusedSource> refused;
    /// The project's files that the import changes, other than rooms and its own records.
    std::vector<std::string> other_changes;
};

/// `new`, `updated` or `unchanged`.
std::string_view change_to(const ImportedRoom& room, const ImportPlan& plan);
/// Such as `2 new rooms, 1 updated, 5 unchanged`.
std::string import_summary(const ImportPlan& plan);

/// Maps and LDtk projects on their way into a project. They are read and converted in the background.
class ProjectImport {
public:
    /// With no workspace, they are to become a project of their own.
    ProjectImport(Workspace* workspace, Jobs& jobs, const std::vector<std::filesystem::path>& paths);

    /// Files that it has already are left out.
    void add(const std::vector<std::filesystem::path>& paths);
    /// As in ImportChoices::kinds.
    void set_kind(const std::string& mark, const std::string& kind);
    void set_view(View view);
    void set_flow(bool wanted);
    const ImportChoices& choices() const { return choices_; }

    /// That of the latest choices that have been worked out; null before the first.
    std::shared_ptr<const ImportPreview> preview() const { return preview_; }
    bool working() const { return task_.running(); }
    /// Whether apply() would do anything. If the project has changed meanwhile, it plans again first.
    bool ready();

    /// What apply() would write outside the project's folder, and so waits for allow_writing_outside(). It must be
    /// ready().
    std::vector<std::string> files_outside() const;
    /// Into the workspace. One undo step for all documents. Images and the `imports` folder are written at once, and
    /// stay. Gives the path of a room to show, or nothing when it was not ready(). Throws FileError, and then changes
    /// nothing.
    std::string apply();
    /// Without a workspace: writes the project to `folder`, and names it after that. It must be ready(). Throws
    /// FileError, and then changes nothing.
    void make_project(const std::filesystem::path& folder) const;

private:
    void plan();

    Workspace* workspace_;
    std::vector<std::filesystem::path> paths_;
    /// No value until `paths_` are read.
    PartialSources sources_;
    ImportChoices choices_{.project_name = "imported", .update = true, .upgrade = true};
    std::uint64_t planned_revision_ = 0;
    std::shared_ptr<const ImportPreview> preview_;
    Task task_;
};

/// Room `room` of a plan, as large as whole pixels to a cell let it be in `space`: its art, or else or with `kinds` its
/// cells.
Framebuffer imported_room_picture(const ImportPlan& plan, std::size_t room, bool kinds, Size space);

}  // namespace tile2d::editor
