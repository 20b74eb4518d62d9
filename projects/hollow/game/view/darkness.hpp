#pragma once

#include <tile2d/render/framebuffer.hpp>

#include "sim/expedition.hpp"

namespace hollow {

/// Dims the picture of the cells in `area` where neither the sky, a lamp nor the explorer's lantern reaches.
/// `corner` is the pixel of the area's top left corner.
void draw_darkness(tile2d::Framebuffer& frame, Expedition& expedition, tile2d::Rect area, Point corner);

}  // namespace hollow
