#pragma once

#include <string_view>
#include <tile2d/analysis/metrics.hpp>

namespace tile2d::test {

/// tests/data/lab: from depth 2 it has a vault behind a lock.
Project lab_project();
Room& lab_room(Project& project, std::string_view name);
FloorContent lab_content(const Project& project, int depth = 2);

/// Every metric, counted the slow and obvious way.
Measures count_by_hand(const Floor& floor);

}  // namespace tile2d::test
