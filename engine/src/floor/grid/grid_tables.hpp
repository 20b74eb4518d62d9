#pragma once

#include <cstdint>
#include <vector>

#include "core/pool.hpp"
#include "floor/grid/plan.hpp"
#include "floor/layout.hpp"

namespace tile2d::floor_stages {

/// What one depth's rules and locks come to. Empty at a depth that flows cover.
struct GridTables {
    /// Those of FloorTables::present that fit a slot.
    std::vector<std::uint32_t> present;
    /// By room: the locks of this depth that guard it.
    std::vector<LockSet> guards;

    /// The rooms that no rule names, and the start rooms among them.
    Pool free_rooms;
    Pool start_rooms;
    /// By rule; empty for a rule of other depths.
    std::vector<Pool> rule_rooms;
    bool has_limits = false;
    bool has_guarded_free_rooms = false;

    /// The locks of this depth, in the order of their seed keys. A LockSet has a bit for each.
    std::vector<LayoutLock> locks;
    Demands demands;
    std::vector<Recipe> spare_plans;

    /// With rules or locks the layout comes first, and the rooms are chosen to fit it.
    bool planned() const { return !spare_plans.empty(); }
};

}  // namespace tile2d::floor_stages
