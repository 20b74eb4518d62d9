#pragma once

#include <array>
#include <bit>
#include <vector>

#include "floor/flow/corridor_shapes.hpp"
#include "floor/flow/doors.hpp"
#include "floor/flow/site.hpp"

namespace tile2d::floor_stages {

/// Where a vertex's room lies.
struct Seat {
    const PosedRoom* room = nullptr;
    Point origin;
    /// -1 while it is not placed.
    int step = -1;
    /// How many of its links are not made yet.
    int waiting = 0;

    Rect area() const { return {origin.x, origin.y, room->size.width, room->size.height}; }
    Point centre() const { return origin + Point{room->size.width / 2, room->size.height / 2}; }
};

/// How an edge is made. The pairs are by End::end.
struct Joint {
    bool made = false;
    std::array<int, 2> door{};
    std::array<Mouth, 2> mouth;
    CorridorShape corridor;
};

/// Where along a run of doors the first cell of an opening may lie, both ends included.
struct Span {
    int low = 0;
    int high = 0;

    constexpr int middle() const { return low + (high - low) / 2; }
};

/// A layout in the making. It takes a room only with all its links to the rooms that are there, and only if every room
/// keeps a free way out for each link that it still lacks.
class Draft {
public:
    /// A link that the caller has worked out, as the new room sees it.
    struct Straight {
        End end;
        int own_door = 0;
        int other_door = 0;
        Mouth other_mouth;
        int length = 0;
    };

    /// How far it may go to make a link, and how much space it keeps before a door.
    struct Leeway {
        int longest = 0;
        int lane = 0;
    };

    void begin(const FlowGraph& graph);
    bool try_seat(int vertex, const PosedRoom& room, Point origin, const Straight* first, Leeway leeway);
    /// Takes away the room that was placed last.
    void unseat_last();

    const Seat& seat(int vertex) const { return seats_[vertex]; }
    const Joint& joint(int edge) const { return joints_[edge]; }
    int placed() const { return static_cast<int>(order_.size()); }
    /// The mean of the rooms' centres.
    Point middle() const { return {centre_sum_.x / placed(), centre_sum_.y / placed()}; }
    Site& site() { return site_; }

    /// The doors of a placed room that could take this link, as far as its other links go.
    DoorSet doors_for(int vertex, End end) const;
    Span span_of(const DoorRun& door, Point origin, int width) const;
    static Mouth mouth_at(const DoorRun& door, Point origin, int first, int width);
    /// No other opening of the room lies at or beside it.
    bool is_unused(int vertex, Mouth mouth) const;
    /// The lengths that a corridor may have which leaves the vertex of `end` by `side`.
    CountRange lengths_for(End end, Side side) const;
    /// How many of a few places along the door have `depth` clear cells before them, up to `wanted`.
    int free_lanes(int vertex, int door, int width, int depth, int wanted);

private:
    bool try_joint(End end, int own_door, Mouth own, int other_door, Mouth other, const CorridorShape& corridor);
    bool try_straight(int vertex, End end, int own_door, int other_door, int width);
    bool try_bent(int vertex, End end, int own_door, int other_door, int width, int longest);
    bool try_any_doors(int vertex, End end, int longest);
    bool keeps_ways_out(int vertex, int lane);

    const FlowGraph* graph_ = nullptr;
    Site site_;
    std::vector<Seat> seats_;
    std::vector<Joint> joints_;
    /// The placed vertices, by step.
    std::vector<int> order_;
    Point centre_sum_;
    std::vector<std::uint64_t> pairs_;
};

/// The same edge as its other vertex sees it.
constexpr End far_end(End end, int vertex) { return {end.edge, 1 - end.end, vertex}; }

/// The coordinate along a door that faces `side`, and the one across it.
constexpr int along_door(Point cell, Side side) { return in_side_wall(side) ? cell.y : cell.x; }
constexpr int out_of_door(Point offset, Side side) { return offset.x * step(side).x + offset.y * step(side).y; }

template <class Visit>
void for_each_door(DoorSet doors, Visit visit) {
    for (; doors != 0; doors &= doors - 1) visit(std::countr_zero(doors));
}

}  // namespace tile2d::floor_stages
