#pragma once

#include "view/stage.hpp"

namespace descent {

/// What has been explored round the leader, turned as the view is. `scale` is pixels of the stage to one of the map.
void draw_minimap(Framebuffer& frame, tile2d::Rect area, int scale, const Raid& raid, const Stage& stage);

}  // namespace descent
