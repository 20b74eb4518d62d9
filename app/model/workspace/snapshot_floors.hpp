#pragma once

#include <memory>
#include <tile2d/floor/room_cache.hpp>

namespace tile2d::editor {

/// The cache that a workspace's snapshot shares with those before it. For any other project it is an empty one.
RoomCache cache_of(const std::shared_ptr<const Project>& snapshot);

/// compile_floor_content(), for the price of the rooms that changed.
inline Result<FloorContent> compile_snapshot(const std::shared_ptr<const Project>& snapshot, int depth) {
    return compile_floor_content(*snapshot, depth, cache_of(snapshot));
}

}  // namespace tile2d::editor
