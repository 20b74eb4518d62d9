#pragma once

#include <tile2d/content/move_map.hpp>
#include <tile2d/floor/floor.hpp>
#include <vector>

// A floor as a player meets it: entities that block bar the way, unused doors are wall, and keys open gates.

namespace tile2d {

/// `room` and `stuck` come up in the side view only.
enum class CutOffKind : std::uint8_t { exit, key, loot, room, stuck };

/// Something that a player cannot get to, or a place that a player cannot finish from.
struct CutOff {
    CutOffKind kind = CutOffKind::exit;
    /// Index into Floor::rooms, or -1 in a corridor.
    int room = 0;
    Point cell;
    /// Of a key or floor loot: index into FloorContent::entities().
    int entity = -1;

    friend bool operator==(const CutOff&, const CutOff&) = default;
};

/// Empty for a floor that can be finished, with every key and all floor loot within reach.
std::vector<CutOff> cut_off_places(const Floor& floor);

/// The steps from start to exit with the keys fetched: always the nearest one that the exit cannot be had without. In
/// the side view, the fewest moves.
int steps_to_finish(const Floor& floor);

/// In the side view, those moves. Empty in the other views.
std::vector<Hop> moves_to_finish(const Floor& floor);

/// The move of each cell, with the entities that block as wall and every gate open.
Grid<Move> move_grid(const Floor& floor);

/// For each of Floor::rooms, the fewest links from the start with every lock open.
std::vector<int> links_from_start(const Floor& floor);

/// The rooms on a way from start to exit with the fewest links, both included.
std::vector<int> rooms_on_the_way(const Floor& floor);

}  // namespace tile2d
