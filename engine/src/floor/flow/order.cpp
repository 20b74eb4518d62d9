#include "floor/flow/order.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace tile2d::floor_stages {

Step& PlacingOrder::add(int vertex, int parent) {
    placed_[vertex] = 1;
    Step& step = steps_.emplace_back(Step{vertex});
    cluster_.push_back(vertex);
    if (parent >= 0) step.parent = *std::ranges::find(graph_->ends_of(vertex), parent, &End::other);
    return step;
}

/// Returns the earliest vertex that a link leads back to from `vertex` or from below it.
int PlacingOrder::find_loops(int vertex, int by_edge, int& visited) {
    int earliest = reached_at_[vertex] = visited++;
    for (const End end : graph_->ends_of(vertex)) {
        if (end.edge == by_edge) continue;
        const bool is_new = reached_at_[end.other] < 0;
        const int back = is_new ? find_loops(end.other, end.edge, visited) : reached_at_[end.other];
        earliest = std::min(earliest, back);
        if (back > reached_at_[vertex]) continue;
        on_loop_[end.edge] = 1;
        ++loop_links_[vertex];
        ++loop_links_[end.other];
    }
    below_[vertex] = visited - reached_at_[vertex];
    return earliest;
}

/// For a link that is on no loop.
int PlacingOrder::rooms_beyond(int vertex, End end) const {
    return reached_at_[end.other] > reached_at_[vertex] ? below_[end.other] : graph_->size() - below_[vertex];
}

/// No link of it leads to more than half of the rooms.
int PlacingOrder::middle_of_tree() const {
    const auto most = std::ranges::min_element(
        below_, {}, [&](int rooms) { return 2 * rooms > graph_->size() ? rooms : std::numeric_limits<int>::max(); });
    return static_cast<int>(most - below_.begin());
}

/// A single room between `vertex` and another placed one fits seldom, and is cheapest to fail before the ear goes on.
void PlacingOrder::add_bridging_rooms(int vertex) {
    for (const End end : graph_->ends_of(vertex)) {
        if (placed_[end.other] != 0 || on_loop_[end.edge] == 0 || std::ranges::count(queue_, end.other) > 0) continue;
        for (const End far : graph_->ends_of(end.other)) {
            if (far.other == vertex || placed_[far.other] == 0) continue;
            add(end.other, vertex).target = far.other;
            break;
        }
    }
}

/// An ear is a row of new rooms between two placed ones.
bool PlacingOrder::add_shortest_ear() {
    queue_ = cluster_;
    for (const int vertex : cluster_) distance_[vertex] = 0;
    int shortest = std::numeric_limits<int>::max();
    int near = -1;
    int far = -1;
    for (std::size_t next = 0; next < queue_.size() && 2 * distance_[queue_[next]] < shortest; ++next) {
        const int vertex = queue_[next];
        for (const End end : graph_->ends_of(vertex)) {
            const int other = end.other;
            if (on_loop_[end.edge] == 0 || placed_[other] != 0) continue;
            if (distance_[other] < 0) {
                distance_[other] = distance_[vertex] + 1;
                before_[other] = vertex;
                first_hop_[other] = placed_[vertex] != 0 ? other : first_hop_[vertex];
                queue_.push_back(other);
            } else if ((placed_[vertex] != 0 || first_hop_[vertex] != first_hop_[other]) &&
                       distance_[vertex] + distance_[other] < shortest) {
                shortest = distance_[vertex] + distance_[other];
                near = other;
                far = vertex;
            }
        }
    }
    for (const int vertex : queue_) distance_[vertex] = -1;
    if (near < 0) return false;
    queue_.clear();
    for (; placed_[near] == 0; near = before_[near]) queue_.push_back(near);
    std::ranges::reverse(queue_);
    for (; placed_[far] == 0; far = before_[far]) queue_.push_back(far);
    for (int i = 0; i < std::ssize(queue_); ++i) {
        Step& step = add(queue_[i], i == 0 ? near : queue_[i - 1]);
        step.target = far;
        step.rooms_to_go = static_cast<int>(queue_.size()) - 1 - i;
        add_bridging_rooms(queue_[i]);
    }
    return true;
}

void PlacingOrder::add_loops_at(int vertex) {
    cluster_.assign(1, vertex);
    while (loop_links_[vertex] > 0 && add_shortest_ear()) {
    }
}

/// Of the rooms in `cluster_`. Those that lead to the most rooms choose their place first.
void PlacingOrder::add_neighbours() {
    const auto first = std::ssize(steps_);
    for (std::size_t i = 0, rooms = cluster_.size(); i < rooms; ++i) {
        const int vertex = cluster_[i];
        for (const End end : graph_->ends_of(vertex)) {
            if (placed_[end.other] == 0) add(end.other, vertex).subtree = rooms_beyond(vertex, end);
        }
    }
    std::sort(steps_.begin() + first, steps_.end(), [](const Step& a, const Step& b) {
        return std::pair{a.subtree, a.vertex} > std::pair{b.subtree, b.vertex};
    });
    for (auto i = first; i < std::ssize(steps_); ++i) frontier_.push_back(steps_[i].vertex);
}

/// A room of the shortest loop: begun from a longer one, it would have to be closed between two rooms that lie fixed.
/// Among equals, one whose next ear is short too.
int PlacingOrder::first_on_a_loop(int attempt) {
    constexpr int attempts_from_the_shortest = 3;
    constexpr int most_compared = 8;
    const auto rooms_with_another_ear = [&] {
        return add_shortest_ear() ? static_cast<int>(steps_.size()) : graph_->size() + 1;
    };
    std::array best{std::numeric_limits<int>::max(), 0, 0};
    int first = -1;
    for (int i = 0, compared = 0; i < graph_->size() && compared < most_compared; ++i) {
        const int vertex = (i + attempt * 7) % graph_->size();
        if (loop_links_[vertex] == 0 || (first >= 0 && graph_->vertices[vertex].degree < 3)) continue;
        std::array merit{0, 0, -std::min(loop_links_[vertex], attempt == 0 ? 9 : 3)};
        if (attempt < attempts_from_the_shortest) {
            cluster_.clear();
            add(vertex, -1);
            merit[0] = rooms_with_another_ear();
            if (merit[0] <= best[0]) merit[1] = rooms_with_another_ear();
            for (; !steps_.empty(); steps_.pop_back()) placed_[steps_.back().vertex] = 0;
            ++compared;
        }
        if (merit < best) {
            best = merit;
            first = vertex;
        }
    }
    return first;
}

const std::vector<Step>& PlacingOrder::of(const FlowGraph& graph, int attempt) {
    graph_ = &graph;
    steps_.clear();
    placed_.assign(graph.size(), 0);
    before_.resize(graph.size());
    first_hop_.resize(graph.size());
    distance_.assign(graph.size(), -1);
    reached_at_.assign(graph.size(), -1);
    below_.resize(graph.size());
    loop_links_.assign(graph.size(), 0);
    on_loop_.assign(graph.edges.size(), 0);
    int visited = 0;
    find_loops(0, -1, visited);
    const int first = std::ssize(graph.edges) < graph.size() ? middle_of_tree() : first_on_a_loop(attempt);
    add(first, -1);
    for (frontier_.assign(1, first); !frontier_.empty();) {
        add_loops_at(frontier_.back());
        frontier_.pop_back();
        add_neighbours();
    }
    for (int index = 0; Step & step : steps_) step.index = index++;
    return steps_;
}

}  // namespace tile2d::floor_stages
