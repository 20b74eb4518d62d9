#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "floor/flow/graph.hpp"

namespace tile2d {
struct FloorTables;
}  // namespace tile2d

namespace tile2d::floor_stages {

/// Which room each vertex is.
class Casting {
public:
    /// Returns a vertex that no room is left for, or -1.
    int cast_all(const FloorTables& tables, const FlowGraph& graph, int attempt);
    /// Draws again for a vertex whose room will not go in. It may get the same one.
    void recast(int vertex, Dice dice);

    /// A measure of the work done since the last call, in the units of Site::take_work().
    std::int64_t take_work() { return std::exchange(work_, 0); }

    /// Index into FloorContent::rooms().
    int room_of(int vertex) const { return rooms_[vertex]; }
    const RoomTables& tables_of(int vertex) const;

private:
    bool cast(int vertex, Dice dice);

    const FloorTables* tables_ = nullptr;
    const FlowGraph* graph_ = nullptr;
    std::vector<int> rooms_;
    /// By room.
    std::vector<int> uses_;
    std::vector<int> unfit_;
    std::vector<std::uint64_t> order_;
    std::int64_t work_ = 0;
};

}  // namespace tile2d::floor_stages
