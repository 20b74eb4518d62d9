#pragma once

#include <map>
#include <optional>
#include <string>
#include <tile2d/content/catalog.hpp>
#include <tile2d/core/vec2.hpp>

#include "sim/terrain.hpp"

// Lengths are cells, speeds are cells a second, and y points up.
namespace hollow {

using tile2d::Vec2;

inline constexpr int ticks_per_second = 60;
inline constexpr int ticks_to_dig = 14;
inline constexpr Vec2 body_size{0.6, 0.9};

struct Orders {
    /// -1 left, 1 right.
    int walk = 0;
    /// Held: it jumps higher, swims up, and climbs a wall that the explorer walks into.
    bool jump = false;
    /// The direction to dig in, from the explorer's middle.
    std::optional<Vec2> dig;
};

struct Explorer {
    /// Between the feet.
    Vec2 position;
    Vec2 velocity;
    bool grounded = false;
    bool faces_left = false;

    Vec2 middle() const { return position + Vec2{0, body_size.y / 2}; }
};

struct Digging {
    Point cell;
    int ticks = 0;
};

/// The whole state of play.
struct Expedition {
    Terrain terrain;
    tile2d::Catalog catalog;
    Explorer explorer;
    std::optional<Digging> digging;
    /// Counts of what was dug and found, by name.
    std::map<std::string, int> satchel;
    int tick = 0;
};

/// On the surface at x = 0, or in the open place nearest `at`. In solid rock a hole is dug.
Expedition begin_expedition(Terrain terrain, tile2d::Catalog catalog, std::optional<Point> at = {});

/// One fixed step.
void advance(Expedition& expedition, const Orders& orders);

/// Whether a body with its feet at `position` is clear of solid cells.
bool fits(Terrain& terrain, Vec2 position);

}  // namespace hollow
