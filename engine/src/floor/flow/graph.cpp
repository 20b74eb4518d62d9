#include "floor/flow/graph.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "floor/rolls.hpp"
#include "floor/spawn_roll.hpp"

namespace tile2d::floor_stages {

void FlowGraph::find_present(Dice dice, const ForcedOutcome& forced) {
    rolled_in_.clear();
    for (const NodeTables& node : flow->nodes) {
        const bool present = forced.present.empty() ? node.chance.raw >= Fixed::scale ||
                                                          roll(dice.with(node.key), Channel::presence).hits(node.chance)
                                                    : forced.present[rolled_in_.size()] != 0;
        rolled_in_.push_back(present ? 1 : 0);
    }
    marks_.assign(flow->nodes.size(), 0);
    marks_[flow->start] = 1;
    for (bool grew = true; std::exchange(grew, false);) {
        const auto lead = [&](int from, int to) {
            if (marks_[from] == 0 || marks_[to] != 0 || rolled_in_[to] == 0) return;
            marks_[to] = 1;
            grew = true;
        };
        for (const LinkTables& link : flow->links) {
            for (const int from : link.from) lead(from, link.to);
            if (!link.one_way && link.from.size() == 1) lead(link.to, link.from[0]);
        }
    }
}

void FlowGraph::add_edge(int from, int to, const LinkTables& link) {
    edges.push_back({{from, to}, &link});
    ++vertices[from].degree;
    ++vertices[to].degree;
}

/// Each room hangs on an earlier one that has doors to spare. The deepest then changes places with the last.
void FlowGraph::grow_tree(int first, int count, Dice dice) {
    const NodeTables& node = node_of(first);
    // Four rooms round one leave it no door for a branch, and are hard to fit.
    const int most_children = std::clamp(node.most_links - 1, 1, 3);
    parents_.assign(count, 0);
    depths_.assign(count, 0);
    waiting_.assign(count, 0);
    for (int child = 1; child < count; ++child) {
        std::uint64_t best = last_rank;
        // A tree that branched everywhere would outgrow the plane, so only its latest rooms get children.
        constexpr int growing_rooms = 7;
        for (int parent = count > 24 ? std::max(child - growing_rooms, 0) : 0; parent < child; ++parent) {
            const bool crowded = waiting_[parent] >= most_children ||
                                 (waiting_[parent] >= 2 && (parent == 0 || waiting_[parents_[parent]] >= 2));
            best = std::min(best, rank(dice.with(Point{child, parent}), parent, crowded ? 1 : 0));
        }
        parents_[child] = ranked_index(best);
        depths_[child] = depths_[parents_[child]] + 1;
        ++waiting_[parents_[child]];
    }
    const int deepest = static_cast<int>(std::ranges::max_element(depths_) - depths_.begin());
    const auto renumbered = [&](int room) {
        return first + (room == deepest ? count - 1 : room == count - 1 ? deepest : room);
    };
    for (int child = 1; child < count; ++child) add_edge(renumbered(parents_[child]), renumbered(child), node.inner);
}

void FlowGraph::add_rooms(int node, int count, Dice dice, int attempt) {
    const int first = size();
    first_vertex_[node] = first;
    last_vertex_[node] = first + count - 1;
    for (int ordinal = 0; ordinal < count; ++ordinal)
        vertices.push_back({node, ordinal, roll(dice, Channel::node).with(ordinal)});
    if (flow->nodes[node].shape == NodeShape::tree)
        return grow_tree(first, count, roll(dice, Channel::tree).with(attempt));
    for (int room = first + 1; room < first + count; ++room) add_edge(room - 1, room, flow->nodes[node].inner);
}

void FlowGraph::add_branch(const LinkTables& link, int attempt) {
    const int to = first_vertex_[link.to];
    marks_.assign(vertices.size(), 0);
    marks_[to] = 1;
    for (const Edge& edge : edges) {
        if (edge.vertex[0] == to || edge.vertex[1] == to) marks_[edge.vertex[0]] = marks_[edge.vertex[1]] = 1;
    }
    std::uint64_t best = last_rank;
    for (const int node : link.from) {
        for (int room = first_vertex_[node]; room >= 0 && room <= last_vertex_[node]; ++room) {
            const bool linked = marks_[room] != 0;
            const bool full = vertices[room].degree >= flow->nodes[node].most_links;
            best = std::min(best, rank(roll(vertices[room].dice, Channel::branch).with(link.key).with(attempt), room,
                                       linked ? 2
                                       : full ? 1
                                              : 0));
        }
    }
    if (best != last_rank) add_edge(ranked_index(best), to, link);
}

void FlowGraph::list_ends() {
    int next = 0;
    for (Vertex& vertex : vertices) {
        vertex.first_end = next;
        next += std::exchange(vertex.degree, 0);
    }
    // One spare, so that a vertex without links has a place too.
    ends.resize(next + 1);
    for (int index = 0; index < std::ssize(edges); ++index) {
        for (const int end : {0, 1}) {
            Vertex& vertex = vertices[edges[index].vertex[end]];
            ends[vertex.first_end + vertex.degree++] = {index, end, edges[index].vertex[1 - end]};
        }
    }
}

void FlowGraph::expand(const FlowTables& tables, Dice dice, int attempt, const ForcedOutcome& forced) {
    flow = &tables;
    vertices.clear();
    edges.clear();
    first_vertex_.assign(tables.nodes.size(), -1);
    last_vertex_.assign(tables.nodes.size(), -1);
    find_present(dice, forced);
    for (int index = 0; index < std::ssize(tables.nodes); ++index) {
        if (marks_[index] == 0) continue;
        const NodeTables& node = tables.nodes[index];
        const Dice own = dice.with(node.key);
        int count = forced.counts == ForcedOutcome::Counts::most ? node.count.most : node.count.least;
        if (forced.counts == ForcedOutcome::Counts::rolled && node.count.most > count)
            count = draw_count(node.count, roll(own, Channel::count));
        add_rooms(index, count, own, attempt);
    }
    for (const LinkTables& link : tables.links) {
        if (!link.branch && is_present(link.from[0]) && is_present(link.to))
            add_edge(last_vertex_[link.from[0]], first_vertex_[link.to], link);
    }
    for (const LinkTables& link : tables.links) {
        if (link.branch && is_present(link.to)) add_branch(link, attempt);
    }
    start = first_vertex_[tables.start];
    exit = last_vertex_[tables.exit];
    list_ends();
}

void FlowGraph::spread(int from, bool backwards, int shut) {
    marks_.assign(vertices.size(), 0);
    marks_[from] = 1;
    for (waiting_.assign(1, from); !waiting_.empty();) {
        const int vertex = waiting_.back();
        waiting_.pop_back();
        for (const End end : ends_of(vertex)) {
            const bool against = edges[end.edge].link->one_way && (end.end == 1) != backwards;
            if (end.edge != shut && !against && std::exchange(marks_[end.other], 1) == 0) waiting_.push_back(end.other);
        }
    }
}

std::optional<GraphFault> FlowGraph::fault() {
    using Kind = GraphFault::Kind;
    if (exit < 0) return GraphFault{Kind::no_exit};
    for (int vertex = 0; vertex < size(); ++vertex) {
        const std::span<const End> own = ends_of(vertex);
        for (const End& end : own) {
            const End& first = *std::ranges::find(own, end.other, &End::other);
            if (&first != &end) return GraphFault{Kind::linked_twice, vertex, first.edge, end.edge};
        }
    }
    const auto unmarked = [&] { return static_cast<int>(std::ranges::find(marks_, 0) - marks_.begin()); };
    spread(start, false);
    if (unmarked() < size()) return GraphFault{Kind::unreached, unmarked()};
    spread(exit, true);
    for (int edge = 0; edge < std::ssize(edges); ++edge) {
        const auto [from, to] = edges[edge].vertex;
        if (marks_[from] != 0 && marks_[to] == 0) return GraphFault{Kind::no_way_on, to, edge};
    }
    for (int edge = 0; edge < std::ssize(edges); ++edge) {
        const LinkTables& link = *edges[edge].link;
        if (link.lock < 0) continue;
        spread(start, false, edge);
        if (marks_[edges[edge].vertex[0]] != 0 && marks_[edges[edge].vertex[1]] != 0)
            return GraphFault{Kind::gate_avoided, -1, edge};
        const auto may_hold_key = [&](const Vertex& vertex) {
            return std::ranges::count(link.key_in, flow->nodes[vertex.node].node) > 0;
        };
        if (!link.key_in.empty() && std::ranges::none_of(vertices, may_hold_key))
            return GraphFault{Kind::no_key_node, -1, edge};
    }
    return std::nullopt;
}

void FlowGraph::orient() {
    // Links are taken as they are written wherever that will do. Each time it will not, one is turned or made two-way.
    const auto close_over = [&](int from, bool backwards, auto mend) {
        marks_.assign(vertices.size(), 0);
        marks_[from] = 1;
        for (bool grew = true; std::exchange(grew, false);) {
            Edge* stuck = nullptr;
            for (Edge& edge : edges) {
                const int known = edge.vertex[backwards ? 1 - edge.near_end : edge.near_end];
                const int next = edge.vertex[backwards ? edge.near_end : 1 - edge.near_end];
                if (marks_[known] == marks_[next]) continue;
                if (marks_[known] != 0) {
                    marks_[next] = 1;
                    grew = true;
                } else if (!edge.link->one_way && stuck == nullptr) {
                    stuck = &edge;
                }
            }
            if (grew || stuck == nullptr) continue;
            mend(*stuck);
            marks_[stuck->vertex[0]] = marks_[stuck->vertex[1]] = 1;
            grew = true;
        }
    };
    close_over(start, false, [](Edge& edge) { edge.near_end = 1; });
    close_over(exit, true, [](Edge& edge) { edge.needs_back = true; });
}

}  // namespace tile2d::floor_stages
