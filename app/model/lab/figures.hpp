#pragma once

#include <string>
#include <string_view>
#include <tile2d/analysis/diff.hpp>
#include <vector>

#include "model/wording.hpp"

// How the seed lab words and orders its figures, in panels and on the command line alike.
namespace tile2d::editor {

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
