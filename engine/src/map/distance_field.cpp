#include <cstddef>
#include <tile2d/map/distance_field.hpp>
#include <vector>

namespace tile2d {
namespace {

constexpr int not_flooded = -1;

}  // namespace

DistanceField::DistanceField(Rect area, const SolidTest& solid, std::span<const Point> goals)
    : origin_(area.origin()), steps_(area.size(), not_flooded) {
    std::vector<Point> queue;
    for (const Point goal : goals) {
        if (!area.contains(goal)) continue;
        steps_[goal - origin_] = 0;
        queue.push_back(goal - origin_);
    }
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Point cell = queue[head];
        for (const Side side : all_sides) {
            const Point neighbour = cell + step(side);
            if (steps_.value_or(neighbour, 0) != not_flooded || solid(neighbour + origin_)) continue;
            steps_[neighbour] = steps_[cell] + 1;
            queue.push_back(neighbour);
        }
    }
}

std::optional<int> DistanceField::steps(Point cell) const {
    const int count = steps_.value_or(cell - origin_, not_flooded);
    return count == not_flooded ? std::nullopt : std::optional(count);
}

std::optional<Point> DistanceField::next(Point cell) const {
    const int here = steps(cell).value_or(0);
    if (here == 0) return std::nullopt;

    std::optional<Point> straight;
    for (std::size_t turn = 0; turn < all_sides.size(); ++turn) {
        const Point ahead = step(all_sides[turn]);
        const Point right = step(all_sides[(turn + 1) % all_sides.size()]);
        if (steps(cell + ahead) != here - 1) continue;
        if (steps(cell + right) == here - 1 && steps(cell + ahead + right) == here - 2) return cell + ahead + right;
        if (!straight) straight = cell + ahead;
    }
    return straight;
}

}  // namespace tile2d
