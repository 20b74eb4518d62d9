#pragma once

#include <tile2d/render/scene.hpp>

namespace tile2d {

/// A ball of the figure's colour and radius.
Sprite stand_in_for(const Figure& figure, const Projection& projection);

/// `at` is where the figure's position lies on the target.
void draw_shadow(Framebuffer& target, const Figure& figure, const Projection& projection, Point at);

}  // namespace tile2d
