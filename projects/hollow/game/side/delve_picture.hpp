#pragma once

#include <tile2d/look/looks.hpp>
#include <tile2d/render/dressing.hpp>
#include <tile2d/render/scene.hpp>

#include "side/delve.hpp"

namespace hollow::side {

inline constexpr tile2d::Size frame_size{480, 270};

/// Draws one floor in its project's art, with the explorer near the middle of the screen.
class DelvePicture {
public:
    DelvePicture(const Delve& delve, tile2d::Art art, const tile2d::Looks& looks);

    /// Once a tick: the camera eases after the explorer, and stays inside the floor.
    void follow(const Body& body);
    void draw(tile2d::Framebuffer& frame, const Delve& delve, bool with_map);

private:
    tile2d::Figure explorer(const Delve& delve) const;
    void draw_map(tile2d::Framebuffer& frame, const Delve& delve) const;

    tile2d::Art art_;
    tile2d::TileMap map_;
    tile2d::Grid<tile2d::KindIndex> kinds_;
    tile2d::Dressing dressing_;
    tile2d::Camera camera_;
    tile2d::SceneRenderer renderer_;
    double eye_level_;
};

}  // namespace hollow::side
