#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <utility>

namespace tile2d::editor {

class Editor;
class ImportForm;
class Jobs;
class ProjectImport;

/// The dialog that shows what Tiled maps and LDtk projects will become, and asks what their tiles mean.
class ImportPrompt {
public:
    /// Asks where the project is to go, and makes it. `back` returns to the dialog.
    using MakeProject = std::function<void(const std::shared_ptr<const ProjectImport>&, std::function<void()> back)>;

    /// With `make_project` the files become a project of their own, and else they join the open one.
    ImportPrompt(Editor& editor, Jobs& jobs, MakeProject make_project = {})
        : editor_(editor), jobs_(jobs), make_project_(std::move(make_project)) {}

    /// Asks for a file, or for a folder of them.
    void choose(bool folder);
    /// Files that come while the dialog is open join it, as those of one drop do.
    void open(const std::filesystem::path& path);
    /// The same for a file that was dropped or opened. False unless it is a map or an LDtk project.
    bool take(const std::filesystem::path& path);

private:
    void ask(const std::shared_ptr<ImportForm>& form);

    Editor& editor_;
    Jobs& jobs_;
    MakeProject make_project_;
    std::weak_ptr<ImportForm> form_;
};

}  // namespace tile2d::editor
