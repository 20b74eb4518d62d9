#pragma once

#include <tile2d/look/looks.hpp>
#include <tile2d/render/dressing.hpp>
#include <tile2d/render/scene.hpp>

#include "sim/raid.hpp"
#include "view/effects.hpp"
#include "view/fog.hpp"

namespace descent {

/// The picture of one raid, less the HUD.
class Stage {
public:
    Stage(const Raid& raid, const tile2d::Floor& floor, tile2d::Art art, const tile2d::Looks& looks);

    /// Once a tick. The view leans towards `pointer`.
    void update(const Raid& raid, Point pointer);
    void draw(Framebuffer& frame, const Raid& raid);

    const tile2d::Art& art() const { return art_; }
    const tile2d::Camera& camera() const { return camera_; }
    const Fog& fog() const { return fog_; }

private:
    void draw_shots(Framebuffer& frame, const Raid& raid) const;
    void draw_prices(Framebuffer& frame, const Raid& raid) const;
    void draw_health_bars(Framebuffer& frame, const Raid& raid) const;

    tile2d::Art art_;
    std::vector<tile2d::Theme> themes_;
    tile2d::Grid<tile2d::KindIndex> kinds_;
    tile2d::Dressing dressing_;
    /// The markers that are lights.
    std::vector<Spawn> lights_;
    tile2d::Camera camera_;
    tile2d::SceneRenderer renderer_;
    Fog fog_;
    Effects effects_;
    /// In pixels.
    Vec2 lean_;
};

}  // namespace descent
