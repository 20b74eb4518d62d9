#pragma once

#include <string>
#include <string_view>
#include <tile2d/content/room.hpp>
#include <vector>

namespace tile2d {

/// A room as an import made it.
struct RoomVersion {
    Room room;
    /// For each spawn point, what its source knows it by; empty where that is not known.
    std::vector<std::string> point_ids;
};

/// A room's text that spells out its name, followed by a comment for each id.
std::string write_room_version(const RoomVersion& version, const Manifest& manifest);
RoomVersion read_room_version(const std::string& path, const std::string& text, const Manifest& manifest);
std::vector<std::string> point_ids_in(std::string_view text);

}  // namespace tile2d
