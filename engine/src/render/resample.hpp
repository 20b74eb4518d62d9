#pragma once

#include <tile2d/render/framebuffer.hpp>

// The zooms that are no whole number.
namespace tile2d {

/// Each pixel of the target, from row `first_row` on, becomes the mean of a square of `source`.
void shrink_into(Framebuffer& target, int first_row, const Framebuffer& source, int by);

/// Each two pixels of `source`, across and down, become three: themselves, and their mean between them.
void enlarge_by_half(Framebuffer& target, const Framebuffer& source, Point at);

}  // namespace tile2d
