#pragma once

#include <string>
#include <tile2d/core/random.hpp>
#include <tile2d/render/camera.hpp>
#include <tile2d/render/sprite.hpp>
#include <vector>

#include "sim/raid.hpp"
#include "view/fog.hpp"
#include "view/screen.hpp"

namespace descent {

struct Stain {
    Vec2 position;
    tile2d::Sprite sprite;
};

/// Sparks, flashes, stains and floating words, made from a raid's events. None of it feeds back into the raid.
class Effects {
public:
    explicit Effects(tile2d::Projection projection) : projection_(projection) {}

    /// Once a tick.
    void update(const Raid& raid);
    void draw(Framebuffer& frame, const tile2d::Camera& camera, const Fog& fog) const;

    std::vector<Glow> glows() const;
    const std::vector<Stain>& stains() const { return stains_; }
    /// How far the picture is thrown, in pixels.
    Point shake() const;

private:
    struct Spark {
        Vec2 position;
        /// Tiles and pixels a tick.
        Vec2 velocity;
        double height = 0;
        double climb = 0;
        Color color;
        int ticks_left = 0;
    };
    /// A burst of light, seen as a disc in the air or a ring on the floor.
    struct Flash {
        Vec2 position;
        double radius = 0;
        Color color;
        bool ring = false;
        int ticks = 0;
        int ticks_left = ticks;
    };
    struct Caption {
        Vec2 position;
        std::string text;
        Color color;
        int ticks_left = 0;
        int line = 0;
    };

    void add_caption(Vec2 position, const std::string& text);
    void show(const Raid& raid, const Event& event);
    void scatter(const Event& event, int count, double speed, Color color);
    void leave_stain(Vec2 position, double radius, Color color);
    /// From -1 to 1.
    double roll();

    tile2d::Projection projection_;
    std::vector<Spark> sparks_;
    std::vector<Flash> flashes_;
    std::vector<Caption> captions_;
    std::vector<Stain> stains_;
    int shake_ticks_ = 0;
    tile2d::Dice dice_{0};
};

}  // namespace descent
