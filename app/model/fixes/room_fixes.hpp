#pragma once

#include <string>
#include <tile2d/content/project.hpp>
#include <tile2d/content/room.hpp>
#include <vector>

namespace tile2d::editor {

struct MendedRoom {
    std::string label;
    Room room;
};

/// The ways in which a room can be mended by itself.
std::vector<MendedRoom> mend_room(const Room& room, const Diagnostic& problem, const Project& project);

}  // namespace tile2d::editor
