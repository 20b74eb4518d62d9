#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "model/lab/sweeps.hpp"

namespace tile2d::editor {

/// On how many floors each metric with one of `prefixes` is: first those that never appear though they could, last
/// those that are kept out on purpose. Returns the one that was clicked, or null.
const Distribution* draw_frequency_list(const Survey& survey, std::span<const std::string_view> prefixes);

}  // namespace tile2d::editor
