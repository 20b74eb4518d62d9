#pragma once

#include <vector>

#include "floor/flow/graph.hpp"

namespace tile2d::floor_stages {

/// The placing of one room.
struct Step {
    int vertex = 0;
    /// Its link to the room that it is put beside; `edge` is -1 in the first step.
    End parent{-1};
    /// On a loop: the placed room at which the loop closes, and how many rooms come after this one and before that.
    int target = -1;
    int rooms_to_go = 0;
    /// Off the loops: how many rooms hang on it, itself included.
    int subtree = 1;
};

/// Loops first, the shortest first, while there is space to close them. Then the trees that hang on them, with the
/// rooms round a hub before those beyond.
class PlacingOrder {
public:
    /// Another `attempt` starts from another room.
    const std::vector<Step>& of(const FlowGraph& graph, int attempt);

private:
    void strip_trees();
    bool add_shortest_ear();
    int first_on_a_loop(int attempt);
    void add_bridging_rooms(int vertex);
    void add_trees();
    Step& add(int vertex, int parent);

    const FlowGraph* graph_ = nullptr;
    std::vector<Step> steps_;
    /// The rest is by vertex.
    std::vector<std::uint8_t> placed_;
    /// Its links to rooms on or between loops; 0 for a room of a tree.
    std::vector<int> core_links_;
    std::vector<int> subtree_;
    /// For the search for ears: the distance from the placed rooms, the vertex before, and the first vertex of the way.
    std::vector<int> distance_;
    std::vector<int> before_;
    std::vector<int> first_hop_;
    std::vector<int> queue_;
};

}  // namespace tile2d::floor_stages
