#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tile2d/analysis/distribution.hpp>
#include <tile2d/analysis/sweep.hpp>
#include <tile2d/core/json_stream.hpp>

#include "cli/command.hpp"

// The seed lab's commands, and what they share.
namespace tile2d::cli {

Command stats_command();
Command diff_command();
Command find_command();

/// `--seeds` for a command that goes through seeds 1 to `count` unless told.
Option sweep_seeds_option(Seed count);
/// From `--seeds` and `--threads`.
SweepOptions sweep_of(const Arguments& arguments, Seed count);

/// The first `done` of `seeds`; at least one.
SeedRange first_seeds(SeedRange seeds, std::uint64_t done);
/// Says how far a sweep had come when Ctrl+C stopped it, and returns the exit code for that.
int report_interruption(SeedRange covered);
/// `10,000 floors at depth 1, seeds 1..10000`.
std::string floors_heading(SeedRange seeds, int depth);

/// With spaces after it, to `width` characters.
std::string padded(std::string_view text, int width);
/// A bar that is `share` of `width` characters long, padded. Any share above 0 shows.
std::string text_bar(double share, int width);
/// The keys of a distribution's JSON object but for its histogram.
JsonStream& write_summary(JsonStream& json, const Distribution& distribution);
/// The members `seeds` and `depth`.
void write_coverage(JsonStream& json, SeedRange seeds, int depth);

}  // namespace tile2d::cli
