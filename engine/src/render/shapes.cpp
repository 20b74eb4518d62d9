#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <tile2d/render/shading.hpp>
#include <tile2d/render/shapes.hpp>

namespace tile2d {
namespace {

/// How many pixels a symmetric shape leaves out at each end of a row.
using RowInset = int (*)(Size size, int row);

int ellipse_inset(Size size, int row) {
    const double height = (2.0 * row + 1 - size.height) / size.height;
    return static_cast<int>(std::ceil(size.width * (1 - std::sqrt(1 - height * height)) / 2 - 0.5));
}

int diamond_inset(Size size, int row) {
    const std::int64_t from_middle = std::abs(2 * row + 1 - size.height);
    return static_cast<int>((from_middle * size.width + size.height - 1) / (2 * size.height));
}

void draw_rows(Framebuffer& target, Rect bounds, Color color, RowInset inset_of, bool filled) {
    const Rect visible = intersection(bounds, target.bounds());
    if (visible.empty()) return;
    const auto inset_or_all = [&](int row) {
        return row >= 0 && row < bounds.height ? inset_of(bounds.size(), row) : bounds.width;
    };
    for (int y = visible.y; y < visible.bottom(); ++y) {
        const int row = y - bounds.y;
        const int inset = inset_or_all(row);
        const int inner = filled ? bounds.width : std::max({inset + 1, inset_or_all(row - 1), inset_or_all(row + 1)});
        if (2 * inner >= bounds.width) {
            fill_rect(target, {bounds.x + inset, y, bounds.width - 2 * inset, 1}, color);
        } else {
            fill_rect(target, {bounds.x + inset, y, inner - inset, 1}, color);
            fill_rect(target, {bounds.right() - inner, y, inner - inset, 1}, color);
        }
    }
}

}  // namespace

void draw_pixel(Framebuffer& target, Point at, Color color) {
    if (target.contains(at)) target[at] = over(color, target[at]);
}

void fill_rect(Framebuffer& target, Rect area, Color color) {
    area = intersection(area, target.bounds());
    if (area.empty()) return;
    for (int y = area.y; y < area.bottom(); ++y) {
        const auto row = target.row(y).subspan(area.x, area.width);
        if (color.a == 255) {
            std::ranges::fill(row, color);
        } else {
            for (Color& below : row) below = over(color, below);
        }
    }
}

void draw_rect(Framebuffer& target, Rect area, Color color, int thickness) {
    if (2 * thickness >= std::min(area.width, area.height)) return fill_rect(target, area, color);
    const int between = area.height - 2 * thickness;
    fill_rect(target, {area.x, area.y, area.width, thickness}, color);
    fill_rect(target, {area.x, area.bottom() - thickness, area.width, thickness}, color);
    fill_rect(target, {area.x, area.y + thickness, thickness, between}, color);
    fill_rect(target, {area.right() - thickness, area.y + thickness, thickness, between}, color);
}

void draw_line(Framebuffer& target, Point from, Point to, Color color) {
    const bool steep = std::abs(to.y - from.y) > std::abs(to.x - from.x);
    if (steep) {
        from = {from.y, from.x};
        to = {to.y, to.x};
    }
    if (from.x > to.x) std::swap(from, to);
    const double slope = from.x == to.x ? 0 : static_cast<double>(to.y - from.y) / (to.x - from.x);
    // Only the visible stretch is walked, however long the line.
    const int last = std::min(to.x, (steep ? target.height() : target.width()) - 1);
    for (int along = std::max(from.x, 0); along <= last; ++along) {
        const int across = from.y + static_cast<int>(std::floor((along - from.x) * slope + 0.5));
        draw_pixel(target, steep ? Point{across, along} : Point{along, across}, color);
    }
}

void fill_ellipse(Framebuffer& target, Rect bounds, Color color) {
    draw_rows(target, bounds, color, ellipse_inset, true);
}

void draw_ellipse(Framebuffer& target, Rect bounds, Color color) {
    draw_rows(target, bounds, color, ellipse_inset, false);
}

void fill_disc(Framebuffer& target, Point centre, int radius, Color color) {
    fill_ellipse(target, {centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1}, color);
}

void fill_diamond(Framebuffer& target, Rect bounds, Color color) {
    draw_rows(target, bounds, color, diamond_inset, true);
}

void draw_diamond(Framebuffer& target, Rect bounds, Color color) {
    draw_rows(target, bounds, color, diamond_inset, false);
}

}  // namespace tile2d
