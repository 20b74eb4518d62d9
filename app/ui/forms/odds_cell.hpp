#pragma once

#include <string_view>

#include "ui/style/tone.hpp"

// Cells of a table of weights. Each fills its column, and `name` is its landmark.
namespace tile2d::editor {

/// Returns true on each change.
bool weight_cell(std::string_view name, int& weight);

/// A percentage on a bar of that length.
void odds_cell(std::string_view name, double odds, Tone tone);

}  // namespace tile2d::editor
