#pragma once

#include <span>

#include "sim/raid.hpp"

namespace descent {

struct Glow {
    Vec2 position;
    double reach = 0;
    /// The light that it adds at its centre.
    int strength = 0;
};

/// What the squad sees now, what it remembers, and the light on each cell.
class Fog {
public:
    Fog() = default;
    explicit Fog(const Raid& raid);

    /// Once a tick: light fades in and out.
    void update(const Raid& raid, std::span<const Glow> glows);

    bool in_sight(Point cell) const { return in_sight_.test(cell); }
    bool explored(Point cell) const { return explored_.test(cell); }
    const tile2d::Grid<std::uint8_t>& light() const { return light_; }

private:
    void look(const Raid& raid, Vec2 eye);
    void reveal(Point cell);
    /// The percent of its light that a cell shows. It goes by the floor around, which softens the edges of shadows.
    int exposure(const Raid& raid, Point cell) const;

    tile2d::BitGrid in_sight_;
    tile2d::BitGrid explored_;
    tile2d::Grid<std::uint8_t> light_;
    /// The cells that the last update covered.
    tile2d::Rect updated_;
};

}  // namespace descent
