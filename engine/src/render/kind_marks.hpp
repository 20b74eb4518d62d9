#pragma once

#include <tile2d/content/tile_kinds.hpp>
#include <tile2d/render/shading.hpp>
#include <tile2d/render/shapes.hpp>

namespace tile2d {

/// Draws a ladder, a platform or a hazard from the side, in a cell that has no art. False for the other moves.
inline bool draw_from_the_side(Framebuffer& target, Rect cell, Move move, Color color) {
    const int thick = std::max(1, cell.width / 8);
    if (move == Move::platform) {
        fill_rect(target, {cell.x, cell.y, cell.width, 2 * thick}, color);
    } else if (move == Move::ladder) {
        for (const int x : {cell.x + thick, cell.right() - 2 * thick})
            fill_rect(target, {x, cell.y, thick, cell.height}, color);
        for (const int y : {cell.height / 4, cell.height * 3 / 4})
            fill_rect(target, {cell.x + thick, cell.y + y, cell.width - 2 * thick, thick}, color);
    } else if (move == Move::hazard) {
        const int base = std::max(2, cell.width / 2);
        for (int x = 0; x < cell.width; ++x) {
            const int height = (base - std::abs(2 * (x % base) + 1 - base)) * cell.height * 3 / (4 * base);
            fill_rect(target, {cell.x + x, cell.bottom() - height, 1, height}, color);
        }
    }
    return move != Move::wall && move != Move::floor;
}

}  // namespace tile2d
