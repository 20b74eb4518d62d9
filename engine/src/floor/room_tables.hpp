#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/manifest.hpp>
#include <tile2d/content/pose.hpp>
#include <tile2d/content/room_shape.hpp>
#include <vector>

// A room as the generator reads it: numbers and bit rows, worked out once for all seeds.
namespace tile2d::floor_stages {

/// A way out of a room: a door, or the breach through a side that has none.
struct Opening {
    /// Where along the side the corridor's first lane lies, from the room's corner.
    int lane = 0;
    bool is_door = false;
    /// The cells to open, in room coordinates.
    std::vector<Rect> cuts;
    /// Those of them on the room's border. Filling them bars the way.
    std::vector<Point> mouth;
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
};

inline constexpr int choice_block = 4;

struct PosedRoom {
    Pose pose;
    Size size;
    /// The `.` cells of each row; bit 0 is the left column.
    std::vector<std::uint64_t> rows;
    /// By Side; never empty.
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

struct RoomTables {
    std::vector<PosedRoom> poses;
    /// Each table holds the entities of this depth, by id, so that the order of its entries changes nothing.
    std::vector<SpawnChoice> choices;
    /// The main area as drawn, row by row.
    std::vector<RoomCell> cells;
    /// How many of `cells` are no spawn point.
    int free_cells = 0;
    /// The depths that would compile to the same tables, since none of the room's entities comes or goes among them.
    DepthRange depths;
};

/// `entities` is sorted by id. -1 for an unknown one.
int find_entity(std::span<const Entity> entities, std::string_view id);

/// `room` is one of usable_rooms().
RoomTables compile_room(const Room& room, std::span<const Entity> entities, int depth, int corridor_width);

/// The ways out of each side of `tiles`, by Side.
std::array<std::vector<Opening>, 4> find_openings(const Grid<Tile>& tiles, const RoomShape& shape, int corridor_width);

}  // namespace tile2d::floor_stages
