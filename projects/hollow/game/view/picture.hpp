#pragma once

#include <tile2d/render/sprite_library.hpp>
#include <tile2d/world/picture.hpp>

#include "sim/expedition.hpp"

namespace hollow {

inline constexpr tile2d::Size screen_size{640, 360};

/// Draws an expedition with the explorer in the middle of the screen.
class Picture {
public:
    Picture(const Expedition& expedition, tile2d::SpriteLibrary sprites);

    /// Once a tick: the camera eases after the explorer.
    void follow(const Explorer& explorer);
    /// The place in the world under a pixel of the screen.
    Vec2 place_at(Point pixel) const;
    void draw(tile2d::Framebuffer& frame, Expedition& expedition) const;

private:
    Point pixel_of(Vec2 place) const;
    /// The top left corner of `cells`.
    Point corner_of(tile2d::Rect cells) const;
    void draw_explorer(tile2d::Framebuffer& frame, const Expedition& expedition) const;
    void draw_digging(tile2d::Framebuffer& frame, const Digging& digging) const;

    tile2d::SpriteLibrary sprites_;
    tile2d::WorldPainter painter_;
    Vec2 camera_;
};

}  // namespace hollow
