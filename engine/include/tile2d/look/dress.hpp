#pragma once

#include <cstdint>
#include <tile2d/content/pose.hpp>
#include <tile2d/core/random.hpp>
#include <tile2d/look/looks.hpp>
#include <tile2d/render/dressing.hpp>
#include <vector>

// Works out art. A tile depends on the seed, the depth, its rule's key and the cells near it, and on nothing else.
namespace tile2d {

struct Floor;
class WorldGenerator;
struct WorldOptions;

/// A room whose painted layers lie on a map.
struct PaintedRoom {
    /// Must outlive the call that takes it.
    const Room* room = nullptr;
    /// Of its top left cell, as posed.
    Point origin;
    Pose pose;
    int theme = 0;
};

/// What art is worked out from.
struct BareMap {
    Grid<KindIndex> kinds;
    /// The size of `kinds`. A cell whose theme has no look gets no tile from a rule.
    Grid<std::uint8_t> themes;
    std::vector<PaintedRoom> rooms;
    Seed seed = default_seed;
    int depth = 1;
    /// What rolls, noise and modulos take cell 0,0 to be.
    Point origin;
};

/// As one of BareMap::themes: a cell that is no part of the map.
inline constexpr std::uint8_t no_theme = 255;

/// It points into `floor`.
BareMap bare_map(const Floor& floor);

/// A room by itself and as drawn, for a canvas: a `vary` cell has its heaviest choice. It points into `room`.
BareMap bare_map(const Room& room, const TileKinds& kinds, Pose pose = {});

Dressing dress(const Looks& looks, const BareMap& map);
Dressing dress(const Looks& looks, const Floor& floor);

/// The tiles whose cells lie in `area` of the world, by the look that `world.json` names. Any way of cutting a world
/// into areas gives the same tiles. Throws std::invalid_argument for an area that has a region_fault().
Dressing dress(const Looks& looks, const WorldGenerator& world, Seed seed, Rect area, const WorldOptions& options);

/// The same with the tiles round `area` whose pixels reach into it, for a picture of it alone.
Dressing dress_for_picture(const Looks& looks, const WorldGenerator& world, Seed seed, Rect area,
                           const WorldOptions& options);

}  // namespace tile2d
