#pragma once

#include <cstdint>

#include "floor/work.hpp"

namespace tile2d::floor_stages {

/// Fills in FloorWork::layout from a grid of slots.
void lay_out_grid(FloorWork& work);

/// Its first part: gives each slot its links and its room.
void fill_slots(FloorWork& work);

/// The rooms that `slot` draws from first.
const Pool& pool_of_slot(const FloorWork& work, int slot);
/// A freely drawn room that a lock guards needs a link of its own, off the way to the exit.
bool can_hold_guarded_room(const Slot& slot);
/// The order in which slots get their rooms when limits make them compete.
std::uint64_t fill_rank(const FloorWork& work, int slot);
void choose_rooms(FloorWork& work);
void choose_start(FloorWork& work);
/// For Repeats::apart, once the slots are linked.
void keep_repeats_apart(FloorWork& work);

/// Fits the planned gates to the chosen rooms, and cuts every link that would lead round one.
void settle_gates(FloorWork& work);
void centre_rooms_in_slots(FloorWork& work);
void route_corridors(FloorWork& work);
void choose_key_slots(FloorWork& work);

}  // namespace tile2d::floor_stages
