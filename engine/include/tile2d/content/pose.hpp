#pragma once

#include <string>
#include <tile2d/content/room.hpp>
#include <vector>

namespace tile2d {

/// Mirrored left to right first, then turned clockwise.
struct Pose {
    /// Quarter turns, 0 to 3.
    int turns = 0;
    bool mirrored = false;

    friend constexpr bool operator==(Pose, Pose) = default;
};

constexpr Size posed(Size size, Pose pose) { return pose.turns % 2 == 0 ? size : Size{size.height, size.width}; }

/// Where `cell` of a room drawn at `size` comes to lie.
constexpr Point posed(Point cell, Size size, Pose pose) {
    if (pose.mirrored) cell.x = size.width - 1 - cell.x;
    for (int turn = 0; turn < pose.turns; ++turn) {
        cell = {size.height - 1 - cell.y, cell.x};
        size = {size.height, size.width};
    }
    return cell;
}

template <class T>
Grid<T> posed(const Grid<T>& grid, Pose pose) {
    Grid<T> result(posed(grid.size(), pose));
    for_each_cell(grid.bounds(), [&](Point cell) { result[posed(cell, grid.size(), pose)] = grid[cell]; });
    return result;
}

/// An offset between two cells.
constexpr Point posed_offset(Point offset, Pose pose) { return posed(offset, {1, 1}, pose); }

constexpr Side posed(Side side, Pose pose) {
    const int index = static_cast<int>(side);
    return static_cast<Side>(((pose.mirrored ? 4 - index : index) + pose.turns) % 4);
}

/// Where `area` of a room drawn at `size` comes to lie.
constexpr Rect posed_area(Rect area, Size size, Pose pose) {
    const Point a = posed(area.origin(), size, pose);
    const Point b = posed(Point{area.right() - 1, area.bottom() - 1}, size, pose);
    const Size turned = posed(area.size(), pose);
    return {a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, turned.width, turned.height};
}

/// The one pose that amounts to `first` and then `second`.
constexpr Pose combined(Pose first, Pose second) {
    return {((second.mirrored ? 4 - first.turns : first.turns) + second.turns) % 4, first.mirrored != second.mirrored};
}

constexpr TileFlips posed_flips(TileFlips flips, Pose pose) {
    flips.x = flips.x != pose.mirrored;
    for (int turn = 0; turn < pose.turns; ++turn) flips = {!flips.y, flips.x, !flips.diagonal};
    return flips;
}

PaintedLayer posed(const PaintedLayer& layer, Pose pose);

inline Rect area_of(const SpawnPoint& point) {
    return {point.cell.x, point.cell.y, point.size.width, point.size.height};
}
inline Pose pose_of(const Piece& piece) { return {piece.turns, piece.mirrored}; }
/// The cell of the room on which `cell` of the piece's blueprint lies. Row 0 is the blueprint's top.
inline Point piece_cell(const Piece& piece, Point cell) { return piece.cell + posed_offset(cell, pose_of(piece)); }

/// Tiles, spawn points, pieces and painted layers together. Fields stay as typed, since only the catalog knows which of
/// them turn: see tile2d/content/fields.hpp.
Room posed(const Room& room, Pose pose);

/// Every pose that the room's `transform` allows, as drawn first. The generator draws them evenly.
std::vector<Pose> allowed_poses(const Room& room);

/// "as drawn", "turned 90°", "mirrored, turned 180°".
std::string to_string(Pose pose);

}  // namespace tile2d
