#include "side/course.hpp"

#include <algorithm>
#include <tile2d/floor/places.hpp>
#include <tile2d/floor/walk.hpp>

namespace hollow::side {

bool Course::bars(Point cell, Point step) const {
    return at(cell) == Move::wall || std::ranges::any_of(one_ways, [&](const OneWay& way) {
               return way.forward == step * -1 && way.door.contains(cell);
           });
}

Course course_of(const tile2d::Floor& floor, const std::vector<int>& keys) {
    Course course{move_grid(floor), {}, floor.content.manifest().moves};
    for (const tile2d::PlacedEntity& gate : floor.entities) {
        if (gate.source == tile2d::EntitySource::lock && std::ranges::count(keys, gate.lock) == 0)
            course.cells[gate.cell] = Move::wall;
    }
    for (const tile2d::Corridor& corridor : floor.corridors) {
        if (!corridor.one_way) continue;
        for (const tile2d::Side side : tile2d::all_sides) {
            const Point forward = tile2d::step(side);
            if (room_at(floor, corridor.from_door.origin() + forward) != corridor.from)
                course.one_ways.push_back({corridor.from_door, forward});
        }
    }
    return course;
}

}  // namespace hollow::side
