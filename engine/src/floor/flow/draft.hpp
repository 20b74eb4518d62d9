#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "floor/flow/corridor_shapes.hpp"
#include "floor/flow/doors.hpp"
#include "floor/flow/order.hpp"
#include "floor/flow/site.hpp"

namespace tile2d::floor_stages {

/// A corridor of this length shows as one, and takes little space.
inline constexpr int best_length = 2;

inline int best_length_of(const LinkTables& link) {
    return std::clamp(best_length, link.length.least, link.length.most);
}

/// Where a vertex's room lies.
struct Seat {
    const PosedRoom* room = nullptr;
    Point origin;
    /// Its place in the order of placing; -1 while it is not placed.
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
    bool try_seat(const Step& at, const PosedRoom& room, Point origin, const Straight* first, Leeway leeway);
    /// Takes away the rooms whose steps are not 0 in `steps`. With a room must go those that were linked to it later.
    void unseat(std::span<const std::uint8_t> steps);
    /// Shortens a straight corridor towards its best length, by sliding the rooms of `steps` along it. They are all
    /// that lies beyond it, as seen from `end`.
    void pull_in(End end, std::span<const std::uint8_t> steps);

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
    void forget(int vertex);
    bool has_space_for_moved(int vertex, int but_edge, Point by);
    void move(int vertex, int but_edge, Point by);
    /// A corridor belongs to the later of its two rooms.
    bool owns(int vertex, End end) const { return seats_[end.other].step < seats_[vertex].step; }

    const FlowGraph* graph_ = nullptr;
    Site site_;
    std::vector<Seat> seats_;
    std::vector<Joint> joints_;
    /// The placed vertices, the latest last.
    std::vector<int> order_;
    std::vector<int> sliding_;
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
