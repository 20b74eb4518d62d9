#pragma once

#include "model/lab/portrait.hpp"

namespace tile2d::editor {

/// `turned 90° · boss`: the pose where the room has more than one, and its tags. May be empty.
std::string pose_and_tags(const Floor& floor, const PlacedRoom& placed);

/// Names the room in the slot of `cell` with its pose, what stands on the cell, and how the slot changed.
void show_floor_tooltip(const Portrait& portrait, Point cell, bool with_change);

}  // namespace tile2d::editor
