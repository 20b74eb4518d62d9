#include <algorithm>
#include <stdexcept>
#include <tile2d/floor/places.hpp>

#include "floor/placed.hpp"

namespace tile2d {

int room_at(const Floor& floor, Point cell) {
    const auto found = std::ranges::find_if(floor.rooms, [&](const PlacedRoom& placed) {
        return placed.area.contains(cell) &&
               floor_stages::posed_room(floor, placed).body.test(cell - placed.area.origin());
    });
    return found == floor.rooms.end() ? -1 : static_cast<int>(found - floor.rooms.begin());
}

int theme_of(const Floor& floor, const PlacedRoom& placed) {
    const Room& room = floor.room_of(placed);
    const int of_depth = FloorTables::of(floor.content).theme;
    if (of_depth >= 0) return of_depth;
    return floor.flow < 0 || room.names_theme || room.theme != 0 ? room.theme : rock_theme(floor);
}

int rock_theme(const Floor& floor) {
    const int of_depth = FloorTables::of(floor.content).theme;
    if (of_depth >= 0) return of_depth;
    const int of_flow =
        floor.flow < 0 ? -1 : find_theme(floor.content.manifest().themes, floor.content.flows()[floor.flow].theme);
    return of_flow >= 0 ? of_flow : floor.room_of(floor.rooms[floor.start_room]).theme;
}

Lock lock_of(const Floor& floor, int number) {
    const std::vector<Lock>& locks = floor.content.settings().locks;
    if (floor.flow < 0) return locks.at(number);
    const auto barred = std::ranges::find(floor.corridors, number, &Corridor::lock);
    if (barred == floor.corridors.end()) throw std::out_of_range("the floor has no lock with that number");
    const FlowLink& link = floor.content.flows()[floor.flow].links.at(barred->link);
    return {link.key, link.gate};
}

}  // namespace tile2d
