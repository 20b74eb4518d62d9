#include <fmt/core.h>

#include <tile2d/content/pose.hpp>

namespace tile2d {

PaintedLayer posed(const PaintedLayer& layer, Pose pose) {
    PaintedLayer result = layer;
    result.offset = posed_offset(layer.offset, pose);
    result.cells = posed(layer.cells, pose);
    for (PaintedTile& tile : result.cells.cells()) {
        if (tile.tile >= 0) tile.flips = posed_flips(tile.flips, pose);
    }
    return result;
}

Room posed(const Room& room, Pose pose) {
    const Size size = room.tiles.size();
    Room result = room;
    result.tiles = posed(room.tiles, pose);
    result.symbols = posed(room.symbols, pose);
    for (SpawnPoint& point : result.spawns) {
        const Rect area = posed_area(area_of(point), size, pose);
        point.cell = area.origin();
        point.size = area.size();
    }
    for (Piece& piece : result.pieces) {
        const Pose both = combined(pose_of(piece), pose);
        piece.cell = posed(piece.cell, size, pose);
        piece.turns = both.turns;
        piece.mirrored = both.mirrored;
    }
    for (PaintedLayer& layer : result.layers) layer = posed(layer, pose);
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
