#pragma once

#include <string>

#include "model/workspace/workspace.hpp"

// Flows as files of the project. Each edit is one undo step, and leaves a notice when it refuses.
namespace tile2d::editor {

/// A start, a few rooms and an exit, at `depth` alone, so that the other depths keep their floors. Returns its path.
std::string add_flow(Workspace& workspace, int depth);

/// The copy gets a key of its own. Returns its path.
std::string duplicate_flow(Workspace& workspace, const std::string& path);

/// Seeds keep their floors if the node was ever saved, and the manifest's expectations follow the name unless another
/// flow has such a node.
bool rename_flow_node(Workspace& workspace, const std::string& path, const std::string& from, const std::string& to);

}  // namespace tile2d::editor
