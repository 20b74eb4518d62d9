#include "floor/flow/casting.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "floor/flow/doors.hpp"
#include "floor/rolls.hpp"
#include "floor/tables.hpp"

namespace tile2d::floor_stages {

const RoomTables& Casting::tables_of(int vertex) const { return *tables_->room_tables[rooms_[vertex]]; }

bool Casting::cast(int vertex, Dice dice) {
    const Repeats repeats = graph_->flow->repeats;
    const auto allowed = [&](int room) {
        const int limit = limit_of(tables_->rooms[room], repeats);
        if ((limit > 0 && uses_[room] >= limit) || std::ranges::count(unfit_, room) > 0) return false;
        return repeats != Repeats::apart ||
               std::ranges::none_of(graph_->ends_of(vertex), [&](End end) { return rooms_[end.other] == room; });
    };
    const auto fits = [&](int room) {
        work_ += std::ssize(tables_->room_tables[room]->poses[0].doors) / 4;
        return fit_of(*graph_, vertex, *tables_->room_tables[room]) == RoomFit::fits;
    };
    // Only a winner is tried for its doors. After a few that do not fit, it costs less to try all, and the same one
    // wins.
    constexpr std::size_t most_unfit = 16;
    const Pool& pool = graph_->node_of(vertex).rooms;
    for (unfit_.clear();;) {
        const bool tries_all = unfit_.size() == most_unfit;
        work_ += static_cast<std::int64_t>(pool.size() / 8);
        const std::optional<int> room =
            pool.draw_any(dice, [&](int each) { return allowed(each) && (!tries_all || fits(each)); });
        if (!room) return false;
        if (fits(*room)) {
            rooms_[vertex] = *room;
            ++uses_[*room];
            return true;
        }
        unfit_.push_back(*room);
    }
}

int Casting::cast_all(const FloorTables& tables, const FlowGraph& graph, int attempt) {
    uses_.resize(tables.rooms.size());
    for (const int room : rooms_) {
        if (room >= 0) uses_[room] = 0;
    }
    tables_ = &tables;
    graph_ = &graph;
    rooms_.assign(graph.size(), -1);
    // The vertices with the least choice go first, so that no other takes their room.
    order_.clear();
    for (int vertex = 0; vertex < graph.size(); ++vertex) {
        const auto choice = static_cast<unsigned>(std::min<std::size_t>(graph.node_of(vertex).rooms.size(), 15));
        const auto spare_doors = static_cast<unsigned>(3 - std::clamp(graph.vertices[vertex].degree - 1, 0, 3));
        order_.push_back(rank(roll(graph.vertices[vertex].dice, Channel::fill_order).with(attempt), vertex,
                              choice * 4 + spare_doors));
    }
    std::ranges::sort(order_);
    for (const std::uint64_t next : order_) {
        const int vertex = ranked_index(next);
        const Dice dice = roll(graph.vertices[vertex].dice, Channel::room);
        if (!cast(vertex, attempt == 0 ? dice : dice.with(attempt))) return vertex;
    }
    return -1;
}

void Casting::recast(int vertex, Dice dice) {
    --uses_[rooms_[vertex]];
    if (!cast(vertex, dice)) ++uses_[rooms_[vertex]];
}

}  // namespace tile2d::floor_stages
