#include "floor/flow/order.hpp"

#include <algorithm>
#include <limits>

namespace tile2d::floor_stages {

Step& PlacingOrder::add(int vertex, int parent) {
    placed_[vertex] = 1;
    Step& step = steps_.emplace_back(Step{vertex});
    step.subtree = subtree_[vertex];
    if (parent >= 0) step.parent = *std::ranges::find(graph_->ends_of(vertex), parent, &End::other);
    return step;
}

/// Takes leaves away until only loops are left, or in a tree its middle.
void PlacingOrder::strip_trees() {
    queue_.clear();
    subtree_.assign(graph_->size(), 1);
    core_links_.resize(graph_->size());
    for (int vertex = 0; vertex < graph_->size(); ++vertex) {
        core_links_[vertex] = graph_->vertices[vertex].degree;
        if (core_links_[vertex] <= 1) queue_.push_back(vertex);
    }
    for (std::size_t next = 0; next < queue_.size(); ++next) {
        const int leaf = queue_[next];
        core_links_[leaf] = 0;
        for (const End end : graph_->ends_of(leaf)) {
            if (core_links_[end.other] == 0) continue;
            subtree_[end.other] += subtree_[leaf];
            if (--core_links_[end.other] == 1) queue_.push_back(end.other);
        }
    }
}

/// A single room between `vertex` and another placed one fits seldom, and is cheapest to fail before the ear goes on.
void PlacingOrder::add_bridging_rooms(int vertex) {
    for (const End end : graph_->ends_of(vertex)) {
        if (placed_[end.other] != 0 || core_links_[end.other] == 0 || std::ranges::count(queue_, end.other) > 0)
            continue;
        for (const End far : graph_->ends_of(end.other)) {
            if (far.other == vertex || placed_[far.other] == 0) continue;
            add(end.other, vertex).target = far.other;
            break;
        }
    }
}

/// An ear is a row of new rooms between two placed ones. Where there is none, it takes a step towards the next loop.
bool PlacingOrder::add_shortest_ear() {
    queue_.clear();
    distance_.assign(graph_->size(), -1);
    for (const Step& step : steps_) {
        distance_[step.vertex] = 0;
        queue_.push_back(step.vertex);
    }
    int shortest = std::numeric_limits<int>::max();
    int near = -1;
    int far = -1;
    for (std::size_t next = 0; next < queue_.size() && 2 * distance_[queue_[next]] < shortest; ++next) {
        const int vertex = queue_[next];
        for (const End end : graph_->ends_of(vertex)) {
            const int other = end.other;
            if (core_links_[other] == 0 || placed_[other] != 0) continue;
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
    if (queue_.size() == steps_.size()) return false;
    if (near < 0) {
        const int vertex = queue_[steps_.size()];
        add(vertex, before_[vertex]).subtree = graph_->size();
        return true;
    }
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

void PlacingOrder::add_trees() {
    const auto add_children = [&](int parent) {
        const auto first = std::ssize(queue_);
        for (const End end : graph_->ends_of(parent)) {
            if (placed_[end.other] == 0) queue_.push_back(end.other);
        }
        std::sort(queue_.begin() + first, queue_.end(), [&](int a, int b) {
            return std::pair{subtree_[a], a} < std::pair{subtree_[b], b};
        });
        for (auto i = std::ssize(queue_) - 1; i >= first; --i) add(queue_[i], parent);
    };
    queue_.clear();
    for (std::size_t step = 0, core = steps_.size(); step < core; ++step) add_children(steps_[step].vertex);
    while (!queue_.empty()) {
        const int parent = queue_.back();
        queue_.pop_back();
        add_children(parent);
    }
}

/// A room of the shortest loop: begun from a longer one, it would have to be closed between two rooms that lie fixed.
int PlacingOrder::first_on_a_loop(int attempt) {
    constexpr int attempts_from_the_shortest = 3;
    constexpr int most_compared = 8;
    std::pair best{std::numeric_limits<int>::max(), 0};
    int first = -1;
    for (int i = 0, compared = 0; i < graph_->size() && compared < most_compared; ++i) {
        const int vertex = (i + attempt * 7) % graph_->size();
        if (core_links_[vertex] == 0 || (first >= 0 && core_links_[vertex] < 3)) continue;
        int loop = 0;
        if (attempt < attempts_from_the_shortest) {
            add(vertex, -1);
            add_shortest_ear();
            loop = steps_.back().target < 0 ? graph_->size() : static_cast<int>(steps_.size());
            for (; !steps_.empty(); steps_.pop_back()) placed_[steps_.back().vertex] = 0;
            ++compared;
        }
        if (const std::pair merit{loop, -std::min(core_links_[vertex], attempt == 0 ? 9 : 3)}; merit < best) {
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
    strip_trees();
    if (std::ssize(queue_) == graph.size()) {
        add(queue_.back(), -1);
    } else {
        add(first_on_a_loop(attempt), -1);
        while (add_shortest_ear()) {
        }
    }
    add_trees();
    return steps_;
}

}  // namespace tile2d::floor_stages
