#include "model/world/world_camera.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tile2d/content/world.hpp>

namespace tile2d::editor {
namespace {

constexpr std::array<WorldZoom, 14> world_zooms{{{1, 8},
                                                 {1, 4},
                                                 {1, 2},
                                                 {1, 1},
                                                 {2, 1},
                                                 {3, 1},
                                                 {4, 1},
                                                 {6, 1},
                                                 {8, 1},
                                                 {12, 1},
                                                 {16, 1},
                                                 {24, 1},
                                                 {32, 1},
                                                 {48, 1}}};

Point cell_of(Spot spot) { return {static_cast<int>(std::floor(spot.x)), static_cast<int>(std::floor(spot.y))}; }

}  // namespace

void WorldCamera::resize(Size view) {
    view_ = view;
    if (const auto framing = std::exchange(waiting_, std::nullopt)) frame(framing->first, framing->second);
}

WorldZoom WorldCamera::zoom() const { return world_zooms[level_]; }

void WorldCamera::zoom_by(int steps, Spot about) {
    const Spot before = world_of(about);
    level_ = std::clamp(level_ + steps, 0, static_cast<int>(world_zooms.size()) - 1);
    const Spot after = world_of(about);
    move_to({centre_.x + before.x - after.x, centre_.y + before.y - after.y});
}

void WorldCamera::pan(Spot pixels) {
    move_to({centre_.x - pixels.x / zoom().scale(), centre_.y + pixels.y / zoom().scale()});
}

void WorldCamera::look_at(Point cell) { move_to({cell.x + 0.5, cell.y + 0.5}); }

void WorldCamera::frame(Rect area, double share) {
    if (view_ == no_view) waiting_ = {area, share};
    const double most = share * std::min(view_.width / (area.width + 0.0), view_.height / (area.height + 0.0));
    level_ = 0;
    while (level_ + 1 < std::ssize(world_zooms) && world_zooms[level_ + 1].scale() <= most) ++level_;
    move_to({area.x + area.width / 2.0, area.y + area.height / 2.0});
}

Point WorldCamera::centre() const { return cell_of(centre_); }

Point WorldCamera::cell_at(Spot screen) const { return cell_of(world_of(screen)); }

Spot WorldCamera::screen_of(Point cell) const {
    // The origin is rounded, not each place, so that neighbouring chunks meet exactly.
    const double scale = zoom().scale();
    return {std::floor(cell.x * scale) + std::round(view_.width / 2.0 - centre_.x * scale),
            std::round(view_.height / 2.0 + centre_.y * scale) - std::floor(cell.y * scale)};
}

Rect WorldCamera::area() const {
    const Point low = cell_at({0, view_.height + 0.0});
    const Point high = cell_at({view_.width + 0.0, 0});
    return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

void WorldCamera::move_to(Spot centre) {
    // Short of the end by more than any screen shows.
    constexpr double furthest = world_limits::coordinate - 200'000;
    centre_ = {std::clamp(centre.x, -furthest, furthest), std::clamp(centre.y, -furthest, furthest)};
}

Spot WorldCamera::world_of(Spot screen) const {
    return {centre_.x + (screen.x - view_.width / 2.0) / zoom().scale(),
            centre_.y - (screen.y - view_.height / 2.0) / zoom().scale()};
}

}  // namespace tile2d::editor
