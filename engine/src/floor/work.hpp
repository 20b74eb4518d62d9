#pragma once

#include <cstdint>
#include <optional>
#include <tile2d/floor/floor.hpp>
#include <vector>

#include "floor/flood.hpp"
#include "floor/grid/slot_graph.hpp"
#include "floor/layout.hpp"
#include "floor/tables.hpp"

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

}  // namespace floor_stages

/// The floor being made and the stages' buffers, which are kept from seed to seed.
struct FloorWork {
    explicit FloorWork(const FloorContent& content);

    const FloorTables& tables;
    Floor floor;
    Dice dice{0};
    floor_stages::GridWork grid;
    floor_stages::Layout layout;
    /// Null unless the floor is being explained.
    floor_stages::Trace* trace = nullptr;
    /// The cells that hold an entity, the start or the exit. Spawns are added only before loot is laid.
    BitGrid taken;
    /// The entities in the order they were placed.
    std::vector<PlacedEntity> entities;
    /// The rank of each monster that the budget may drop.
    std::vector<std::uint64_t> droppable;
    floor_stages::Flood flood;
    floor_stages::KeyScratch key_scratch;
    std::vector<int> row_starts;
};

namespace floor_stages {

/// Forgets the floor before, and makes the dice of this one.
void begin_floor(FloorWork& work, Seed seed);
/// Runs every stage.
void generate(FloorWork& work, Seed seed);
/// Runs the stages that follow the layout.
void build_on_layout(FloorWork& work);

/// Gives a room to each key that the layout left without one.
void choose_key_rooms(FloorWork& work);
void stamp_layout(FloorWork& work);
void mark_start_and_exit(FloorWork& work);
void flood_from_start(FloorWork& work);
void raise_gates_and_fills(FloorWork& work);
void lay_keys(FloorWork& work);

void roll_spawns(FloorWork& work);
void apply_budget(FloorWork& work);
void lay_loot(FloorWork& work);
void list_entities_by_row(FloorWork& work);

void place_entity(FloorWork& work, const PlacedEntity& entity);
/// The best free tile of one of Floor::rooms, searching on from a random one.
std::optional<Point> find_free_tile(const FloorWork& work, int room, Dice dice);

}  // namespace floor_stages
}  // namespace tile2d
