#include <fmt/core.h>

#include <tile2d/content/project.hpp>
#include <tile2d/floor/generator.hpp>

#include "bench.hpp"
#include "bsp_peer.hpp"
#include "flow_projects.hpp"

namespace tile2d::bench {
namespace {

constexpr int peer_floors = 500;

/// Also tells how long the corridors are and how many seeds took a spare layout.
void report_cost(std::string_view what, const Project& project, int depth, int floors, double bound) {
    const Result<FloorContent> content = compile_floor_content(project, depth);
    if (!content.value) return fmt::print("{} is REFUSED: {}\n", what, content.diagnostics.front().message);
    FloorGenerator generator(*content.value);
    double cells = 0;
    double corridors = 0;
    int spares = 0;
    const int judged = std::min(20 * floors, 10'000);
    for (int seed = 1; seed <= judged; ++seed) {
        const Floor& floor = generator.generate(seed);
        for (const Corridor& corridor : floor.corridors) cells += corridor.length;
        corridors += static_cast<double>(floor.corridors.size());
        spares += floor.spare ? 1 : 0;
    }
    const Timing timing = race(
        [&] {
            for (int seed = 1; seed <= floors; ++seed) generator.generate(seed);
        },
        [] { bsp_dungeons(peer_floors); }, 8);
    const double ours = timing.ours * 1e6 / floors;
    const double peer = timing.peer * 1e6 / peer_floors;
    report(fmt::format("{}, cost in libtcod floors", what), ours / peer, bound > 0 ? Goal::at_most : Goal::none, bound,
           fmt::format("{:.1f} us against {:.2f} us; mean corridor {:.2f}; {} spares in {}", ours, peer,
                       cells / corridors, spares, judged));
}

}  // namespace

void run_flow_benchmarks() {
    const Project loops = load_project(source_path("tests/data/format2/loops"));
    report_cost("A flow of 9 rooms", loops, 1, 1000, 10);
    report_cost("A flow of 13 rooms", loops, 2, 1000, 0);
    report_cost("A flow of 17 rooms", loops, 3, 500, 40);
    report_cost("A flow of 41 rooms", loops, 4, 200, 200);
    const auto with = [&](test::Files rooms, const std::string& flow) {
        rooms["flows/bench.flow"] = flow;
        return test::project_of(std::move(rooms));
    };
    const test::Files wide = test::rooms_of(loops);
    const test::Files narrow = test::rooms_with_one_door_a_wall();
    for (const int rooms : {50, 100, 200})
        report_cost(fmt::format("A chain of loops with {} rooms", rooms), with(wide, test::chain_of_loops(rooms)), 1,
                    4000 / rooms, 0);
    report_cost("The 17 rooms with one door a wall", with(narrow, test::without_depth(loops, "rooms17")), 1, 200, 0);
    report_cost("A tree of 17 rooms with hubs of 4, one door a wall", with(narrow, test::tree_of_hubs(4, 2)), 1, 500,
                0);
    report_cost("A tree of 53 rooms with hubs of 4, one door a wall", with(narrow, test::tree_of_hubs(4, 3)), 1, 10, 0);
    report_cost("A tree of 26 rooms with hubs of 5", with(wide, test::tree_of_hubs(5, 2)), 1, 50, 0);
    report_cost("A tree of 37 rooms with hubs of 6", with(wide, test::tree_of_hubs(6, 2)), 1, 5, 0);
    report_cost("A random tree of 100 rooms", with(wide, "node all count=100 shape=tree start exit\n"), 1, 20, 0);
    report_cost("A side view", load_project(source_path("tests/data/format2/mine")), 1, 500, 40);
}

}  // namespace tile2d::bench
