#include "content/room/room_centre.hpp"

#include <limits>
#include <utility>

namespace tile2d {

Point centre_tile(const Room& room, const RoomShape& shape) {
    const Size size = room.tiles.size();
    Grid<int> spawns(size, 0);
    for (const SpawnPoint& point : room.spawns) {
        if (!point.table.empty() && shape.in_main_area(point.cell)) spawns[point.cell] = 1;
    }
    Point nearest;
    std::pair best{1, std::numeric_limits<int>::max()};
    for_each_cell(spawns.bounds(), [&](Point cell) {
        // In half tiles, since the centre of an even side lies between two.
        const Point offset{2 * cell.x + 1 - size.width, 2 * cell.y + 1 - size.height};
        const std::pair cost{spawns[cell], offset.x * offset.x + offset.y * offset.y};
        if (!shape.in_main_area(cell) || cost > best) return;
        best = cost;
        nearest = cell;
    });
    return nearest;
}

}  // namespace tile2d
