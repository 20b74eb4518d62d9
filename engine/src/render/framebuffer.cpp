#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <tile2d/render/framebuffer.hpp>

namespace tile2d {
namespace {

/// Writes `count` pixels, each of `source` `scale` times but the first only `first` times.
void stretch_row(Color* target, int count, const Color* source, int first, int scale) {
    Color* const end = target + count;
    target = std::fill_n(target, std::min(first, count), *source++);
    // Four at a time, of which the next pixel overwrites any too many.
    while (end - target >= scale + 3) {
        const std::array<Color, 4> four{*source, *source, *source, *source};
        for (int x = 0; x < scale; x += 4) std::memcpy(target + x, four.data(), sizeof four);
        target += scale;
        ++source;
    }
    while (target != end) target = std::fill_n(target, std::min<std::ptrdiff_t>(scale, end - target), *source++);
}

}  // namespace

void clear(Framebuffer& target, Color color) {
    if (target.bounds().empty()) return;
    std::ranges::fill(target.row(0), color);
    for (int y = 1; y < target.height(); ++y) std::copy_n(target.row(0).data(), target.width(), target.row(y).data());
}

void copy_scaled(Framebuffer& target, const Framebuffer& source, Point at, int scale) {
    const Rect area = intersection({at.x, at.y, source.width() * scale, source.height() * scale}, target.bounds());
    if (area.empty()) return;
    const int skipped = area.x - at.x;
    for (int y = area.y; y < area.bottom(); ++y) {
        Color* const row = &target[{area.x, y}];
        const Color* const from = &source[{skipped / scale, (y - at.y) / scale}];
        if (scale == 1) {
            std::copy_n(from, area.width, row);
        } else if (y == area.y || (y - at.y) % scale == 0) {
            stretch_row(row, area.width, from, scale - skipped % scale, scale);
        } else {
            std::copy_n(row - target.width(), area.width, row);
        }
    }
}

Framebuffer cropped(const Framebuffer& source, Rect area) {
    area = intersection(area, source.bounds());
    Framebuffer part(area.size());
    copy_scaled(part, source, {-area.x, -area.y});
    return part;
}

}  // namespace tile2d
