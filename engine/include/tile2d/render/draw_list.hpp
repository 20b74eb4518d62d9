#pragma once

#include <tile2d/render/sprite.hpp>
#include <vector>

namespace tile2d {

/// Sprites gathered in any order and drawn back to front. Those of equal depth keep the order in which they came.
class DrawList {
public:
    /// `sprite` must live until flush().
    void add(double depth, const Sprite& sprite, Point at, const BlitStyle& style = {});
    /// Draws and forgets them.
    void flush(Framebuffer& target);

private:
    struct Item {
        double depth = 0;
        const Sprite* sprite = nullptr;
        Point at;
        BlitStyle style;
    };

    std::vector<Item> items_;
};

}  // namespace tile2d
