#pragma once

#include <array>
#include <cstdint>
#include <tile2d/world/region.hpp>
#include <unordered_map>

#include "world/plan.hpp"

namespace tile2d {

/// The first pass of one seed, computed block by block as it is asked for. For one thread.
class Terrain {
public:
    static constexpr int side = 64;

    Terrain(const WorldPlan& plan, Seed seed) : plan_(plan), dice_(seed) {}

    const WorldPlan& plan() const { return plan_; }
    Dice dice() const { return dice_; }

    TileId at(Point cell) {
        const Point block{cell.x >> 6, cell.y >> 6};
        if (recent_ == nullptr || block != recent_block_) look_up(block);
        return (*recent_)[(cell.y & (side - 1)) * side + (cell.x & (side - 1))];
    }
    bool solid(Point cell) { return plan_.solid[at(cell)]; }

    /// The y of the highest cell of `layer` at `x`. One past the last layer gives `bottomless`.
    int edge(int layer, int x);
    bool in_layer(int layer, Point cell) { return cell.y <= edge(layer, cell.x) && cell.y > edge(layer + 1, cell.x); }

    /// Writes every tile of `region`.
    void copy_to(WorldRegion& region);

private:
    /// From the lowest row up, and one row more, since a floor depends on the cell above it.
    using Block = std::array<TileId, side*(side + 1)>;

    void look_up(Point block);
    /// A row for each layer, and one of `bottomless`.
    const Grid<int>& edges_of(int block_x);

    const WorldPlan& plan_;
    Dice dice_;
    std::unordered_map<std::uint64_t, Block> blocks_;
    std::unordered_map<int, Grid<int>> edges_;
    const Block* recent_ = nullptr;
    Point recent_block_;
};

}  // namespace tile2d
