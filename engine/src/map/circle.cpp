#include <algorithm>
#include <optional>
#include <tile2d/map/circle.hpp>

namespace tile2d {
namespace {

/// Left between a circle and the wall that stopped it, so that rounding cannot leave it inside.
constexpr double wall_gap = 1.0 / 65536;

/// Of all solid cells that the circle overlaps, the point nearest its centre.
std::optional<Vec2> deepest_contact(const SolidTest& solid, Circle circle) {
    const Vec2 corner{circle.radius, circle.radius};
    const Point low = cell_of(circle.centre - corner);
    const Point high = cell_of(circle.centre + corner);

    std::optional<Vec2> contact;
    double nearest = circle.radius * circle.radius;
    for_each_cell({low.x, low.y, high.x - low.x + 1, high.y - low.y + 1}, [&](Point cell) {
        const Vec2 point{std::clamp<double>(circle.centre.x, cell.x, cell.x + 1),
                         std::clamp<double>(circle.centre.y, cell.y, cell.y + 1)};
        const double squared = dot(circle.centre - point, circle.centre - point);
        if (squared < nearest && solid(cell)) {
            nearest = squared;
            contact = point;
        }
    });
    return contact;
}

/// Nothing when the circle is wedged in a gap too narrow for it.
std::optional<Vec2> pushed_clear(const SolidTest& solid, Circle circle) {
    constexpr int most_pushes = 4;
    for (int push = 0; push < most_pushes; ++push) {
        const std::optional<Vec2> contact = deepest_contact(solid, circle);
        if (!contact) return circle.centre;
        circle.centre = *contact + normalized(circle.centre - *contact) * (circle.radius + wall_gap);
    }
    return std::nullopt;
}

}  // namespace

bool overlaps(const SolidTest& solid, Circle circle) { return deepest_contact(solid, circle).has_value(); }

Vec2 slide(const SolidTest& solid, Circle circle, Vec2 motion) {
    // A stride shorter than the radius cannot carry the centre into a wall, so the way out is always the way it came.
    const int strides = static_cast<int>(length(motion) / (circle.radius / 2)) + 1;
    const Vec2 stride = motion * (1.0 / strides);
    for (int taken = 0; taken < strides; ++taken) {
        const std::optional<Vec2> centre = pushed_clear(solid, {circle.centre + stride, circle.radius});
        if (!centre) break;
        circle.centre = *centre;
    }
    return circle.centre;
}

}  // namespace tile2d
