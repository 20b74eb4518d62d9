#include "model/world/world_camera.hpp"

#include <array>
#include <cmath>
#include <tile2d/content/world.hpp>

namespace tile2d::editor {
namespace {

constexpr std::array<double, 14> world_zooms{0.125, 0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48};

constexpr Vec2 upside_down(Vec2 place) { return {place.x, -place.y}; }

}  // namespace

WorldCamera::WorldCamera() : pan_zoom_(world_zooms, 2) {
    // Short of the end by more than any screen shows.
    constexpr double furthest = world_limits::coordinate - 200'000;
    pan_zoom_.confine({{-furthest, -furthest}, {furthest, furthest}});
}

void WorldCamera::resize(Size view) {
    pan_zoom_.resize(view);
    if (const auto framing = std::exchange(waiting_, std::nullopt)) frame(framing->first, framing->second);
}

WorldZoom WorldCamera::zoom() const {
    const double scale = pan_zoom_.zoom();
    return scale >= 1 ? WorldZoom{static_cast<int>(scale), 1} : WorldZoom{1, static_cast<int>(1 / scale)};
}

void WorldCamera::look_at(Point cell) { pan_zoom_.centre_on(upside_down(centre_of(cell))); }

void WorldCamera::frame(Rect area, double share) {
    if (view() == Size{}) waiting_ = {area, share};
    const Bounds bounds = bounds_of(area);
    pan_zoom_.fit(upside_down(bounds.centre()), pan_zoom_.zoom_to_fit(bounds.size() * (1 / share)));
}

Point WorldCamera::centre() const { return cell_of(upside_down(pan_zoom_.centre())); }

Point WorldCamera::cell_at(Vec2 screen) const { return cell_of(upside_down(pan_zoom_.to_content(screen))); }

Vec2 WorldCamera::screen_of(Point cell) const {
    const double scale = pan_zoom_.zoom();
    return pan_zoom_.origin() + upside_down({std::floor(cell.x * scale), std::floor(cell.y * scale)});
}

Rect WorldCamera::area() const {
    const Point low = cell_at({0, view().height + 0.0});
    const Point high = cell_at({view().width + 0.0, 0});
    return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

}  // namespace tile2d::editor
