#pragma once

#include <string>
#include <vector>

namespace tile2d {

/// For each item of a list `after` an edit, its index `before`, or -1 for a new one. Items with equal keys match; any
/// other item is taken for a changed form of the unmatched item that stood in its place.
std::vector<int> match_items(const std::vector<std::string>& before, const std::vector<std::string>& after);

}  // namespace tile2d
