#include <tile2d/map/ray_cast.hpp>

namespace tile2d {
namespace {

/// One axis of a ray's walk through the grid.
struct RayAxis {
    double origin = 0;
    double span = 0;
    int cell = 0;
    int last = 0;

    bool arrived() const { return cell == last; }
    int direction() const { return last > cell ? 1 : -1; }
    /// The share of the ray behind it when it leaves `cell`. Worked out afresh, so that no error builds up.
    double exit_share() const { return ((last > cell ? cell + 1 : cell) - origin) / span; }
};

}  // namespace

std::optional<RayHit> cast_ray(const SolidTest& solid, Vec2 from, Vec2 to) {
    const Point first = cell_of(from);
    const Point last = cell_of(to);
    if (solid(first)) return RayHit{first, from, {}};

    RayAxis x{from.x, to.x - from.x, first.x, last.x};
    RayAxis y{from.y, to.y - from.y, first.y, last.y};
    while (!x.arrived() || !y.arrived()) {
        const bool sideways = y.arrived() || (!x.arrived() && x.exit_share() < y.exit_share());
        RayAxis& axis = sideways ? x : y;
        const double share = axis.exit_share();
        const int direction = axis.direction();
        axis.cell += direction;

        const Point cell{x.cell, y.cell};
        if (solid(cell)) {
            return RayHit{cell, from + (to - from) * share, sideways ? Point{-direction, 0} : Point{0, -direction}};
        }
    }
    return std::nullopt;
}

}  // namespace tile2d
