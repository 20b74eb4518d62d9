#pragma once

#include <span>
#include <tile2d/core/bit_grid.hpp>

#include "floor/flood.hpp"

namespace tile2d {
struct FloorWork;
}  // namespace tile2d

namespace tile2d::floor_stages {

/// The cells that a player can walk on while a floor is furnished. It refuses a change that would part a room's
/// anchors: its open doors, the start, the exit and the keys. Rooms are judged one by one, since a way round through
/// other rooms may be locked.
class Way {
public:
    /// Once the frame stands.
    void begin(const FloorWork& work);
    /// Opens and then closes cells of one room, or does neither. Without `keep_clear`, and in the side view, it only
    /// keeps the anchors' own cells open.
    bool try_change(const FloorWork& work, int room, std::span<const Point> closed, std::span<const Point> opened = {});
    /// For floor loot that blocks: closes `cell` only if that cuts nothing off, and keeps a cell beside it within
    /// reach.
    bool try_stand(Point cell);
    void keep_open(Point cell) { anchors_.set(cell); }
    /// What the start leads to, with every lock open.
    const BitGrid& reached(Point start);

private:
    bool has_way_round(Point cell) const;
    bool joins_anchors(const FloorWork& work, int room);

    BitGrid passable_;
    BitGrid anchors_;
    /// Some of `passable_` may be shut off.
    bool has_pockets_ = false;
    BitGrid scratch_;
    Flood flood_;
    std::vector<Point> changed_;
};

}  // namespace tile2d::floor_stages
