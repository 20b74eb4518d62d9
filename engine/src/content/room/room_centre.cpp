#include "content/room/room_centre.hpp"

#include <limits>
#include <utility>

namespace tile2d {

Point centre_tile(const Room& room, const RoomShape& shape) {
    Grid<int> spawns(room.tiles.size(), 0);
    for (const SpawnPoint& point : room.spawns) {
        if (!point.table.empty() && shape.in_main_area(point.cell)) spawns[point.cell] = 1;
    }
    return centre_tile(shape, [&](Point cell) { return spawns[cell] != 0; });
}

Point centre_tile(const RoomShape& shape, const std::function<bool(Point)>& used) {
    const Size size = shape.patches.size();
    Point nearest;
    std::pair best{1, std::numeric_limits<int>::max()};
    for_each_cell(shape.patches.bounds(), [&](Point cell) {
        // In half tiles, since the centre of an even side lies between two.
        const Point offset{2 * cell.x + 1 - size.width, 2 * cell.y + 1 - size.height};
        const std::pair cost{used(cell) ? 1 : 0, offset.x * offset.x + offset.y * offset.y};
        if (!shape.in_main_area(cell) || cost > best) return;
        best = cost;
        nearest = cell;
    });
    return nearest;
}

}  // namespace tile2d
