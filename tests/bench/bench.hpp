#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

namespace tile2d::bench {

/// Does the work once. It should take a few milliseconds, so that reading the clock costs nothing.
using Work = std::function<void()>;

struct Timing {
    /// Seconds for one call of each.
    double ours = 0;
    double peer = 0;
};

/// Runs the two in turn, so that both meet the same load, and keeps the fastest round of each.
Timing race(const Work& ours, const Work& peer, int rounds = 60);

enum class Goal { none, at_least, at_most };

/// Prints one figure: a ratio, whether it meets its goal, and the times behind it.
void report(std::string_view what, double ratio, Goal goal, double bound, std::string_view detail);

std::filesystem::path source_path(std::string_view relative);

// One file each.
void run_floor_benchmarks();
void run_flow_benchmarks();
void run_art_benchmarks();
void run_lab_benchmarks();
void run_render_benchmarks();
void run_world_benchmarks();
/// No benchmark, but too long for the tests, and it needs their judges optimised. False when a rule is broken.
bool judge_a_million_floors();

}  // namespace tile2d::bench
