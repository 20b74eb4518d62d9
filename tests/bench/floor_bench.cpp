#include <fmt/core.h>

#include <tile2d/floor/generator.hpp>

#include "bench.hpp"
#include "bsp_peer.hpp"

namespace tile2d::bench {
namespace {

/// Enough different floors that the branch predictor cannot learn them.
constexpr int floors = 2000;

Work generating(const Project& project, int depth, int count) {
    const auto generator = std::make_shared<FloorGenerator>(compile_floor_content(project, depth).value.value());
    return [generator, count] {
        for (int seed = 1; seed <= count; ++seed) generator->generate(seed);
    };
}

std::string microseconds(const Timing& timing, int ours, int peer) {
    return fmt::format("{:.2f} us against {:.2f} us", timing.ours * 1e6 / ours, timing.peer * 1e6 / peer);
}

Project without_design_rules(Project project) {
    FloorSettings& settings = project.manifest.value.floor;
    settings.rules.clear();
    settings.locks.clear();
    settings.empty_slots = 0;
    for (RoomFile& file : project.rooms) {
        file.value.rotate = file.value.mirror = false;
        file.value.limit = 0;
    }
    return project;
}

}  // namespace

void run_floor_benchmarks() {
    const Project crypt = load_project(source_path("tests/data/crypt"));
    const Project descent = load_project(source_path("projects/descent"));
    const Work peer = [] { bsp_dungeons(floors); };

    Timing timing = race(generating(crypt, 1, floors), peer, 30);
    report("Default floor, speed against a libtcod BSP dungeon", timing.peer / timing.ours, Goal::at_least, 2.5,
           microseconds(timing, floors, floors));

    Project small_descent = without_design_rules(descent);
    small_descent.manifest.value.floor.slots = {3, 3};
    timing = race(generating(small_descent, 9, floors), peer, 30);
    report("Descent's rooms, budget and loot on 3x3 slots, likewise", timing.peer / timing.ours, Goal::none, 0,
           microseconds(timing, floors, floors));

    Project large = crypt;
    large.manifest.value.floor.slots = {30, 30};
    timing = race(generating(large, 1, floors / 100), generating(crypt, 1, floors), 30);
    report("30x30 slots, cost against 3x3", 100 * timing.ours / timing.peer, Goal::at_most, 150,
           microseconds(timing, floors / 100, floors));

    timing = race(generating(descent, 9, floors), generating(without_design_rules(descent), 9, floors), 30);
    report("Descent at depth 9, cost with its design rules against without", timing.ours / timing.peer, Goal::at_most,
           3, microseconds(timing, floors, floors));

    Project cleared = descent;
    Project uncleared = descent;
    cleared.manifest.value.floor.keep_clear = true;
    uncleared.manifest.value.floor.keep_clear = false;
    timing = race(generating(cleared, 9, floors), generating(uncleared, 9, floors), 30);
    report("Descent at depth 9, cost with keep_clear against without", timing.ours / timing.peer, Goal::at_most, 1.3,
           microseconds(timing, floors, floors));
}

}  // namespace tile2d::bench
