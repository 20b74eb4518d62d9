#pragma once

#include <cstdint>
#include <string_view>
#include <tile2d/content/pose.hpp>
#include <tile2d/core/bit_grid.hpp>
#include <tile2d/core/random.hpp>
#include <tile2d/floor/floor_content.hpp>
#include <tile2d/map/tile_map.hpp>
#include <vector>

namespace tile2d {

struct PlacedRoom {
    /// Index into FloorContent::rooms().
    int room = 0;
    /// On the grid only.
    Point slot;
    /// As placed, walls included.
    Rect area;
    Pose pose;
    /// The index in FloorSettings::rules of the rule that placed it, or -1.
    int rule = -1;
    /// The index in Flow::nodes of its node, or -1 on the grid.
    int node = -1;
    /// Which of its node's rooms it is, from 0.
    int ordinal = 0;

    friend bool operator==(const PlacedRoom&, const PlacedRoom&) = default;
};

struct Corridor {
    /// Indexes into Floor::rooms. On the grid `from` is west or north of `to`; in a flow it runs as its link does.
    int from = 0;
    int to = 0;
    /// The number of the lock that bars it, or -1. See lock_of().
    int lock = -1;
    /// The index in Flow::links of its link; -1 on the grid and between the rooms of one node.
    int link = -1;
    /// The opened cells on the border of each room.
    Rect from_door;
    Rect to_door;
    /// The cells between the two doors, on the shortest walk.
    int length = 0;
    bool one_way = false;

    friend bool operator==(const Corridor&, const Corridor&) = default;
};

enum class EntitySource : std::uint8_t { spawn, loot, key, lock, fill, piece };

/// The enumerator's name.
std::string_view to_string(EntitySource source);

struct PlacedEntity {
    /// Index into FloorContent::entities().
    int entity = 0;
    Point cell;
    EntitySource source = EntitySource::spawn;
    /// For keys and doors the number of their lock, else -1.
    int lock = -1;
    /// Index into Floor::rooms.
    int room = 0;
    /// The index in Room::spawns of the point that gave it, or -1.
    int point = -1;
    /// As posed. `cell` is its top left cell.
    Size size{1, 1};

    Rect area() const { return {cell.x, cell.y, size.width, size.height}; }

    friend bool operator==(const PlacedEntity&, const PlacedEntity&) = default;
};

struct UnreachablePoint {
    /// Index into Floor::rooms.
    int room = 0;
    Point cell;

    friend bool operator==(const UnreachablePoint&, const UnreachablePoint&) = default;
};

/// A cell whose kind is not the one that its room or corridor has by itself.
struct RolledCell {
    Point cell;
    KindIndex kind = 0;

    friend bool operator==(const RolledCell&, const RolledCell&) = default;
};

struct Floor {
    /// What the indexes refer to.
    FloorContent content;
    Seed seed = default_seed;
    int depth = 1;
    Size size;
    /// Floor and door cells.
    BitGrid open;
    /// What a flood fill from the start reaches with every lock open.
    BitGrid reached;
    Point start;
    Point exit;
    /// Indexes into `rooms`.
    int start_room = 0;
    int exit_room = 0;
    /// On the grid slot by slot, row by row, with the empty slots left out.
    std::vector<PlacedRoom> rooms;
    std::vector<Corridor> corridors;
    /// Row by row.
    std::vector<PlacedEntity> entities;
    /// The number of `reached` cells.
    int reachable = 0;
    /// How many monsters the budget dropped.
    int capped = 0;
    /// The sum over `entities`.
    Fixed danger;
    std::vector<UnreachablePoint> unreachable;
    /// The index in FloorContent::flows() of its flow, or -1 on the grid.
    int flow = -1;
    /// Its seed used up its work, and took a layout that was proved beforehand.
    bool spare = false;
    /// How many rolls were left out or changed to keep the way clear.
    int cleared = 0;
    /// What `vary`, pieces and shafts put down, in that order.
    std::vector<RolledCell> rolled;
    /// For each of `cleared`, the index of its room.
    std::vector<int> cleared_in;

    const Room& room_of(const PlacedRoom& placed) const { return content.rooms()[placed.room]; }
    const Entity& entity_of(const PlacedEntity& placed) const { return content.entities()[placed.entity]; }
};

/// The tiles, with doors told from floor, and the theme layer.
TileMap tile_map(const Floor& floor);

/// The index in Floor::rooms of the room in the slot that holds `cell`, or -1. Off the grid it is room_at().
int room_in_slot_at(const Floor& floor, Point cell);

/// A hash of all that an export shows but for properties and tags. It depends on names, never on indexes, so floors
/// of two versions of a project can be compared.
std::uint64_t fingerprint(const Floor& floor);

/// Whether a player cannot pass it. Gates open with their keys, and what fills a doorway counts as passable.
inline bool bars_way(const Floor& floor, const PlacedEntity& placed) {
    const bool rolled = placed.source == EntitySource::spawn || placed.source == EntitySource::loot ||
                        placed.source == EntitySource::piece;
    return rolled && blocks_way(floor.entity_of(placed));
}

}  // namespace tile2d
