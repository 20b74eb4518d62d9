#pragma once

#include <optional>
#include <tile2d/floor/explain.hpp>
#include <tile2d/floor/floor.hpp>
#include <vector>

#include "floor/flood.hpp"
#include "floor/flow/search.hpp"
#include "floor/grid/slot_graph.hpp"
#include "floor/layout.hpp"
#include "floor/side/side_walk.hpp"
#include "floor/tables.hpp"
#include "floor/way.hpp"

namespace tile2d {
namespace floor_stages {

struct Trace;

struct KeyScratch {
    std::vector<int> lock_of_edge;
    std::vector<std::uint64_t> order;
    /// By room.
    std::vector<std::uint8_t> reached;
    std::vector<std::uint8_t> saved;
};

/// What a room that is not plain has rolled so far.
struct RoomRolls {
    /// As drawn. Only for a room that rolls its tiles.
    Grid<KindIndex> kinds;
    /// By group: whether it is on the floor.
    std::vector<std::uint8_t> groups;
};

}  // namespace floor_stages

/// The floor being made and the stages' buffers, which are kept from seed to seed.
struct FloorWork {
    explicit FloorWork(const FloorContent& content);

    const FloorTables& tables;
    Floor floor;
    Dice dice{0};
    floor_stages::GridWork grid;
    floor_stages::FlowSearch flow;
    floor_stages::Layout layout;
    /// Null unless the floor is being explained.
    floor_stages::Trace* trace = nullptr;

    /// The cells that hold an entity, the start or the exit. Spawns are added only before loot is laid.
    BitGrid taken;
    /// The entities in the order they were placed. One that was dropped has the entity -1 until the list is swept.
    std::vector<PlacedEntity> entities;
    /// By room.
    std::vector<floor_stages::RoomRolls> rolls;
    /// By room, in the side view: it keeps the tiles that were proved, and gets nothing that blocks.
    std::vector<std::uint8_t> fallen_back;
    floor_stages::Way way;
    floor_stages::SideWalk side_walk;

    /// Scratch space, kept to spare allocations.
    std::vector<std::uint64_t> ranks;
    std::vector<Point> closed;
    std::vector<Point> opened;
    floor_stages::Flood flood;
    floor_stages::KeyScratch key_scratch;
    std::vector<int> row_starts;
};

namespace floor_stages {

/// Forgets the floor before, and makes the dice of this one.
void begin_floor(FloorWork& work, Seed seed);
/// Runs every stage.
void generate(FloorWork& work, Seed seed);
/// The stages that roll nothing but the cells of keys: tiles, start, exit, gates and keys.
void build_frame(FloorWork& work);
/// The frame, and all that the rooms roll.
void furnish(FloorWork& work);
/// Runs the stages that follow the layout.
void build_on_layout(FloorWork& work);

/// Gives each key a room where it strands no player. Returns the number of a lock that has none, or -1.
int choose_key_rooms(Layout& layout, KeyScratch& scratch);
void stamp_layout(FloorWork& work);
void mark_start_and_exit(FloorWork& work);
void raise_gates_and_fills(FloorWork& work);
void lay_keys(FloorWork& work);
/// `vary` cells and pieces.
void roll_tiles(FloorWork& work);
void flood_from_start(FloorWork& work);
void roll_spawns(FloorWork& work);
/// The same where some room is not plain.
void roll_points_and_groups(FloorWork& work);
void clear_doors(FloorWork& work);
void clear_way(FloorWork& work);
void apply_budget(FloorWork& work);
void lay_loot(FloorWork& work);
void list_entities_by_row(FloorWork& work);

void place_entity(FloorWork& work, const PlacedEntity& entity);
/// Takes one of FloorWork::entities away, with its group and the groups that need it.
void drop_entity(FloorWork& work, PlacedEntity& entity, SpawnOutcome why);
void drop_group(FloorWork& work, int room, int group, SpawnOutcome why);
void sweep_dropped(FloorWork& work);
/// Its index in Room::groups, or -1.
int group_of(const FloorWork& work, const PlacedEntity& entity);
void count_cleared(FloorWork& work, int room, int count = 1);
/// The best free tile of one of Floor::rooms, searching on from a random one. `allowed` may be null.
std::optional<Point> find_free_tile(const FloorWork& work, int room, Dice dice, const BitGrid* allowed = nullptr);

}  // namespace floor_stages
}  // namespace tile2d
