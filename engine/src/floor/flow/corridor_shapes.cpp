#include "floor/flow/corridor_shapes.hpp"

#include <algorithm>
#include <cstdlib>
#include <initializer_list>

// A corridor is the trace of a square brush as wide as its doors. Points here are the brush's top left cell.

namespace tile2d::floor_stages {
namespace {

constexpr int along(Point offset, Point direction) { return offset.x * direction.x + offset.y * direction.y; }

/// The fewest steps through boxes in turn. The two axes do not bear on each other.
class WalkThrough {
public:
    explicit WalkThrough(Rect first) : best_(first) {}

    void pass(Rect box) {
        pass(best_.x, best_.width, box.x, box.width);
        pass(best_.y, best_.height, box.y, box.height);
    }
    int steps() const { return steps_; }

private:
    void pass(int& first, int& count, int box_first, int box_count) {
        const int low = std::clamp(first, box_first, box_first + box_count - 1);
        const int high = std::clamp(first + count - 1, box_first, box_first + box_count - 1);
        steps_ += std::max({0, box_first - (first + count - 1), first - (box_first + box_count - 1)});
        first = low;
        count = high - low + 1;
    }

    /// Where the walk can be after the fewest steps.
    Rect best_;
    int steps_ = 0;
};

std::optional<CorridorShape> trace(Mouth from, Mouth to, std::initializer_list<Point> points) {
    const int width = from.width();
    const auto brush = [&](Point at) { return Rect{at.x, at.y, width, width}; };
    CorridorShape shape;
    WalkThrough walk(cells_before(from, 1));
    for (const Point* at = points.begin() + 1; at != points.end(); ++at) {
        const Rect part = hull(brush(at[-1]), brush(*at));
        // Only a Z may touch itself, since that makes no shorter way.
        for (int earlier = 0; earlier + 1 < shape.count && from.side != opposite(to.side); ++earlier) {
            if (overlap(grown(part, 1), shape.storage[earlier])) return std::nullopt;
        }
        const bool upright = (shape.count % 2 == 0) == (step(from.side).x == 0);
        shape.upright |= (upright ? 1U : 0U) << shape.count;
        shape.storage[shape.count++] = part;
        walk.pass(at + 1 == points.end() ? cells_before(to, 1) : brush(*at));
    }
    shape.length = walk.steps() + 1;
    return shape;
}

}  // namespace

CorridorShape straight_corridor(Mouth from, int length) {
    return length == 0 ? CorridorShape{}
                       : CorridorShape{{cells_before(from, length)}, 1, step(from.side).x == 0 ? 1U : 0U, length};
}

std::optional<CorridorShape> bent_corridor(Mouth from, Mouth to, int variant) {
    const Point a = cells_before(from, from.width()).origin();
    const Point b = cells_before(to, to.width()).origin();
    const Point out_of_a = step(from.side);
    const Point out_of_b = step(to.side);
    const int ahead = along(b - a, out_of_a);
    if (from.side == opposite(to.side)) {
        if (ahead < 0) return std::nullopt;
        const int bend = std::array{ahead / 2, std::min(ahead, 1), std::max(ahead - 1, 0)}[variant];
        return trace(from, to, {a, a + out_of_a * bend, b + out_of_b * (ahead - bend), b});
    }
    const int stub = std::array{1, 0, 3}[variant];
    if (from.side == to.side) {
        const int bend = std::max(ahead, 0) + stub;
        return trace(from, to, {a, a + out_of_a * bend, b + out_of_b * (bend - ahead), b});
    }
    if (ahead >= 0 && along(a - b, out_of_b) >= 0)
        return variant == 0 ? trace(from, to, {a, a + out_of_a * ahead, b}) : std::nullopt;
    const Point first = a + out_of_a * stub;
    const Point last = b + out_of_b * stub;
    return trace(from, to, {a, first, first + out_of_b * along(last - first, out_of_b), last, b});
}

}  // namespace tile2d::floor_stages
