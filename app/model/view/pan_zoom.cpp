#include "model/view/pan_zoom.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace tile2d::editor {

Bounds bounds_of(Rect area) { return {{1.0 * area.x, 1.0 * area.y}, {1.0 * area.right(), 1.0 * area.bottom()}}; }

Vec2 PanZoom::origin() const { return {std::floor(origin_.x + 0.5), std::floor(origin_.y + 0.5)}; }

Vec2 PanZoom::to_content(Vec2 screen) const { return {(screen.x - origin_.x) / zoom_, (screen.y - origin_.y) / zoom_}; }

void PanZoom::resize(Size viewport) {
    const Vec2 before = middle();
    viewport_ = viewport;
    origin_ = origin_ + (middle() - before);
}

void PanZoom::confine(const Bounds& limits) {
    limits_ = limits;
    move_origin(origin_);
}

double PanZoom::zoom_to_fit(Vec2 content, double margin) const {
    double best = zooms_.front();
    for (const double zoom : zooms_) {
        if (content.x * zoom + 2 * margin <= viewport_.width && content.y * zoom + 2 * margin <= viewport_.height) {
            best = zoom;
        }
    }
    return best;
}

void PanZoom::fit(Vec2 centre, double zoom) {
    zoom_ = zoom;
    centre_on(centre);
    fitted_ = true;
}

void PanZoom::pan(Vec2 pixels) {
    if (pixels == Vec2{}) return;
    move_origin(origin_ + pixels);
    fitted_ = false;
}

void PanZoom::zoom_by(int steps, Vec2 about) {
    if (steps == 0) return;
    // From between two steps, either neighbour is one step away.
    const std::ptrdiff_t from = steps > 0 ? std::ranges::upper_bound(zooms_, zoom_) - zooms_.begin() - 1
                                          : std::ranges::lower_bound(zooms_, zoom_) - zooms_.begin();
    const double next = zooms_[std::clamp<std::ptrdiff_t>(from + steps, 0, std::ssize(zooms_) - 1)];
    const Vec2 held = to_content(about);
    zoom_ = steps > 0 ? std::max(next, zoom_) : std::min(next, zoom_);
    move_origin(about - held * zoom_);
    fitted_ = false;
}

void PanZoom::centre_on(Vec2 content) {
    move_origin(middle() - content * zoom_);
    fitted_ = false;
}

void PanZoom::move_origin(Vec2 origin) {
    origin_ = origin;
    if (!limits_) return;
    const Vec2 least = middle() - limits_->max * zoom_;
    const Vec2 most = middle() - limits_->min * zoom_;
    origin_ = {std::clamp(origin.x, least.x, most.x), std::clamp(origin.y, least.y, most.y)};
}

int WheelSteps::add(float turn) {
    rest_ += turn;
    const int steps = static_cast<int>(rest_);
    rest_ -= static_cast<float>(steps);
    return steps;
}

}  // namespace tile2d::editor
