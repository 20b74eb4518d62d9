#pragma once

#include <cmath>
#include <tile2d/core/geometry.hpp>
#include <tile2d/core/vec2.hpp>

namespace tile2d::pixel {

inline Point nearest(Vec2 place) {
    return {static_cast<int>(std::floor(place.x + 0.5)), static_cast<int>(std::floor(place.y + 0.5))};
}

constexpr Vec2 to_vec2(Point point) { return {static_cast<double>(point.x), static_cast<double>(point.y)}; }

}  // namespace tile2d::pixel
