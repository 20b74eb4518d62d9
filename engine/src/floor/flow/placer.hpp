#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "floor/flow/casting.hpp"
#include "floor/flow/draft.hpp"
#include "floor/flow/draws.hpp"
#include "floor/flow/order.hpp"
#include "floor/flow/place_finder.hpp"

namespace tile2d::floor_stages {

/// Places room after room. Where one finds no place it takes away the room that is in the way, with what was built on
/// that one, and leaves the rest standing. Last it shortens the corridors.
class Placer {
public:
    /// False when it has failed too often, or used up `work`. A higher `attempt` allows longer corridors from the
    /// start.
    bool place_all(const FlowGraph& graph, Casting& casting, Dice dice, int attempt, std::int64_t& work);

    const Draft& draft() const { return draft_; }
    /// The vertex that most often found no place.
    int hardest() const;

private:
    /// What fill() may do.
    struct Terms {
        int attempt = 0;
        /// It stops after so many failures without getting further than ever, and so many more for each room placed.
        int patience = 0;
        int patience_per_room = 0;
        bool may_recast = false;
        std::int64_t most_work = 0;
    };

    bool fill(const Terms& terms);
    PlaceFinder::Means means_for(const Step& step, int attempt) const;
    int step_back_on_loop(int failed, int streak);
    int step_back_off_loop(int failed);
    std::span<const std::uint8_t> with_dependents(int first, int last);

    int slack_of(int edge) const;
    int slack() const;
    void pull_in();
    void improve(std::int64_t work_limit);

    int step_of(int vertex) const { return draft_.seat(vertex).step; }
    std::int64_t work_done();

    const FlowGraph* graph_ = nullptr;
    Casting* casting_ = nullptr;
    PlacingOrder order_;
    std::span<const Step> steps_;
    PlaceFinder finder_;
    Draft draft_;
    /// What improve() goes back to.
    Draft best_;
    Draws draws_{Dice{0}};
    std::int64_t work_ = 0;
    /// By vertex: how often it found no place, and how often it was moved because a room beyond it found none.
    std::vector<int> failures_;
    std::vector<int> crowded_;
    /// By step.
    std::vector<std::uint8_t> marked_;
};

}  // namespace tile2d::floor_stages
