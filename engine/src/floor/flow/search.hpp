#pragma once

#include "floor/flow/placer.hpp"

namespace tile2d::floor_stages {

/// The buffers of the flows' stages.
struct FlowSearch {
    FlowGraph graph;
    Casting casting;
    Placer placer;

    /// Why the last attempt failed, for the message about a flow that has no layout.
    enum class Obstacle : std::uint8_t { graph, rooms, space, keys, key_sets, moves } obstacle = Obstacle::graph;
    /// The vertex that it failed at, or -1.
    int obstacle_at = -1;
};

}  // namespace tile2d::floor_stages
