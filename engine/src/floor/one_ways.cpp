#include "floor/one_ways.hpp"

#include <algorithm>

#include "floor/placed.hpp"

namespace tile2d::floor_stages {

void OneWays::find(const Floor& floor) {
    links_.clear();
    for (const Corridor& corridor : floor.corridors) {
        if (corridor.one_way) links_.push_back(&corridor);
    }
    if (links_.empty()) return;
    places_ = Grid<std::int16_t>(floor.size, -1);
    for (const Corridor* link : links_) {
        for (const int room : {link->from, link->to}) {
            for (const Rect block : posed_room(floor, floor.rooms[room]).blocks) {
                for_each_cell(moved(block, floor.rooms[room].area.origin()),
                              [&](Point cell) { places_[cell] = static_cast<std::int16_t>(room); });
            }
        }
    }
    for (const Corridor* link : links_) {
        for_each_cell(link->from_door, [&](Point cell) { waiting_.push_back(cell); });
        while (!waiting_.empty()) {
            const Point cell = waiting_.back();
            waiting_.pop_back();
            for (const Side side : all_sides) {
                const Point next = cell + step(side);
                if (!floor.open.test(next) || places_[next] >= 0) continue;
                places_[next] = static_cast<std::int16_t>(link->to);
                waiting_.push_back(next);
            }
        }
    }
}

bool OneWays::bars_room(int from, int to) const {
    return std::ranges::any_of(links_, [&](const Corridor* link) { return link->to == from && link->from == to; });
}

}  // namespace tile2d::floor_stages
