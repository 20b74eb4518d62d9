#pragma once

#include <map>
#include <string>
#include <tile2d/render/framebuffer.hpp>

namespace hollow {

inline constexpr tile2d::Color shadow_color{6, 6, 12, 170};

/// Text on a dark plate.
void draw_label(tile2d::Framebuffer& frame, tile2d::Point at, const std::string& text, int scale);

/// The counts by name, in the top right corner.
void draw_satchel(tile2d::Framebuffer& frame, const std::map<std::string, int>& satchel);

}  // namespace hollow
