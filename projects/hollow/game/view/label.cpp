#include "view/label.hpp"

#include <fmt/core.h>

#include <tile2d/render/font.hpp>
#include <tile2d/render/shapes.hpp>

namespace hollow {

void draw_label(tile2d::Framebuffer& frame, tile2d::Point at, const std::string& text, int scale) {
    const tile2d::Size size = tile2d::text_size(text, scale);
    fill_rect(frame, {at.x - 3, at.y - 3, size.width + 6, size.height + 6}, shadow_color);
    draw_text(frame, at, text, {240, 240, 232}, scale);
}

void draw_satchel(tile2d::Framebuffer& frame, const std::map<std::string, int>& satchel) {
    int y = 8;
    for (const auto& [name, count] : satchel) {
        const std::string line = fmt::format("{} {}", name, count);
        draw_label(frame, {frame.width() - 8 - tile2d::text_size(line).width, y}, line, 1);
        y += 11;
    }
}

}  // namespace hollow
