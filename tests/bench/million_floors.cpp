#include <fmt/core.h>

#include <tile2d/floor/generator.hpp>

#include "bench.hpp"
#include "floor_judge.hpp"

namespace tile2d::bench {

bool judge_a_million_floors() {
    // All of Descent's rules and locks apply here.
    constexpr int depth = 9;
    constexpr Seed floors = 1'000'000;
    FloorGenerator generator(compile_floor_content(load_project(source_path("projects/descent")), depth).value.value());
    for (Seed seed = 1; seed <= floors; ++seed) {
        const std::string fault = test::fault_in_design_rules(generator.generate(seed));
        if (fault.empty()) continue;
        fmt::print("Descent, depth {}, seed {}: {}\n", depth, seed, fault);
        return false;
    }
    fmt::print("Descent, depth {}: seeds 1 to {} keep every rule\n", depth, floors);
    return true;
}

}  // namespace tile2d::bench
