#include <fmt/core.h>

#include <tile2d/content/pose.hpp>

namespace tile2d {

Room posed(const Room& room, Pose pose) {
    Room result = room;
    result.tiles = posed(room.tiles, pose);
    for (SpawnPoint& point : result.spawns) point.cell = posed(point.cell, room.tiles.size(), pose);
    return result;
}

std::vector<Pose> allowed_poses(const Room& room) {
    std::vector<Pose> poses;
    for (int flips = 0; flips < (room.mirror ? 2 : 1); ++flips) {
        for (int turns = 0; turns < (room.rotate ? 4 : 1); ++turns) poses.push_back({turns, flips == 1});
    }
    return poses;
}

std::string to_string(Pose pose) {
    if (pose.turns == 0) return pose.mirrored ? "mirrored" : "as drawn";
    return fmt::format("{}turned {}°", pose.mirrored ? "mirrored, " : "", pose.turns * 90);
}

}  // namespace tile2d
