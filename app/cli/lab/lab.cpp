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

JsonStream& write_summary(JsonStream& json, const Distribution& distribution) {
    json.member("min", distribution.min).member("mean", distribution.mean).member("max", distribution.max);
    json.member("p5", percentile(distribution, 5)).member("median", percentile(distribution, 50));
    json.member("p95", percentile(distribution, 95)).member("present", distribution.present);
    return json.member("min_seed", distribution.min_seed).member("max_seed", distribution.max_seed);
}

void write_coverage(JsonStream& json, SeedRange seeds, int depth) {
    json.list("seeds", std::array{seeds.first, seeds.last}).member("depth", depth);
}

}  // namespace tile2d::cli
