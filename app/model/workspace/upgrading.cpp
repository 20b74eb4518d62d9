#include "model/workspace/upgrading.hpp"

#include <tile2d/content/upgrade.hpp>

#include "model/workspace/parts.hpp"
#include "model/workspace/typed_documents.hpp"

namespace tile2d::editor {

bool needs_upgrade(const Workspace& workspace) { return workspace.manifest().value.format < 2; }

bool upgrade_project(Workspace& workspace) {
    WorkspaceParts& parts = workspace.parts();
    parts.editing.commit();
    const auto files = upgraded_files(*workspace.project());
    if (!files.value) {
        parts.refuse("The project was not upgraded. " + to_string(files.diagnostics.back()));
        return false;
    }
    Contents contents;
    for (const auto& [path, text] : *files.value) contents[path] = make_content(text, drafts_at(workspace, path));
    parts.apply(contents, upgrade_label, manifest_file_name);
    return true;
}

}  // namespace tile2d::editor
