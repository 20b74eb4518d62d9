#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tile2d/analysis/diff.hpp>
#include <vector>

// How the seed lab words and orders its figures, in panels and on the command line alike.
namespace tile2d::editor {

/// `100,000`.
std::string grouped(std::uint64_t number);
/// `1 floor`, `2,000 floors`.
std::string counted(std::uint64_t number, std::string_view one, std::string_view many);
double share(std::uint64_t part, std::uint64_t whole);
/// `12.5%`. Only none is `0%` and only all is `100%`.
std::string share_text(std::uint64_t part, std::uint64_t whole);
/// With fewer decimals the larger it is.
std::string mean_text(double mean);
/// `+0.25`. A movement too small to print keeps its sign.
std::string movement_text(double difference);
/// `4`, or `4..7`.
std::string range_text(Fixed low, Fixed high);

bool is_basic(std::string_view metric);
/// `arena` for `room:arena`.
std::string_view subject_of(std::string_view metric);
/// What the metric counts, in a line.
std::string meaning_of(std::string_view metric);

/// The metrics that start with `prefix` and are on some floor, the commonest first.
std::vector<const Distribution*> by_frequency(const Statistics& statistics, std::string_view prefix);
/// The basic metrics that moved, then the others, those that moved furthest first.
std::vector<const MetricMovement*> moved_metrics(const Diff& diff);

/// A header and a row for each metric. No cell can be taken for a formula.
std::string statistics_csv(const Statistics& statistics);

}  // namespace tile2d::editor
