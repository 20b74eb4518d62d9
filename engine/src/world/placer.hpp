#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "world/terrain.hpp"

namespace tile2d {

/// Decides where blueprints stand. Each site of a grid rolls for one and looks for a footing in the terrain; it is
/// dropped if one of higher rank found a footing that overlaps it, whether or not that one stays. So no answer depends
/// on more than the sites next to it. For one thread.
class Placer {
public:
    explicit Placer(Terrain& terrain) : terrain_(terrain) {}

    /// The columns and rows of the sites of a placement that may touch `area`. Rows count down from the layer's top.
    Rect sites_near(int placement, Rect area) const;

    /// Where the instances of `placement`, an index into WorldPlan::placements, touch `area`.
    std::vector<Rect> instances(int placement, Rect area);

private:
    /// The footing that a site found, if it touches `area`.
    std::optional<Rect> candidate(int placement, Point site, Rect area);
    bool outranked(int placement, Point site, Rect area);

    Terrain& terrain_;
    std::map<std::tuple<int, int, int>, std::optional<Point>> origins_;
};

}  // namespace tile2d
