#pragma once

#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

inline constexpr const char* upgrade_label = "Upgrade project";

/// Whether the project lacks what format 2 added.
bool needs_upgrade(const Workspace& workspace);

/// One undo step, whose files are saved together. When any file stands in the way it changes nothing, and leaves a
/// notice.
bool upgrade_project(Workspace& workspace);

}  // namespace tile2d::editor
