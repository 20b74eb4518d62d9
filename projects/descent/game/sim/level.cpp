#include "sim/level.hpp"

namespace descent {

Level level_of(const tile2d::Floor& floor) {
    const auto kinds = floor.content.entities();
    Level level{tile2d::tile_map(floor), floor.start, floor.exit, floor.depth, {kinds.begin(), kinds.end()}, {}};
    for (const tile2d::PlacedEntity& placed : floor.entities) {
        level.spawns.push_back({placed.entity, placed.cell, placed.source, placed.lock});
    }
    for (const tile2d::PlacedRoom& placed : floor.rooms)
        level.rooms.push_back({floor.room_of(placed).name, placed.area});
    return level;
}

}  // namespace descent
