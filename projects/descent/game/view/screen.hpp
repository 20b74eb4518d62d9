#pragma once

#include <cstdint>
#include <string_view>
#include <tile2d/render/framebuffer.hpp>
#include <tile2d/render/projection.hpp>

// What all parts of the picture share.
namespace descent {

using tile2d::Color;
using tile2d::Framebuffer;

inline constexpr tile2d::Size screen_size{480, 270};
inline constexpr tile2d::Point screen_centre{screen_size.width / 2, screen_size.height / 2};

/// Shots fly this many pixels above the floor.
inline int gun_height(const tile2d::Projection& projection) { return projection.tile_size().width / 3; }

namespace ink {
inline constexpr Color night{7, 8, 13};
inline constexpr Color panel{12, 14, 22, 205};
inline constexpr Color edge{58, 66, 88};
inline constexpr Color muted{140, 150, 174};
inline constexpr Color white{240, 242, 248};
inline constexpr Color gold{255, 208, 96};
inline constexpr Color fire{255, 138, 48};
inline constexpr Color red{236, 72, 72};
inline constexpr Color green{104, 224, 128};
inline constexpr Color blue{104, 196, 255};
}  // namespace ink

enum class Align : std::uint8_t { left, centre, right };

/// Text with a shadow. `at` is on its top edge.
void write(Framebuffer& frame, tile2d::Point at, std::string_view text, Color color, Align align = Align::left,
           int scale = 1);

/// Filled by `value` out of `most`; any value above 0 shows.
void draw_bar(Framebuffer& frame, tile2d::Rect area, int value, int most, Color color);

void draw_panel(Framebuffer& frame, tile2d::Rect area);

}  // namespace descent
