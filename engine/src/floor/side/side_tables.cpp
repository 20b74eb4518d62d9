#include <algorithm>
#include <tile2d/content/room_ways.hpp>
#include <tuple>

#include "floor/room_tables.hpp"
#include "floor/tables.hpp"

namespace tile2d::floor_stages {

SideTables compile_side(const Room& room, const Library& library, const PosedRoom& posed_room,
                        const Grid<Spot>& spots) {
    const Moves& moves = library.manifest.value.moves;
    SideRoom side = side_room(room, library.kinds, posed_room.pose);
    // In the order of the generator's own doors.
    side.doors.clear();
    for (const DoorRun& door : posed_room.doors)
        side.doors.push_back({door.cells, door.side, door.kind, library.kinds[door.kind].move});
    const RoomWays ways = room_ways(side, moves);
    const MoveMap shut(side.cells, moves);
    const Grid<Spot> posed_spots = posed(spots, posed_room.pose);

    // A place must hold whichever doors are open, so one on top of a door will not do.
    const auto best_first = [&](std::vector<Point> places) {
        std::erase_if(places, [&](Point cell) {
            const auto is_below = [&](const DoorRun& door) { return door.cells.contains(cell + step(Side::south)); };
            return !shut.stands(cell) || !posed_room.main_area.test(cell) ||
                   std::ranges::any_of(posed_room.doors, is_below) ||
                   std::ranges::binary_search(ways.traps, cell, reads_before);
        });
        std::ranges::sort(places, {}, [&](Point cell) {
            return std::tuple{posed_spots[cell] == Spot::spawn_point,
                              shut.at(cell) == Move::ladder,
                              shut.at(cell + step(Side::south)) != Move::wall,
                              std::abs(2 * cell.x + 1 - posed_room.size.width),
                              -cell.y,
                              cell.x};
        });
        return places;
    };
    SideTables tables{side.cells};
    for (const Passage& passage : ways.from) {
        DoorSet leads = 0;
        for (int door = 0; door < std::min<int>(most_flow_doors, std::ssize(passage.leads_to)); ++door)
            leads |= DoorSet{passage.leads_to[door]} << door;
        tables.leads.push_back(leads);
        tables.places.push_back(best_first(passage.places));
    }
    std::vector<Point> all;
    for_each_cell(side.cells.bounds(), [&](Point cell) { all.push_back(cell); });
    tables.places.push_back(best_first(std::move(all)));
    return tables;
}

}  // namespace tile2d::floor_stages
