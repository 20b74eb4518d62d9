#pragma once

#include <array>
#include <vector>

#include "floor/flow/casting.hpp"
#include "floor/flow/draft.hpp"
#include "floor/flow/order.hpp"

namespace tile2d::floor_stages {

/// Finds a place for room after room, and steps back to the one that is in the way when there is none.
class Placer {
public:
    /// False when it has failed too often, or used up `work`. A higher `attempt` allows longer corridors from the
    /// start.
    bool place_all(const FlowGraph& graph, Casting& casting, Dice dice, int attempt, std::int64_t& work);

    const Draft& draft() const { return draft_; }
    /// The vertex that most often found no place.
    int hardest() const;

private:
    struct Candidate {
        int cost = 0;
        const PosedRoom* room = nullptr;
        Point origin;
        Draft::Straight link;
    };

    /// The origins from which a pose joins a placed room by one pair of doors.
    struct Reach {
        Rect origins;
        Side side = Side::north;
        /// The origin's coordinate across the door that gives the best length.
        int best = 0;
        int own_door = 0;
    };

    int below(std::size_t count);
    int random_door(DoorSet doors);
    int spot_in(Span span, bool centred);
    std::optional<Candidate> sample_beside(const Step& step, DoorSet parent_doors, int spread);
    std::optional<Point> aim_of(const Step& step, int room_side);
    bool place(const Step& step);
    bool place_beside(const Step& step);
    bool place_between(const Step& step, End second);
    bool place_round_a_bend(const Step& step);
    void find_reaches(int vertex, End end, DoorSet doors, const PosedRoom& room, std::vector<Reach>& reaches);
    bool try_candidates(int vertex, bool linked, std::size_t most);

    const FlowGraph* graph_ = nullptr;
    Casting* casting_ = nullptr;
    PlacingOrder order_;
    Draft draft_;
    Dice dice_{0};
    std::uint64_t draws_ = 0;
    /// Rises with the failures of the vertex in hand.
    int effort_ = 0;
    Draft::Leeway leeway_;
    /// Whether any pair of doors could have joined the vertex in hand to its parent.
    bool doors_met_ = false;
    std::vector<int> failures_;
    std::vector<Candidate> candidates_;
    std::array<std::vector<Reach>, 2> reaches_;
};

}  // namespace tile2d::floor_stages
