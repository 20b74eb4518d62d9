#pragma once

#include <array>
#include <tile2d/floor/floor.hpp>
#include <vector>

#include "floor/slot_graph.hpp"
#include "floor/tables.hpp"

namespace tile2d {
namespace floor_stages {

/// What the stages after stamping need to know of each of Floor::rooms.
struct Placement {
    int slot = 0;
    const RoomTables* tables = nullptr;
    const PosedRoom* posed = nullptr;
    int keys = 0;
};

/// Cells of one word of a BitGrid from which a flood goes on.
struct FloodSeed {
    int word = 0;
    /// 1 is down and -1 up.
    int step = 1;
    std::uint64_t bits = 0;
};

}  // namespace floor_stages

/// The floor being made and the stages' buffers, which are kept from seed to seed.
struct FloorWork {
    explicit FloorWork(const FloorContent& content);

    const FloorTables& tables;
    Floor floor;
    Dice dice{0};
    floor_stages::SlotGraph graph;
    /// The start slot did not draw a start room by itself.
    bool start_forced = false;
    /// By room: how often it is on the floor. Kept only when there are limits.
    std::vector<int> uses;
    std::vector<floor_stages::Placement> placements;
    /// The cells that hold an entity, the start or the exit. Spawns are added only before loot is laid.
    BitGrid taken;
    /// The entities in the order they were placed.
    std::vector<PlacedEntity> entities;
    /// The rank of each monster that the budget may drop.
    std::vector<std::uint64_t> droppable;
    std::vector<floor_stages::FloodSeed> flood_stack;
    std::vector<int> row_starts;
};

namespace floor_stages {

/// Runs the stages that give each slot its links and its room.
void lay_out(FloorWork& work, Seed seed);
/// Runs every stage.
void generate(FloorWork& work, Seed seed);

/// The rooms that `slot` draws from first.
const Pool& pool_of_slot(const FloorWork& work, int slot);
/// A freely drawn room that a lock guards needs a link of its own, off the way to the exit.
bool can_hold_guarded_room(const Slot& slot);
/// The order in which slots get their rooms when limits make them compete.
std::uint64_t fill_rank(const FloorWork& work, int slot);
void choose_rooms(FloorWork& work);
void choose_start(FloorWork& work);

/// Fits the planned gates to the chosen rooms, and cuts every link that would lead round one.
void settle_gates(FloorWork& work);
void stamp_rooms(FloorWork& work);
void cut_corridors(FloorWork& work);
void flood_from_start(FloorWork& work);
void hide_keys(FloorWork& work);

void roll_spawns(FloorWork& work);
void apply_budget(FloorWork& work);
void lay_loot(FloorWork& work);
void list_entities_by_row(FloorWork& work);

void place_entity(FloorWork& work, const PlacedEntity& entity);
/// The best free tile of one of Floor::rooms, searching on from a random one.
std::optional<Point> find_free_tile(const FloorWork& work, int room, Dice dice);

}  // namespace floor_stages
}  // namespace tile2d
