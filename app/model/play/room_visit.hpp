#pragma once

#include <atomic>
#include <string>
#include <tile2d/floor/floor.hpp>

namespace tile2d::editor {

struct RoomVisit {
    Floor floor;
    /// The free cell of the room that is the shortest walk from the floor's start.
    Point start;
};

/// A floor that holds the room in the file `path`: that of `seed` and `depth` if it does, else that of a later seed, at
/// the nearest depth where the room can appear. Throws PlayError when there is none, or when `cancelled` is set.
RoomVisit find_room_visit(const Project& project, const std::string& path, Seed seed, int depth,
                          const std::atomic<bool>& cancelled);

}  // namespace tile2d::editor
