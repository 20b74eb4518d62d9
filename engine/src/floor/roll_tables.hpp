#pragma once

#include <optional>
#include <tile2d/content/pieces.hpp>
#include <tile2d/content/room.hpp>
#include <vector>

#include "core/pool.hpp"

// The groups and `vary` lines of a room, as the generator reads them.

namespace tile2d::floor_stages {

struct GroupTables {
    std::uint64_t key = 0;
    /// Indexes into Room::groups.
    std::vector<int> needs;
    /// Index into RollTables::choices, or -1.
    int choice = -1;
};

struct VaryTables {
    /// Its indexes are kinds.
    Pool kinds;
    /// With VaryMode::pick.
    KindIndex first = 0;
    KindIndex second = 0;
    /// What the side view falls back on, and what a cell takes that would cut the way.
    KindIndex heaviest = 0;
    KindIndex walkable = 0;
    /// As drawn, row by row.
    std::vector<Point> cells;
    /// Index into Room::variations.
    int variation = 0;
};

struct RollTables {
    /// By Room::groups.
    std::vector<GroupTables> groups;
    /// Each comes after those that it waits for.
    std::vector<int> group_order;
    /// The indexes of each are groups.
    std::vector<Pool> choices;
    /// By Room::spawns: its group, or -1.
    std::vector<int> group_of_point;
    /// By symbol.
    std::vector<VaryTables> variations;
    /// Indexes into Room::pieces, row by row.
    std::vector<int> pieces;

    bool rolls_tiles() const { return !variations.empty() || !pieces.empty(); }
};

/// `room` is one of usable_rooms().
RollTables compile_rolls(const Room& room, const TileKinds& kinds);

}  // namespace tile2d::floor_stages
