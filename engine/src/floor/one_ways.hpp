#pragma once

#include <tile2d/floor/floor.hpp>
#include <vector>

namespace tile2d::floor_stages {

/// A one-way link lets no one into its first room, from its corridor or from the room at its far end.
class OneWays {
public:
    void find(const Floor& floor);
    bool any() const { return !links_.empty(); }
    bool bars(Point from, Point to) const {
        return any() && places_[from] != places_[to] && bars_room(places_[from], places_[to]);
    }

private:
    bool bars_room(int from, int to) const;

    std::vector<const Corridor*> links_;
    /// The room of each cell at such a link, or -1. Its corridor counts as the far room.
    Grid<std::int16_t> places_;
    std::vector<Point> waiting_;
};

}  // namespace tile2d::floor_stages
