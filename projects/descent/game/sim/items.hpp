#pragma once

#include "sim/raid.hpp"

namespace descent {

/// Takes the loot and keys that the leader stands on. Health that nobody needs and wares that cost too much stay.
void collect_pickups(Raid& raid);

/// Opens the gates beside the leader for which the squad has the key.
void open_gates(Raid& raid);

/// The shut gate that the leader stands at; null when there is none.
const Gate* gate_at_hand(const Raid& raid);

}  // namespace descent
