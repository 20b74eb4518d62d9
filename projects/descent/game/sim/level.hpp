#pragma once

#include <string>
#include <tile2d/content/catalog.hpp>
#include <tile2d/core/vec2.hpp>
#include <tile2d/floor/floor.hpp>
#include <tile2d/map/tile_map.hpp>
#include <vector>

namespace descent {

using tile2d::Point;
using tile2d::Vec2;

struct Spawn {
    /// Index into Level::kinds.
    int kind = 0;
    Point cell;
    tile2d::EntitySource source = tile2d::EntitySource::spawn;
    /// For keys and gates.
    int lock = -1;
};

struct NamedArea {
    std::string name;
    tile2d::Rect area;
};

/// All that a raid starts from. It is laid out in full, so the simulation needs no random number.
struct Level {
    tile2d::TileMap map;
    Point start;
    Point exit;
    int depth = 1;
    std::vector<tile2d::Entity> kinds;
    std::vector<Spawn> spawns;
    std::vector<NamedArea> rooms;
};

Level level_of(const tile2d::Floor& floor);

}  // namespace descent
