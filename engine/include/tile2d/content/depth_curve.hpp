#pragma once

#include <optional>
#include <tile2d/core/fixed.hpp>
#include <vector>

namespace tile2d {

struct DepthPoint {
    int depth = 1;
    Fixed danger_budget;
    int loot_tier = 1;
    int loot_count = 0;

    friend bool operator==(const DepthPoint&, const DepthPoint&) = default;
};

/// Sorted by depth, each depth once.
using DepthCurve = std::vector<DepthPoint>;

/// Linear between points and flat outside them, rounding down. Nothing for an empty curve: no budget, no loot.
std::optional<DepthPoint> sample(const DepthCurve& curve, int depth);

}  // namespace tile2d
