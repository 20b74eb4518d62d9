#pragma once

#include <tile2d/floor/floor.hpp>

namespace tile2d {

/// The index in Floor::rooms of the room that `cell` is part of, walls included; -1 in rock and corridors.
int room_at(const Floor& floor, Point cell);

/// The index in Manifest::themes of a room's theme on this floor: that of `by_depth`, else its own, else the flow's.
int theme_of(const Floor& floor, const PlacedRoom& placed);

/// The theme of the cells that belong to no room. On the grid a slot has the theme of its room, so this is of the
/// empty slots only.
int rock_theme(const Floor& floor);

/// The cells that count as the room's when changes or themes are shown: its slot on the grid, else its area.
Rect surroundings_of(const Floor& floor, const PlacedRoom& placed);

/// The lock with that number: one of FloorSettings::locks, or the `gate` and `key` of a link of the floor's flow.
Lock lock_of(const Floor& floor, int number);

/// The cell of the room as drawn that lies at `cell` of the floor.
constexpr Point as_drawn(const PlacedRoom& placed, Point cell) {
    const Pose back = placed.pose.mirrored ? placed.pose : Pose{(4 - placed.pose.turns) % 4, false};
    return posed(cell - placed.area.origin(), placed.area.size(), back);
}

}  // namespace tile2d
