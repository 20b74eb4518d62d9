#include "model/workspace/upgrading.hpp"

namespace tile2d::editor {

bool needs_upgrade(const Workspace& workspace) { return workspace.manifest().value.format < 2; }

bool upgrade_project(Workspace& workspace) {
    Manifest manifest = workspace.manifest().value;
    manifest.format = 2;
    return workspace.set_manifest(manifest, upgrade_label);
}

}  // namespace tile2d::editor
