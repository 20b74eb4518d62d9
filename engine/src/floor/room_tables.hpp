#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/manifest.hpp>
#include <tile2d/content/pose.hpp>
#include <tile2d/core/bit_grid.hpp>
#include <tile2d/core/limits.hpp>
#include <vector>

#include "floor/roll_tables.hpp"

// A room as the generator reads it: numbers and bit rows, worked out once for all seeds.
namespace tile2d::floor_stages {

struct Library;

inline constexpr auto plain_wall = static_cast<KindIndex>(Tile::wall);
inline constexpr auto plain_floor = static_cast<KindIndex>(Tile::floor);
inline constexpr auto plain_door = static_cast<KindIndex>(Tile::door);
/// In RoomTables::kinds, the cells that have no one kind.
inline constexpr KindIndex varied_cell = 254;
inline constexpr KindIndex outside_cell = 255;
static_assert(limits::tile_kinds + TileKinds::built_in <= varied_cell);

/// A straight run of door cells of one kind, each with floor behind it.
struct DoorRun {
    Rect cells;
    /// The way it faces.
    Side side = Side::north;
    KindIndex kind = plain_door;

    constexpr int length() const { return cells.width * cells.height; }
};

/// A way out of a room on the grid: a door, or the breach through a side that has none.
struct Opening {
    /// Where along the side the corridor's first lane lies, from the room's corner.
    int lane = 0;
    bool is_door = false;
    KindIndex kind = plain_door;
    /// The cells to open, in room coordinates.
    std::vector<Rect> cuts;
    /// Holds those of them that are on the room's border. Filling them bars the way.
    Rect mouth;
};

struct SpawnChoice {
    /// Its share of the table and those before it, in 2^32ths, less one.
    std::uint32_t up_to = ~std::uint32_t{0};
    int entity = -1;
};

struct PosedSpawn {
    Point cell;
    /// Rolls are keyed by it, so that they are the same in every pose.
    Point drawn_cell;
    Fixed chance;
    /// Where its table lies in RoomTables::choices. It is padded to a multiple of choice_block, so that most tables
    /// take the same steps.
    int first_choice = 0;
    int choice_count = 0;
    /// Index into Room::spawns.
    int point = 0;
};

inline constexpr int choice_block = 4;

/// A bit for each of a room's doors. A flow uses the first 64.
using DoorSet = std::uint64_t;
inline constexpr int most_flow_doors = 64;

/// A room as a body meets it before anything is rolled.
struct SideTables {
    /// Doors are wall.
    Grid<Move> moves;
    /// By door: those by which a body that came in there can leave.
    std::vector<DoorSet> leads;
    /// By door, and last for the whole room: the places for a start, an exit or a key, the best first.
    std::vector<std::vector<Point>> places;
};

struct PosedRoom {
    Pose pose;
    Size size;
    /// The cells that can be walked on, but for doors. A `vary` cell is among them if any of its choices can.
    BitGrid open;
    /// The cells that are part of the room, and whether any is not.
    BitGrid body;
    bool shaped = false;
    /// The cells of `body` as a few rectangles.
    std::vector<Rect> blocks;
    /// The floor that the doors open onto.
    BitGrid main_area;
    /// Empty but in the side view.
    SideTables side;
    /// By side, then by position along it.
    std::vector<DoorRun> doors;
    /// By Side; never empty in a room that fits the grid.
    std::array<std::vector<Opening>, 4> openings;
    /// Where a start or an exit goes.
    Point centre;
    /// Row by row.
    std::vector<PosedSpawn> spawns;
};

/// How well a tile suits a key or floor loot, best first.
enum class Spot : std::uint8_t { clear, behind_blocker, spawn_point };

struct RoomCell {
    std::uint8_t x = 0;
    std::uint8_t y = 0;
    Spot spot = Spot::clear;
};

struct RoomKindCell {
    std::uint8_t x = 0;
    std::uint8_t y = 0;
    KindIndex kind = 0;
};

struct RoomTables {
    std::vector<PosedRoom> poses;
    /// As drawn.
    Grid<KindIndex> kinds;
    /// Those of its cells that have one of the project's own kinds, but for doors.
    std::vector<RoomKindCell> own_kinds;
    /// Some size of slot could hold it, with corridors of `corridor_width`.
    bool fits_grid = false;
    int corridor_width = 0;
    /// Each table holds the entities of this depth, by key, so that the order of its entries changes nothing.
    std::vector<SpawnChoice> choices;
    /// The main area as drawn, row by row.
    std::vector<RoomCell> cells;
    /// How many of `cells` are no spawn point.
    int free_cells = 0;
    RollTables rolls;
    /// It has none of `rolls`, and its points are single cells of floor.
    bool plain = true;
    /// Its tiles are rolled, or one of its points may give an entity that blocks.
    bool may_change_ways = false;
    /// The depths that would compile to the same tables, since none of the room's entities comes or goes among them.
    DepthRange depths;
};

/// `entities` is sorted by id. -1 for an unknown one.
int find_entity(std::span<const Entity> entities, std::string_view id);

/// `room` is one of usable_rooms().
RoomTables compile_room(const Room& room, const Library& library, int depth, int corridor_width);

/// `spots` are those of the room as drawn.
SideTables compile_side(const Room& room, const Library& library, const PosedRoom& posed_room, const Grid<Spot>& spots);

}  // namespace tile2d::floor_stages
