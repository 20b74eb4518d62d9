#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "floor/flow/flow_tables.hpp"

namespace tile2d::floor_stages {

/// A room of the floor.
struct Vertex {
    /// Index into FlowTables::nodes.
    int node = 0;
    int ordinal = 0;
    Dice dice{0};
    int degree = 0;
    /// Where its ends begin in FlowGraph::ends.
    int first_end = 0;
};

struct Edge {
    /// Its link's `from` and `to`.
    std::array<int, 2> vertex{};
    const LinkTables* link = nullptr;
    /// In the side view: the end from which a player first takes it, and whether the player must come back.
    int near_end = 0;
    bool needs_back = false;
};

/// An edge as one of its vertices sees it.
struct End {
    int edge = 0;
    /// 0 at the link's `from`, 1 at its `to`.
    int end = 0;
    int other = 0;
};

/// For the checks, an outcome in place of the one that the dice give.
struct ForcedOutcome {
    /// By node; empty leaves the chances to the dice.
    std::vector<std::uint8_t> present;
    enum class Counts : std::uint8_t { rolled, least, most } counts = Counts::rolled;
};

/// Why a graph cannot be a floor, wherever its rooms are put.
struct GraphFault {
    enum class Kind : std::uint8_t { no_exit, unreached, linked_twice, no_way_on, gate_avoided, no_key_node } kind;
    int vertex = -1;
    int edge = -1;
    int other_edge = -1;
};

/// The rooms and links of one floor, once the counts, chances and branches of its flow are rolled.
class FlowGraph {
public:
    /// Another `attempt` draws branches and trees again, and keeps counts and chances.
    void expand(const FlowTables& tables, Dice dice, int attempt = 0, const ForcedOutcome& forced = {});
    /// To put one together by hand: after the last edge, list_ends().
    void add_edge(int from, int to, const LinkTables& link);
    void list_ends();
    std::optional<GraphFault> fault();
    /// Fills in Edge::near_end and Edge::needs_back.
    void orient();

    std::span<const End> ends_of(int vertex) const {
        return {&ends[vertices[vertex].first_end], static_cast<std::size_t>(vertices[vertex].degree)};
    }
    const NodeTables& node_of(int vertex) const { return flow->nodes[vertices[vertex].node]; }
    const DoorDemand& demand_at(End end) const { return edges[end.edge].link->ends[end.end]; }
    bool is_present(int node) const { return first_vertex_[node] >= 0; }
    int size() const { return static_cast<int>(vertices.size()); }

    const FlowTables* flow = nullptr;
    std::vector<Vertex> vertices;
    std::vector<Edge> edges;
    std::vector<End> ends;
    int start = 0;
    /// -1 when the exit's node is absent.
    int exit = 0;

private:
    void find_present(Dice dice, const ForcedOutcome& forced);
    void add_rooms(int node, int count, Dice dice, int attempt);
    void grow_tree(int first, int count, Dice dice);
    void add_branch(const LinkTables& link, int attempt);

    /// Marks in `marks_` what `from` leads to, or what leads to it, by any edge but `shut`.
    void spread(int from, bool backwards, int shut = -1);

    /// By node: its first and last vertex, or -1.
    std::vector<int> first_vertex_;
    std::vector<int> last_vertex_;
    std::vector<std::uint8_t> rolled_in_;
    std::vector<std::uint8_t> marks_;
    std::vector<int> waiting_;
    std::vector<int> parents_;
    std::vector<int> depths_;
};

}  // namespace tile2d::floor_stages
