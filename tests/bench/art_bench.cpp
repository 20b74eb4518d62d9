#include <fmt/core.h>

#include <tile2d/look/dress.hpp>

#include "bench.hpp"
#include "plain_matcher.hpp"

namespace tile2d::bench {

void run_art_benchmarks() {
    const Project project = test::project_with_look(test::forty_rules());
    const Looks looks(project);
    const BareMap map = test::cave_map({256, 256}, 1);
    const Look& look = project.looks->looks.front()->value;
    const Timing timing = race([&] { dress(looks, map); }, [&] { test::match_plainly(project, look, looks, map); }, 10);
    report("40 rules on 256x256 cells, speed against a cell-by-cell matcher", timing.peer / timing.ours, Goal::at_least,
           10, fmt::format("{:.2f} ms against {:.2f} ms", timing.ours * 1e3, timing.peer * 1e3));
}

}  // namespace tile2d::bench
