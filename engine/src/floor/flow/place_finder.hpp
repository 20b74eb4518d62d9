#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "floor/flow/draft.hpp"
#include "floor/flow/draws.hpp"
#include "floor/flow/order.hpp"

namespace tile2d::floor_stages {

/// Finds a place for one room among those of a draft, and seats it there.
class PlaceFinder {
public:
    struct Means {
        /// From 0 to 10. It widens the choice of places.
        int effort = 0;
        Draft::Leeway leeway;
        /// How much further from its parent than usual the room is put.
        int push = 0;
    };

    /// `wrong_room`: no pair of doors could have joined it to its parent by a straight corridor.
    enum class Outcome : std::uint8_t { placed, no_space, wrong_room };

    Outcome place(const FlowGraph& graph, Draft& draft, Draws& draws, const Step& step,
                  std::span<const PosedRoom> poses, const Means& means);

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

    int below(std::size_t count) { return draws_->below(count); }
    int random_door(DoorSet doors);
    int spot_in(Span span, bool centred);
    std::optional<Candidate> sample_beside(const Step& step, DoorSet parent_doors, int spread);
    void find_aims(const Step& step, int room_side);
    std::optional<int> cost_of_place(const Step& step, Point centre, int stride);
    bool place_somehow(const Step& step);
    bool place_beside(const Step& step);
    bool place_between(const Step& step, End second);
    bool place_round_a_bend(const Step& step);
    void find_reaches(int vertex, End end, DoorSet doors, const PosedRoom& room, std::vector<Reach>& reaches);
    bool try_candidates(const Step& step, bool linked, std::size_t most);

    const FlowGraph* graph_ = nullptr;
    Draft* draft_ = nullptr;
    Draws* draws_ = nullptr;
    std::span<const PosedRoom> poses_;
    Means means_;
    /// Whether any pair of doors could have joined the vertex in hand to its parent.
    bool doors_met_ = false;
    std::vector<Point> aims_;
    std::vector<Candidate> candidates_;
    std::array<std::vector<Reach>, 2> reaches_;
};

}  // namespace tile2d::floor_stages
