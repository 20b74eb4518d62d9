#pragma once

#include <span>
#include <tile2d/floor/walk.hpp>
#include <vector>

#include "floor/one_ways.hpp"

namespace tile2d::floor_stages {

/// As move_grid(), for a floor whose entities are not listed yet.
Grid<Move> move_grid_of(const Floor& floor, std::span<const PlacedEntity> entities);

/// Walks every move of a side-view floor, with each set of keys that a player can hold.
class SideWalk {
public:
    enum class Gates : std::uint8_t { locked, open };

    void walk(const Floor& floor, std::span<const PlacedEntity> entities, Gates gates = Gates::locked);

    /// Of the last walk.
    const std::vector<CutOff>& faults() const { return faults_; }
    /// Its keys could be held in too many ways.
    bool gave_up() const { return gave_up_; }
    /// A measure of its work.
    std::int64_t states() const { return std::ssize(states_); }
    /// The standing places that it came to.
    const BitGrid& places() const { return places_; }
    /// The fewest moves to the exit; empty when there are none.
    std::vector<Hop> route() const;

private:
    /// The floor as it is for one set of keys.
    struct Stage {
        std::uint64_t held = 0;
        MoveMap map;
        /// Indexes into `states_`, or -1.
        Grid<std::int32_t> states;
    };

    struct State {
        Hop came_by;
        int stage = 0;
        int came_from = -1;
        /// The head of its list in `arrivals_`.
        int last_arrival = -1;
    };

    struct Arrival {
        int from = 0;
        int next = -1;
    };

    struct LockCell {
        Point cell;
        std::uint64_t lock = 0;
    };

    int stage_for(std::uint64_t held);
    void arrive(const Hop& hop, int stage, int from);
    void find_unreached(const Floor& floor, std::span<const PlacedEntity> entities);
    void find_stuck(const Floor& floor);

    const Moves* moves_ = nullptr;
    Grid<Move> cells_;
    std::vector<LockCell> gates_;
    std::vector<LockCell> keys_;
    OneWays one_ways_;
    /// Reserved whole, since a walk adds to it while it reads one.
    std::vector<Stage> stages_;
    std::vector<State> states_;
    std::vector<Arrival> arrivals_;
    Point exit_;
    bool gave_up_ = false;
    BitGrid places_;
    std::vector<CutOff> faults_;
    std::vector<int> waiting_;
    std::vector<std::uint8_t> finishes_;
};

}  // namespace tile2d::floor_stages
