#include "floor/flow/draft.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <utility>

namespace tile2d::floor_stages {
namespace {

/// Of the pairs of doors that could make a link, so many of the nearest are tried.
constexpr std::size_t most_door_pairs = 5;

constexpr int gap_between(int a_low, int a_high, int b_low, int b_high) {
    return std::max(0, std::max(a_low - b_high, b_low - a_high));
}

constexpr int steps_between(Rect a, Rect b) {
    return gap_between(a.x, a.right() - 1, b.x, b.right() - 1) + gap_between(a.y, a.bottom() - 1, b.y, b.bottom() - 1);
}

}  // namespace

void Draft::begin(const FlowGraph& graph) {
    graph_ = &graph;
    site_.clear();
    seats_.assign(graph.size(), {});
    joints_.resize(graph.edges.size());
    for (Joint& joint : joints_) joint.made = false;
    order_.clear();
    centre_sum_ = {};
}

Span Draft::span_of(const DoorRun& door, Point origin, int width) const {
    const int low = along_door(door.cells.origin() + origin, door.side);
    const int high = low + door.length() - width;
    // With gravity a door in a side wall opens from the ground up.
    return {graph_->flow->body_height > 0 && in_side_wall(door.side) ? high : low, high};
}

Mouth Draft::mouth_at(const DoorRun& door, Point origin, int first, int width) {
    const Point corner = door.cells.origin() + origin;
    return {in_side_wall(door.side) ? Rect{corner.x, first, 1, width} : Rect{first, corner.y, width, 1}, door.side};
}

bool Draft::is_unused(int vertex, Mouth mouth) const {
    return std::ranges::none_of(graph_->ends_of(vertex), [&](End end) {
        const Joint& joint = joints_[end.edge];
        return joint.made && joint.mouth[end.end].side == mouth.side &&
               overlap(grown(mouth.cells, 1), joint.mouth[end.end].cells);
    });
}

DoorSet Draft::doors_for(int vertex, End end) const {
    const PosedRoom& room = *seats_[vertex].room;
    const int height = graph_->flow->body_height;
    DoorSet doors = 0;
    const auto demand = graph_->demand_at(end);
    for (int door = 0; const DoorRun& run : flow_doors(room)) {
        doors |= DoorSet{demand.admits(run) && (height == 0 || door_serves(*graph_, vertex, room, end, door))} << door;
        ++door;
    }
    for (const End other : graph_->ends_of(vertex)) {
        const Joint& joint = joints_[other.edge];
        if (!joint.made) continue;
        const int used = joint.door[other.end];
        if (door_capacity(room.doors[used], joint.mouth[other.end].width(), height) == 1)
            doors &= ~(DoorSet{1} << used);
        if (height == 0) continue;
        for_each_door(
            doors, [&](int door) { doors &= ~(DoorSet{!doors_lead(*graph_, room, end, door, other, used)} << door); });
    }
    return doors;
}

CountRange Draft::lengths_for(End end, Side side) const {
    const Edge& edge = graph_->edges[end.edge];
    const bool climbed =
        !in_side_wall(side) && (edge.needs_back || (edge.near_end == end.end) == (side == Side::north));
    const bool has_no_hold = graph_->flow->body_height > 0 && graph_->flow->shaft < 0;
    return {edge.link->length.least, climbed && has_no_hold ? edge.link->length.least : edge.link->length.most};
}

bool Draft::try_joint(End end, int own_door, Mouth own, int other_door, Mouth other, const CorridorShape& corridor) {
    const int vertex = graph_->edges[end.edge].vertex[end.end];
    if (!is_unused(vertex, own) || !is_unused(end.other, other)) return false;
    if (!std::ranges::all_of(corridor.parts(), [&](Rect part) { return site_.is_clear(part, 1); })) return false;
    for (const Rect part : corridor.parts()) site_.add_corridor(part);
    Joint& joint = joints_[end.edge];
    joint.made = true;
    joint.door[end.end] = own_door;
    joint.door[1 - end.end] = other_door;
    joint.mouth[end.end] = own;
    joint.mouth[1 - end.end] = other;
    joint.corridor = corridor;
    --seats_[vertex].waiting;
    --seats_[end.other].waiting;
    return true;
}

bool Draft::try_straight(int vertex, End end, int own_door, int other_door, int width) {
    const Seat& own = seats_[vertex];
    const Seat& other = seats_[end.other];
    const DoorRun& from = own.room->doors[own_door];
    const DoorRun& to = other.room->doors[other_door];
    const Span a = span_of(from, own.origin, width);
    const Span b = span_of(to, other.origin, width);
    const Span both{std::max(a.low, b.low), std::min(a.high, b.high)};
    const int length = out_of_door(to.cells.origin() + other.origin - from.cells.origin() - own.origin, from.side) - 1;
    if (both.low > both.high || !lengths_for(end, from.side).contains(length)) return false;
    for (const int first : {both.middle(), both.low, both.high}) {
        const Mouth mouth = mouth_at(from, own.origin, first, width);
        if (try_joint(end, own_door, mouth, other_door, mouth_at(to, other.origin, first, width),
                      straight_corridor(mouth, length)))
            return true;
        if (both.low == both.high) break;
    }
    return false;
}

bool Draft::try_bent(int vertex, End end, int own_door, int other_door, int width, int longest) {
    const Seat& own = seats_[vertex];
    const Seat& other = seats_[end.other];
    const DoorRun& from = own.room->doors[own_door];
    const DoorRun& to = other.room->doors[other_door];
    const Span a = span_of(from, own.origin, width);
    const Span b = span_of(to, other.origin, width);
    // Each opening lies as near as it can to the place just before the other door.
    const auto before = [&](const DoorRun& door, Point origin, Span span) {
        return cells_before(mouth_at(door, origin, span.middle(), width), width).origin() + step(door.side);
    };
    const Mouth near_a = mouth_at(from, own.origin,
                                  std::clamp(along_door(before(to, other.origin, b), from.side), a.low, a.high), width);
    const Mouth near_b =
        mouth_at(to, other.origin, std::clamp(along_door(before(from, own.origin, a), to.side), b.low, b.high), width);
    const Mouth mouth_a = is_unused(vertex, near_a) ? near_a : mouth_at(from, own.origin, a.middle(), width);
    const Mouth mouth_b = is_unused(end.other, near_b) ? near_b : mouth_at(to, other.origin, b.middle(), width);
    const CountRange lengths = graph_->edges[end.edge].link->length;
    for (int variant = 0; variant < bend_variants; ++variant) {
        const std::optional<CorridorShape> shape = bent_corridor(mouth_a, mouth_b, variant);
        if (shape && shape->length <= longest && lengths.contains(shape->length) &&
            try_joint(end, own_door, mouth_a, other_door, mouth_b, *shape))
            return true;
    }
    return false;
}

bool Draft::try_any_doors(int vertex, End end, int longest) {
    const Seat& own = seats_[vertex];
    const Seat& other = seats_[end.other];
    const LinkTables& link = *graph_->edges[end.edge].link;
    const int height = graph_->flow->body_height;
    // With gravity a bend is a shaft, which needs something to climb.
    const bool may_bend = link.length.most >= 2 && (height == 0 || graph_->flow->shaft >= 0);
    longest = std::min(longest + link.length.least, link.length.most);
    const DoorSet other_doors = doors_for(end.other, far_end(end, vertex));
    // Most doors face away, and are left out before they are paired.
    const auto doorstep = [](const DoorRun& door, Point origin) { return moved(door.cells, origin + step(door.side)); };
    DoorSet near_doors = 0;
    for_each_door(other_doors, [&](int b) {
        near_doors |= DoorSet{steps_between(doorstep(other.room->doors[b], other.origin), own.area()) <= longest + 1}
                      << b;
    });
    if (near_doors == 0) return false;
    pairs_.clear();
    for_each_door(doors_for(vertex, end), [&](int a) {
        const DoorRun& from = own.room->doors[a];
        const Rect before = doorstep(from, own.origin);
        if (steps_between(before, other.area()) > longest + 1) return;
        for_each_door(near_doors, [&](int b) {
            const DoorRun& to = other.room->doors[b];
            const bool facing = from.side == opposite(to.side);
            const int steps = steps_between(before, doorstep(to, other.origin));
            if ((!facing && !may_bend) || steps > longest + 1 || opening_width(link, from, to, height) == 0) return;
            pairs_.push_back(static_cast<std::uint64_t>(steps + (facing ? 0 : 3)) << 16U |
                             static_cast<unsigned>(a << 8 | b));
        });
    });
    site_.count_steps(flow_doors(*own.room).size() * std::popcount(near_doors) + 4 * pairs_.size());
    std::ranges::sort(pairs_);
    return std::any_of(pairs_.begin(), pairs_.begin() + std::min(pairs_.size(), most_door_pairs),
                       [&](std::uint64_t pair) {
                           const auto a = static_cast<int>(pair >> 8U & 0xffU);
                           const auto b = static_cast<int>(pair & 0xffU);
                           const DoorRun& from = own.room->doors[a];
                           const DoorRun& to = other.room->doors[b];
                           const int width = opening_width(link, from, to, height);
                           if (from.side == opposite(to.side) && try_straight(vertex, end, a, b, width)) return true;
                           return may_bend && try_bent(vertex, end, a, b, width, longest);
                       });
}

int Draft::free_lanes(int vertex, int door, int width, int depth, int wanted) {
    const Seat& seat = seats_[vertex];
    const DoorRun& run = seat.room->doors[door];
    width = std::min(width, run.length());
    const Span span = span_of(run, seat.origin, width);
    const Point sideways = in_side_wall(run.side) ? Point{0, 1} : Point{1, 0};
    const int places = span.low == span.high ? 1 : 3;
    int free = 0;
    for (int place = 0; place < places && free < wanted; ++place) {
        const Mouth mouth = mouth_at(run, seat.origin, std::array{span.middle(), span.low, span.high}[place], width);
        const Rect lane = cells_before(mouth, depth);
        free += is_unused(vertex, mouth) && site_.is_clear(hull(moved(lane, sideways), moved(lane, sideways * -1)), 0)
                    ? 1
                    : 0;
    }
    // A long run that is clear all along can take what it has cells for.
    const int capacity = door_capacity(run, width, graph_->flow->body_height);
    return std::min(free == 3 ? capacity : free, capacity);
}

bool Draft::keeps_ways_out(int vertex, int lane) {
    int wanted = seats_[vertex].waiting;
    DoorSet tried = 0;
    DoorSet clear = 0;
    const auto try_door = [&](End end, int door) {
        const LinkTables& link = *graph_->edges[end.edge].link;
        const int lanes = free_lanes(vertex, door, link.width, link.length.least + lane, std::max(wanted, 1));
        tried |= DoorSet{1} << door;
        clear |= DoorSet{lanes > 0} << door;
        wanted -= lanes;
    };
    for (const End end : graph_->ends_of(vertex)) {
        if (joints_[end.edge].made) continue;
        const DoorSet doors = doors_for(vertex, end);
        for_each_door(doors & ~tried, [&](int door) {
            if (wanted > 0 || (doors & clear) == 0) try_door(end, door);
        });
        if ((doors & clear) == 0) return false;
    }
    return wanted <= 0;
}

bool Draft::try_seat(const Step& at, const PosedRoom& room, Point origin, const Straight* first, Leeway leeway) {
    const int vertex = at.vertex;
    Seat& seat = seats_[vertex] = {&room, origin, at.index, graph_->vertices[vertex].degree};
    order_.push_back(vertex);
    centre_sum_ = centre_sum_ + seat.centre();
    site_.add_room(room, origin, seat.step);
    bool holds = true;
    if (first != nullptr) {
        const Mouth other = first->other_mouth;
        const Mouth own{moved(other.cells, step(other.side) * (first->length + 1)), opposite(other.side)};
        holds = try_joint(first->end, first->own_door, own, first->other_door, other,
                          straight_corridor(other, first->length));
    }
    Rect changed = seat.area();
    for (const End end : graph_->ends_of(vertex)) {
        if (!holds || seats_[end.other].step < 0) continue;
        holds = joints_[end.edge].made || try_any_doors(vertex, end, leeway.longest);
        for (const Rect part : holds ? joints_[end.edge].corridor.parts() : std::span<const Rect>{})
            changed = hull(changed, part);
    }
    changed = grown(changed, leeway.lane + 2);
    for (auto other = order_.rbegin(); holds && other != order_.rend(); ++other) {
        holds = seats_[*other].waiting == 0 || !overlap(changed, seats_[*other].area()) ||
                keeps_ways_out(*other, leeway.lane);
    }
    if (holds) return true;
    site_.take_back();
    forget(vertex);
    order_.pop_back();
    return false;
}

void Draft::forget(int vertex) {
    Seat& seat = seats_[vertex];
    for (const End end : graph_->ends_of(vertex)) {
        if (std::exchange(joints_[end.edge].made, false)) ++seats_[end.other].waiting;
    }
    centre_sum_ = centre_sum_ - seat.centre();
    seat.step = -1;
}

void Draft::unseat(std::span<const std::uint8_t> steps) {
    site_.take_away(steps);
    for (const int vertex : order_) {
        if (steps[seats_[vertex].step] != 0) forget(vertex);
    }
    std::erase_if(order_, [&](int vertex) { return seats_[vertex].step < 0; });
}

bool Draft::has_space_for_moved(int vertex, int but_edge, Point by) {
    const auto is_clear = [&](Rect part) { return site_.is_clear(moved(part, by), 1); };
    return site_.has_space_for(*seats_[vertex].room, seats_[vertex].origin + by) &&
           std::ranges::all_of(graph_->ends_of(vertex), [&](End end) {
               return end.edge == but_edge || !owns(vertex, end) ||
                      std::ranges::all_of(joints_[end.edge].corridor.parts(), is_clear);
           });
}

/// Also puts it back on the site.
void Draft::move(int vertex, int but_edge, Point by) {
    Seat& seat = seats_[vertex];
    seat.origin = seat.origin + by;
    centre_sum_ = centre_sum_ + by;
    site_.add_room(*seat.room, seat.origin, seat.step);
    for (const End end : graph_->ends_of(vertex)) {
        Joint& joint = joints_[end.edge];
        joint.mouth[end.end].cells = moved(joint.mouth[end.end].cells, by);
        for (int i = 0; i < joint.corridor.count && owns(vertex, end); ++i) {
            Rect& part = joint.corridor.storage[i];
            if (end.edge != but_edge) part = moved(part, by);
            site_.add_corridor(part);
        }
    }
}

void Draft::pull_in(End end, std::span<const std::uint8_t> steps) {
    Joint& joint = joints_[end.edge];
    const Mouth mouth = joint.mouth[end.end];
    sliding_.clear();
    for (const int vertex : order_) {
        if (steps[seats_[vertex].step] != 0) sliding_.push_back(vertex);
    }
    site_.take_away(steps);
    const auto shift_for = [&](int length) { return step(mouth.side) * (length - joint.corridor.length); };
    int length = best_length_of(*graph_->edges[end.edge].link);
    for (; length < joint.corridor.length; ++length) {
        const auto stuck = std::ranges::find_if_not(
            sliding_, [&](int vertex) { return has_space_for_moved(vertex, end.edge, shift_for(length)); });
        if (stuck == sliding_.end()) break;
        // It is likely to be in the way at the next length too.
        std::iter_swap(sliding_.begin(), stuck);
    }
    // The corridor is a part of what it was, seen from either end, so it needs no check.
    const Point by = shift_for(length);
    joint.corridor = straight_corridor(mouth, length);
    for (const int vertex : sliding_) move(vertex, end.edge, by);
}

}  // namespace tile2d::floor_stages
