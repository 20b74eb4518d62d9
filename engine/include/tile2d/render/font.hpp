#pragma once

#include <string_view>
#include <tile2d/render/framebuffer.hpp>

namespace tile2d {

/// A glyph is 3x5 pixels. This is that and the gap to the next column and line.
inline constexpr Size glyph_cell{4, 6};

/// Printable ASCII, small letters as capitals; `\n` starts a line and any other character is a box.
/// `at` is the top left corner.
void draw_text(Framebuffer& target, Point at, std::string_view text, Color color, int scale = 1);

/// The pixels that draw_text() spans, with no gap after the last column or line.
Size text_size(std::string_view text, int scale = 1);

}  // namespace tile2d
