#pragma once

#include <tile2d/render/framebuffer.hpp>

// Every shape is clipped to the target and blended by the alpha of its colour. No pixel is blended twice.
namespace tile2d {

void draw_pixel(Framebuffer& target, Point at, Color color);
void fill_rect(Framebuffer& target, Rect area, Color color);
/// A frame just inside `area`.
void draw_rect(Framebuffer& target, Rect area, Color color, int thickness = 1);
/// Both ends included.
void draw_line(Framebuffer& target, Point from, Point to, Color color);
void fill_ellipse(Framebuffer& target, Rect bounds, Color color);
void draw_ellipse(Framebuffer& target, Rect bounds, Color color);
/// 2 * radius + 1 pixels across.
void fill_disc(Framebuffer& target, Point centre, int radius, Color color);
/// Diamonds twice as wide as high fit together with no gap and no overlap.
void fill_diamond(Framebuffer& target, Rect bounds, Color color);
void draw_diamond(Framebuffer& target, Rect bounds, Color color);

}  // namespace tile2d
