#include <algorithm>
#include <tile2d/content/depth_curve.hpp>

namespace tile2d {

std::optional<DepthPoint> sample(const DepthCurve& curve, int depth) {
    if (curve.empty()) return std::nullopt;
    const auto next = std::ranges::upper_bound(curve, depth, {}, &DepthPoint::depth);
    DepthPoint point = next == curve.begin() ? *next : *(next - 1);
    if (next != curve.begin() && next != curve.end()) {
        const std::int64_t span = next->depth - point.depth;
        const std::int64_t along = depth - point.depth;
        // A weighted mean of values that are never negative, so the division rounds down on a falling curve too.
        const auto between = [&](std::int64_t from, std::int64_t to) {
            return (from * (span - along) + to * along) / span;
        };
        point.danger_budget.raw = between(point.danger_budget.raw, next->danger_budget.raw);
        point.loot_tier = static_cast<int>(between(point.loot_tier, next->loot_tier));
        point.loot_count = static_cast<int>(between(point.loot_count, next->loot_count));
    }
    point.depth = depth;
    return point;
}

}  // namespace tile2d
