#pragma once

#include <algorithm>
#include <tile2d/floor/floor.hpp>

#include "floor/bit_rows.hpp"
#include "floor/tables.hpp"

// From a finished floor back to the tables that it was made of.
namespace tile2d::floor_stages {

inline const RoomTables& tables_of(const Floor& floor, const PlacedRoom& placed) {
    return *FloorTables::of(floor.content).room_tables[placed.room];
}

inline const PosedRoom& posed_room(const Floor& floor, const PlacedRoom& placed) {
    return *std::ranges::find(tables_of(floor, placed).poses, placed.pose, &PosedRoom::pose);
}

/// Calls `visit(cell, kind)` for each door cell of the room that was opened.
template <class Visit>
void for_each_open_door(const Floor& floor, const PlacedRoom& placed, Visit visit) {
    for (const DoorRun& door : posed_room(floor, placed).doors) {
        for_each_cell(moved(door.cells, placed.area.origin()), [&](Point cell) {
            if (is_set(floor.open, cell)) visit(cell, door.kind);
        });
    }
}

}  // namespace tile2d::floor_stages
