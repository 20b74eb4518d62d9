#pragma once

#include "model/workspace/workspace.hpp"

// What a new rule or lock starts as: the likeliest thing that the project has no rule or lock for yet.
namespace tile2d::editor {

RoomRule suggested_rule(const Workspace& workspace);
Lock suggested_lock(const Workspace& workspace);

}  // namespace tile2d::editor
