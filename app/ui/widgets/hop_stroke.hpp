#pragma once

#include <imgui.h>

#include <functional>
#include <tile2d/content/move_map.hpp>
#include <tile2d/core/vec2.hpp>

namespace tile2d::editor {

/// A move of the side view: a jump as a yellow arc, any other as a green line. `to_screen` takes a place in cells.
void draw_hop(const Hop& hop, const std::function<ImVec2(Vec2)>& to_screen);

}  // namespace tile2d::editor
