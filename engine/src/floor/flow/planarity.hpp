#pragma once

#include <array>
#include <span>
#include <vector>

namespace tile2d::floor_stages {

/// The indexes of edges that together cannot be drawn without a crossing, and of which none is spare. Empty for a graph
/// that can be drawn. No two edges join the same two vertices.
std::vector<int> crossing_edges(int vertices, std::span<const std::array<int, 2>> edges);

}  // namespace tile2d::floor_stages
