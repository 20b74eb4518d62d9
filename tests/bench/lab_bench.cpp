#include <fmt/core.h>

#include <tile2d/analysis/search.hpp>
#include <tile2d/analysis/statistics.hpp>
#include <tile2d/floor/generator.hpp>

#include "bench.hpp"
#include "bsp_peer.hpp"

namespace tile2d::bench {
namespace {

/// What `find` does, with a condition that no floor meets, so that it goes through them all.
Work finding(const FloorContent& content, Seed floors, int threads) {
    return [=] {
        const std::vector<Condition> never{{"monsters", Comparison::greater, Fixed::whole(1000)}};
        find_seeds(content, never, {{1, floors}, threads}, 10);
    };
}

Work surveying(const FloorContent& content, Seed floors, int threads, StatisticsOptions options = {}) {
    return [=] { gather_statistics(content, {{1, floors}, threads}, options); };
}

std::string times_per_floor(const Timing& timing, Seed floors) {
    return fmt::format("{:.2f} us against {:.2f} us a floor", timing.ours * 1e6 / floors, timing.peer * 1e6 / floors);
}

}  // namespace

void run_lab_benchmarks() {
    const FloorContent crypt = compile_floor_content(load_project(source_path("tests/data/crypt")), 1).value.value();

    constexpr Seed few = 2000;
    Timing timing = race(
        finding(crypt, few, 1), [] { bsp_dungeons(few); }, 30);
    report("`find` on one thread, speed against a libtcod BSP dungeon", timing.peer / timing.ours, Goal::at_least, 2,
           times_per_floor(timing, few));

    const Work generating = [&] {
        FloorGenerator generator(crypt);
        for_each_seed({1, few}, [&](Seed seed) { generator.generate(seed); });
    };
    timing = race(surveying(crypt, few, 1, {.path = false}), generating, 30);
    report("Statistics without `path`, cost against generating alone", timing.ours / timing.peer, Goal::at_most, 1.25,
           times_per_floor(timing, few));

    // Several rounds of a sweep, so that starting and joining threads is part of the figure.
    constexpr Seed many = 50'000;
    timing = race(finding(crypt, many, 2), finding(crypt, many, 1), 30);
    report("`find` on two threads, speed against one", timing.peer / timing.ours, Goal::at_least, 1.8,
           times_per_floor(timing, many));

    timing = race(surveying(crypt, many, 2), surveying(crypt, many, 1), 30);
    report("`stats` on two threads, speed against one", timing.peer / timing.ours, Goal::at_least, 1.8,
           times_per_floor(timing, many));
}

}  // namespace tile2d::bench
