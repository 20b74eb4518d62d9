#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <limits>
#include <utility>

#include "bench.hpp"

namespace tile2d::bench {

Timing race(const Work& ours, const Work& peer, int rounds) {
    const auto seconds = [](const Work& work) {
        const auto begin = std::chrono::steady_clock::now();
        work();
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - begin).count();
    };
    Timing best{std::numeric_limits<double>::max(), std::numeric_limits<double>::max()};
    for (int round = 0; round < rounds; ++round) {
        best.ours = std::min(best.ours, seconds(ours));
        best.peer = std::min(best.peer, seconds(peer));
    }
    return best;
}

void report(std::string_view what, double ratio, Goal goal, double bound, std::string_view detail) {
    const bool met = goal == Goal::at_least ? ratio >= bound : ratio <= bound;
    const std::string verdict =
        goal == Goal::none
            ? ""
            : fmt::format("goal {} {:<4g} {}", goal == Goal::at_least ? ">=" : "<=", bound, met ? "met" : "MISSED");
    fmt::print("{:<66} {:>7.2f}x  {:<19}  {}\n", what, ratio, verdict, detail);
    std::fflush(stdout);
}

std::filesystem::path source_path(std::string_view relative) {
    return std::filesystem::path(TILE2D_SOURCE_DIR) / relative;
}

}  // namespace tile2d::bench

/// Runs the groups named as arguments, or all.
int main(int argc, char** argv) {
    using namespace tile2d::bench;
    if (argc == 2 && std::string_view(argv[1]) == "million") return judge_a_million_floors() ? 0 : 1;
    const std::array<std::pair<std::string_view, void (*)()>, 6> groups{{{"floor", run_floor_benchmarks},
                                                                         {"flow", run_flow_benchmarks},
                                                                         {"art", run_art_benchmarks},
                                                                         {"lab", run_lab_benchmarks},
                                                                         {"render", run_render_benchmarks},
                                                                         {"world", run_world_benchmarks}}};
    for (const auto& [name, run] : groups) {
        if (argc == 1 || std::find(argv + 1, argv + argc, name) != argv + argc) run();
    }
}
