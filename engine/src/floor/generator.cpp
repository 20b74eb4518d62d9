#include <tile2d/floor/generator.hpp>

#include "floor/work.hpp"

namespace tile2d {
namespace floor_stages {
namespace {

void lay_out_freely(FloorWork& work) {
    SlotGraph& graph = work.graph;
    graph.reset(work.dice);
    shape_outline(graph, work.tables.demands.empty_slots, 0, {work.dice});
    choose_rooms(work);
    choose_start(work);
    link_slots(graph, work.dice, work.tables.demands.extra_link_chance);
    graph.measure_from(graph.start);
    graph.exit = graph.farthest();
}

void lay_out_by_rules(FloorWork& work) {
    plan_floor(work.graph, work.tables.demands, work.tables.spare_plans, work.dice);
    choose_rooms(work);
}

void begin_floor(FloorWork& work, Seed seed) {
    Floor& floor = work.floor;
    work.dice = Dice{seed}.with(static_cast<std::uint64_t>(floor.depth));
    floor.seed = seed;
    floor.open.reset(floor.size);
    floor.corridors.clear();
    floor.unreachable.clear();
    floor.capped = 0;
    floor.danger = {};
    work.taken.reset(floor.size);
    work.entities.clear();
}

}  // namespace

void lay_out(FloorWork& work, Seed seed) {
    begin_floor(work, seed);
    if (work.tables.planned()) {
        lay_out_by_rules(work);
    } else {
        lay_out_freely(work);
    }
}

void generate(FloorWork& work, Seed seed) {
    lay_out(work, seed);
    if (work.tables.active_locks != 0) settle_gates(work);
    stamp_rooms(work);
    cut_corridors(work);
    flood_from_start(work);
    if (work.tables.active_locks != 0) hide_keys(work);
    roll_spawns(work);
    if (work.tables.budget) {
        apply_budget(work);
        lay_loot(work);
    }
    list_entities_by_row(work);
}

}  // namespace floor_stages

FloorWork::FloorWork(const FloorContent& content) : tables(FloorTables::of(content)), graph(tables.settings.slots) {
    floor.content = content;
    floor.depth = tables.depth;
    floor.size = {graph.size.width * tables.settings.slot_size, graph.size.height * tables.settings.slot_size};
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
