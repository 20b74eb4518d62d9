#pragma once

#include <cstdint>
#include <vector>

#include "floor/flow/graph.hpp"

namespace tile2d::floor_stages {

/// The placing of one room.
struct Step {
    int vertex = 0;
    /// Its place in the order.
    int index = 0;
    /// Its link to the room that it is put beside; `edge` is -1 in the first step.
    End parent{-1};
    /// On a loop: the placed room at which the loop closes, and how many rooms come after this one and before that.
    int target = -1;
    int rooms_to_go = 0;
    /// Where its link to the parent is on no loop: how many rooms lie beyond that link, itself included.
    int subtree = 1;
};

/// Loops that share rooms are placed together, the shortest first. Then come the rooms next to them, and then what lies
/// beyond each of those. So a room that finds no place is found out before much is built on its neighbours.
class PlacingOrder {
public:
    /// Another `attempt` starts from another room.
    const std::vector<Step>& of(const FlowGraph& graph, int attempt);

private:
    int find_loops(int vertex, int by_edge, int& visited);
    int rooms_beyond(int vertex, End end) const;
    int middle_of_tree() const;
    int first_on_a_loop(int attempt);
    bool add_shortest_ear();
    void add_bridging_rooms(int vertex);
    void add_loops_at(int vertex);
    void add_neighbours();
    Step& add(int vertex, int parent);

    const FlowGraph* graph_ = nullptr;
    std::vector<Step> steps_;
    /// The rooms of the loops in hand, and the placed rooms beyond which nothing is placed yet.
    std::vector<int> cluster_;
    std::vector<int> frontier_;
    /// By edge.
    std::vector<std::uint8_t> on_loop_;
    /// The rest is by vertex.
    std::vector<std::uint8_t> placed_;
    std::vector<int> loop_links_;
    /// In a walk that goes depth first: when it was reached, and how many were reached by way of it, itself included.
    std::vector<int> reached_at_;
    std::vector<int> below_;
    /// For the search for ears: the distance from the placed rooms, the vertex before, and the first vertex of the way.
    std::vector<int> distance_;
    std::vector<int> before_;
    std::vector<int> first_hop_;
    std::vector<int> queue_;
};

}  // namespace tile2d::floor_stages
