#include "floor/grid/stages.hpp"

namespace tile2d::floor_stages {
namespace {

void fill_freely(FloorWork& work) {
    SlotGraph& graph = work.grid.graph;
    const Demands& demands = work.tables.grid.demands;
    graph.reset(work.dice);
    shape_outline(graph, demands.empty_slots, 0, {work.dice});
    choose_rooms(work);
    choose_start(work);
    link_slots(graph, work.dice, demands.extra_link_chance);
    graph.measure_from(graph.start);
    graph.exit = graph.farthest();
}

void fill_by_rules(FloorWork& work) {
    plan_floor(work.grid.graph, work.tables.grid.demands, work.tables.grid.spare_plans, work.dice);
    choose_rooms(work);
}

}  // namespace

void fill_slots(FloorWork& work) {
    if (work.tables.grid.planned()) {
        fill_by_rules(work);
    } else {
        fill_freely(work);
    }
}

void lay_out_grid(FloorWork& work) {
    const bool locked = !work.tables.grid.locks.empty();
    fill_slots(work);
    if (work.tables.settings.repeats == Repeats::apart) keep_repeats_apart(work);
    if (locked) settle_gates(work);
    centre_rooms_in_slots(work);
    route_corridors(work);
    if (locked) choose_key_slots(work);
}

}  // namespace tile2d::floor_stages
