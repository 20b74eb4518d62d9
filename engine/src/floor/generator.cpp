#include <tile2d/floor/generator.hpp>

#include "floor/flow/lay_out.hpp"
#include "floor/grid/stages.hpp"
#include "floor/side/stages.hpp"
#include "floor/work.hpp"

namespace tile2d {
namespace floor_stages {

void begin_floor(FloorWork& work, Seed seed) {
    work.dice = Dice{seed}.with(static_cast<std::uint64_t>(work.floor.depth));
    work.floor.seed = seed;
    work.layout.clear();
}

void generate(FloorWork& work, Seed seed) {
    begin_floor(work, seed);
    work.tables.on_grid ? lay_out_grid(work) : lay_out_flow(work);
    build_on_layout(work);
}

void build_on_layout(FloorWork& work) {
    work.tables.side_view ? furnish_side_view(work) : furnish(work);
    if (work.tables.budget) lay_loot(work);
    list_entities_by_row(work);
}

void build_frame(FloorWork& work) {
    stamp_layout(work);
    mark_start_and_exit(work);
    raise_gates_and_fills(work);
    lay_keys(work);
}

void furnish(FloorWork& work) {
    const FloorTables& tables = work.tables;
    build_frame(work);
    if (tables.settings.keep_clear || !tables.plain_rooms) work.way.begin(work);
    if (!tables.plain_rooms) roll_tiles(work);
    flood_from_start(work);
    tables.plain_rooms ? roll_spawns(work) : roll_points_and_groups(work);
    if (tables.settings.door_clearance > 0) clear_doors(work);
    if (tables.settings.keep_clear && tables.ways_may_change) clear_way(work);
    if (tables.budget) apply_budget(work);
}

}  // namespace floor_stages

FloorWork::FloorWork(const FloorContent& content)
    : tables(FloorTables::of(content)), grid{floor_stages::SlotGraph(tables.settings.slots)} {
    floor.content = content;
    floor.depth = tables.depth;
}

FloorGenerator::FloorGenerator(const FloorContent& content) : work_(std::make_unique<FloorWork>(content)) {}
FloorGenerator::FloorGenerator(FloorGenerator&& other) noexcept = default;
FloorGenerator& FloorGenerator::operator=(FloorGenerator&& other) noexcept = default;
FloorGenerator::~FloorGenerator() = default;

const Floor& FloorGenerator::generate(Seed seed) {
    floor_stages::generate(*work_, seed);
    return work_->floor;
}

Floor generate_floor(const FloorContent& content, Seed seed) {
    FloorWork work(content);
    floor_stages::generate(work, seed);
    return std::move(work.floor);
}

}  // namespace tile2d
