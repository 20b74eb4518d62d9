#pragma once

#include <optional>
#include <string>
#include <tile2d/content/catalog.hpp>
#include <tile2d/core/vec2.hpp>
#include <tile2d/floor/floor.hpp>
#include <tile2d/map/tile_map.hpp>
#include <tile2d/render/framebuffer.hpp>
#include <vector>

namespace descent {

using tile2d::Point;
using tile2d::Vec2;

constexpr Vec2 to_vector(Point step) { return {static_cast<double>(step.x), static_cast<double>(step.y)}; }

/// The fields of a spawn point that mean something to this game.
struct Cues {
    /// Indexes into Level::kinds.
    std::vector<int> contents;
    /// Indexes into Level::spawns.
    std::vector<int> opens;
    /// 0 is there from the start.
    int wave = 0;
    bool shuts = true;
    bool alert = false;
    std::optional<tile2d::Side> facing;
    std::optional<Point> patrol;
    std::string message;
    int price = 0;
    double reach = 4;
    tile2d::Color glow = tile2d::transparent;
};

struct Spawn {
    /// Index into Level::kinds.
    int kind = 0;
    Point cell;
    tile2d::EntitySource source = tile2d::EntitySource::spawn;
    /// For keys and gates.
    int lock = -1;
    /// Index into Level::rooms.
    int room = -1;
    tile2d::Size size{1, 1};
    Cues cues;

    tile2d::Rect area() const { return {cell.x, cell.y, size.width, size.height}; }
};

struct NamedArea {
    std::string name;
    tile2d::Rect area;
    /// The cells of its open doors.
    std::vector<Point> doorways;
};

/// A doorway that lets through in one direction only.
struct OneWay {
    tile2d::Rect door;
    /// A step in that direction.
    Point forward;
};

/// All that a raid starts from. It is laid out in full, so the simulation needs no random number.
struct Level {
    /// A hazard is a wall here, which keeps walkers out of it.
    tile2d::TileMap map;
    Point start;
    Point exit;
    int depth = 1;
    std::vector<tile2d::Entity> kinds;
    std::vector<Spawn> spawns;
    std::vector<NamedArea> rooms;
    /// Shots and sight cross them.
    tile2d::BitGrid hazards;
    /// The share of their speed that walkers keep on each cell.
    tile2d::Grid<double> pace;
    /// For each cell an index into `rooms`, or -1.
    tile2d::Grid<int> room_indexes;
    std::vector<OneWay> one_ways;

    bool wall(Point cell) const { return map.solid(cell) && !hazards.test(cell); }
    int room_at(Point cell) const { return room_indexes.value_or(cell, -1); }
    /// Null for any other cell.
    const OneWay* one_way_at(Point cell) const;
};

Level level_of(const tile2d::Floor& floor);

}  // namespace descent
