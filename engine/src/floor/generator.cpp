#include <tile2d/floor/generator.hpp>

#include "floor/grid/stages.hpp"
#include "floor/work.hpp"

namespace tile2d {
namespace floor_stages {
namespace {

void lay_out(FloorWork& work) { lay_out_grid(work); }

}  // namespace

void begin_floor(FloorWork& work, Seed seed) {
    Floor& floor = work.floor;
    work.dice = Dice{seed}.with(static_cast<std::uint64_t>(floor.depth));
    floor.seed = seed;
    floor.unreachable.clear();
    floor.rolled.clear();
    floor.capped = 0;
    floor.cleared = 0;
    floor.danger = {};
    work.layout.clear();
    work.entities.clear();
}

void generate(FloorWork& work, Seed seed) {
    begin_floor(work, seed);
    lay_out(work);
    build_on_layout(work);
}

void build_on_layout(FloorWork& work) {
    choose_key_rooms(work);
    stamp_layout(work);
    work.floor.rolled = work.layout.shafts;
    mark_start_and_exit(work);
    flood_from_start(work);
    raise_gates_and_fills(work);
    lay_keys(work);
    roll_spawns(work);
    if (work.tables.budget) {
        apply_budget(work);
        lay_loot(work);
    }
    list_entities_by_row(work);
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
