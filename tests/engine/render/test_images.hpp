#pragma once

#include <rapidcheck.h>

#include <algorithm>
#include <string>
#include <tile2d/render/sprite.hpp>
#include <vector>

namespace tile2d::test {

inline constexpr Color red{255, 0, 0};
inline constexpr Color green{0, 255, 0};
inline constexpr Color blue{0, 0, 255};

using Rows = std::vector<std::string>;

/// `r`, `g` and `b`; anything else is transparent.
inline Framebuffer image_of(const Rows& rows) {
    Framebuffer image({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
    for_each_cell(image.bounds(), [&](Point at) {
        const char letter = rows[at.y][at.x];
        image[at] = letter == 'r' ? red : letter == 'g' ? green : letter == 'b' ? blue : transparent;
    });
    return image;
}

inline Rows rows_of(const Framebuffer& image) {
    Rows rows(image.height());
    for_each_cell(image.bounds(), [&](Point at) {
        const Color color = image[at];
        rows[at.y] += color == red ? 'r' : color == green ? 'g' : color == blue ? 'b' : color.a == 0 ? '.' : '?';
    });
    return rows;
}

inline int count_of(const Framebuffer& image, Color color) {
    return static_cast<int>(std::ranges::count(image.cells(), color));
}

/// Inside a property: both ends included, and the whole range from the first case on.
inline int any_int(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

inline Point any_point(int least, int most) { return {any_int(least, most), any_int(least, most)}; }

}  // namespace tile2d::test
