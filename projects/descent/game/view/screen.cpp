#include "view/screen.hpp"

#include <tile2d/render/font.hpp>
#include <tile2d/render/shading.hpp>
#include <tile2d/render/shapes.hpp>

namespace descent {

void write(Framebuffer& frame, tile2d::Point at, std::string_view text, Color color, Align align, int scale) {
    at.x -= tile2d::text_size(text, scale).width * static_cast<int>(align) / 2;
    draw_text(frame, at + tile2d::Point{1, 1}, text, with_alpha(ink::night, color.a), scale);
    draw_text(frame, at, text, color, scale);
}

void draw_bar(Framebuffer& frame, tile2d::Rect area, int value, int most, Color color) {
    fill_rect(frame, {area.x - 1, area.y - 1, area.width + 2, area.height + 2}, ink::night);
    fill_rect(frame, area, shaded(color, 22));
    area.width = (area.width * value + most - 1) / most;
    fill_rect(frame, area, color);
    if (area.height > 2) fill_rect(frame, {area.x, area.y + area.height - 1, area.width, 1}, shaded(color, 70));
}

void draw_panel(Framebuffer& frame, tile2d::Rect area) {
    fill_rect(frame, area, ink::panel);
    draw_rect(frame, area, ink::edge);
}

}  // namespace descent
