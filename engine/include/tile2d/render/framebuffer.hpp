#pragma once

#include <tile2d/core/color.hpp>
#include <tile2d/core/grid.hpp>

namespace tile2d {

/// RGBA8 pixels, top row first, with no padding: `cells().data()` can go to a texture as it is.
using Framebuffer = Grid<Color>;

inline constexpr Color transparent{0, 0, 0, 0};

void clear(Framebuffer& target, Color color);

/// Replaces pixels, alpha too, with those of `source`, each `scale` pixels wide and high. Clipped.
void copy_scaled(Framebuffer& target, const Framebuffer& source, Point at, int scale = 1);

/// The part of `source` inside `area`.
Framebuffer cropped(const Framebuffer& source, Rect area);

}  // namespace tile2d
