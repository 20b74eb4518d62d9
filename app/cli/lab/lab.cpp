#include "cli/lab/lab.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <tile2d/core/text.hpp>

#include "cli/common_options.hpp"
#include "cli/output.hpp"
#include "model/lab/figures.hpp"

namespace tile2d::cli {

Option sweep_seeds_option(Seed count) { return seeds_option(fmt::format("1..{}", count)); }

SweepOptions sweep_of(const Arguments& arguments, Seed count) {
    return {seeds_of(arguments).value_or(SeedRange{1, count}), threads_of(arguments)};
}

SeedRange first_seeds(SeedRange seeds, std::uint64_t done) {
    return {seeds.first, static_cast<Seed>(seeds.first + done - 1)};
}

int report_interruption(SeedRange covered) {
    say(fmt::format("interrupted: the result covers seeds {}..{} only", covered.first, covered.last));
    return exit_interrupted;
}

std::string floors_heading(SeedRange seeds, int depth) {
    return fmt::format("{} at depth {}, seeds {}..{}", editor::counted(seeds.count(), "floor", "floors"), depth,
                       seeds.first, seeds.last);
}

std::string padded(std::string_view text, int width) {
    return std::string(text).append(std::max(0, width - character_count(text)), ' ');
}

std::string text_bar(double share, int width) {
    constexpr std::array<std::string_view, 8> parts{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const long eighths = share > 0 ? std::max(1L, std::lround(share * width * 8)) : 0;
    std::string bar;
    for (long whole = 0; whole < eighths / 8; ++whole) bar += "█";
    return padded(bar.append(parts[eighths % 8]), width);
}

std::string summary_json(const Distribution& distribution) {
    return fmt::format(R"("min":{},"mean":{},"max":{},"p5":{},"median":{},"p95":{},"present":{},)"
                       R"("min_seed":{},"max_seed":{})",
                       to_string(distribution.min), distribution.mean, to_string(distribution.max),
                       to_string(percentile(distribution, 5)), to_string(percentile(distribution, 50)),
                       to_string(percentile(distribution, 95)), distribution.present, distribution.min_seed,
                       distribution.max_seed);
}

}  // namespace tile2d::cli
