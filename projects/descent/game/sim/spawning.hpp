#pragma once

#include "sim/raid.hpp"

namespace descent {

/// Makes the monster, prop, gate or loot that Level::spawns has at `index`.
void add_spawn(Raid& raid, int index);

/// Its health and damage are those of the level's depth.
Monster make_monster(const Raid& raid, int kind, Point cell);

/// The cell nearest `cell` in the same room that nothing blocks; `cell` when there is none near.
Point free_cell_near(const Raid& raid, Point cell);

/// How many floors of growing strength lie above `depth`.
int floors_down(int depth);

}  // namespace descent
