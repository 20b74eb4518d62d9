#pragma once

#include "sim/raid.hpp"

// Fights that a room stages: a trigger shuts the doors, and waves come one after another.
namespace descent {

/// Adds every spawn of the level but the monsters of waves still to come, which Raid::encounters then holds.
void populate(Raid& raid);

/// Once a tick.
void run_encounters(Raid& raid);

}  // namespace descent
