#pragma once

#include <tile2d/world/region.hpp>

// The order of a region's lists: row by row from the top.
namespace tile2d {

constexpr bool listed_before(Point a, Point b) { return a.y != b.y ? a.y > b.y : a.x < b.x; }

inline bool entity_before(const WorldEntity& a, const WorldEntity& b) { return listed_before(a.cell, b.cell); }

inline bool structure_before(const Structure& a, const Structure& b) {
    return listed_before({a.area.x, a.area.bottom()}, {b.area.x, b.area.bottom()});
}

}  // namespace tile2d
