#pragma once

#include "model/workspace/workspace.hpp"

// What a new rule or lock starts as: the likeliest thing that the project has no rule or lock for yet.
namespace tile2d::editor {

RoomRule suggested_rule(const Workspace& workspace);
Lock suggested_lock(const Workspace& workspace);

/// Seeds know a lock without a key by its place. Gives those from `first` on that place as their key, before it shifts.
void pin_lock_keys(std::vector<Lock>& locks, std::size_t first);
/// With a key of its own if its place is another's key.
void append_lock(std::vector<Lock>& locks, Lock lock);

}  // namespace tile2d::editor
