#include "model/workspace/rename_followers.hpp"

#include <tile2d/content/world_files.hpp>

#include "model/workspace/typed_documents.hpp"

namespace tile2d::editor {

void follow_blueprint_rename(const Workspace& workspace, const std::string& from, const std::string& to,
                             Contents& contents) {
    const auto file = edited_file<World>(workspace, workspace.manifest().value.world);
    if (!file || !file->parsed) return;
    World world = file->value;
    for (WorldLayer& layer : world.layers) {
        for (Placement& placement : layer.blueprints) {
            if (placement.blueprint == blueprint_name(from)) placement.blueprint = blueprint_name(to);
        }
    }
    if (world != file->value) contents[file->path] = content_with(workspace, file->path, world);
}

}  // namespace tile2d::editor
