#include <algorithm>
#include <cmath>
#include <tile2d/render/camera.hpp>

#include "render/pixel_math.hpp"

namespace tile2d {
namespace {

// Without 1.5, a room that just misses 2 would fill only a quarter of its canvas.
constexpr std::array<double, 13> zoom_steps{0.25, 0.5, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 12, 16};

Point middle_of(Size size) { return {size.width / 2, size.height / 2}; }

/// The art pixel under the middle of a screen pixel, `distance` screen pixels from the origin.
int art_pixel(int distance, double zoom) { return static_cast<int>(std::floor((distance + 0.5) / zoom)); }

}  // namespace

Camera::Camera(Projection projection, Size viewport)
    : projection_(projection), viewport_(viewport), origin_(middle_of(viewport)) {}

std::span<const double> Camera::zooms() { return zoom_steps; }

void Camera::place(double zoom, Point origin) {
    zoom_ = zoom;
    origin_ = origin;
}

void Camera::resize(Size viewport) {
    pan(middle_of(viewport) - middle_of(viewport_));
    viewport_ = viewport;
}

void Camera::fit(Rect cells, int margin) {
    const Rect floor = projection_.bounds(cells);
    const int rise = projection_.rise(projection_.wall_height());
    zoom_ = zoom_steps.front();
    for (const double zoom : zoom_steps) {
        if (floor.width * zoom + 2 * margin <= viewport_.width &&
            (floor.height + rise) * zoom + 2 * margin <= viewport_.height) {
            zoom_ = zoom;
        }
    }
    const Vec2 middle{floor.x + floor.width / 2.0, floor.y + (floor.height - rise) / 2.0};
    origin_ = middle_of(viewport_) - pixel::nearest(middle * zoom_);
}

void Camera::centre_on(Vec2 position) { pan(middle_of(viewport_) - to_screen(position)); }

void Camera::pan(Point pixels) { origin_ = origin_ + pixels; }

void Camera::zoom_by(int steps, Point anchor) {
    const auto current = std::ranges::find(zoom_steps, zoom_) - zoom_steps.begin();
    const double zoom = zoom_steps[std::clamp<std::ptrdiff_t>(current + steps, 0, std::ssize(zoom_steps) - 1)];
    origin_ = anchor - pixel::nearest(pixel::to_vec2(anchor - origin_) * (zoom / zoom_));
    zoom_ = zoom;
}

Point Camera::to_screen(Vec2 position) const {
    return origin_ + pixel::nearest(projection_.to_pixels(position) * zoom_);
}

Vec2 Camera::to_position(Point screen) const {
    return projection_.to_position((pixel::to_vec2(screen - origin_) + Vec2{0.5, 0.5}) * (1 / zoom_));
}

Point Camera::cell_at(Point screen) const {
    return projection_.cell_at({art_pixel(screen.x - origin_.x, zoom_), art_pixel(screen.y - origin_.y, zoom_)});
}

std::array<Point, 4> Camera::corners(Rect cells) const {
    const auto corner = [&](int x, int y) { return to_screen(pixel::to_vec2({x, y})); };
    return {corner(cells.x, cells.y), corner(cells.right(), cells.y), corner(cells.right(), cells.bottom()),
            corner(cells.x, cells.bottom())};
}

Rect Camera::visible_pixels() const {
    const auto down = [&](int distance) { return static_cast<int>(std::floor(distance / zoom_)); };
    const Point first{down(-origin_.x), down(-origin_.y)};
    const Point end{-down(origin_.x - viewport_.width), -down(origin_.y - viewport_.height)};
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

}  // namespace tile2d
