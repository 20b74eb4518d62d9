#include "floor/flow/place_finder.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace tile2d::floor_stages {
namespace {

constexpr int taxicab(Point a, Point b) { return std::max(a.x - b.x, b.x - a.x) + std::max(a.y - b.y, b.y - a.y); }
constexpr int mean_side(Size size) { return (size.width + size.height) / 2; }

}  // namespace

int PlaceFinder::random_door(DoorSet doors) {
    int count = 0;
    for_each_door(doors, [&](int) { ++count; });
    for (int skipped = count > 1 ? below(count) : 0; skipped > 0; --skipped) doors &= doors - 1;
    return std::countr_zero(doors);
}

int PlaceFinder::spot_in(Span span, bool centred) {
    if (centred || span.low == span.high) return span.middle();
    // Half of the draws go to the two ends, which leave the most space for a neighbour.
    const int beyond = (span.high - span.low) / 2;
    return std::clamp(span.low - beyond + below(span.high - span.low + 1 + 2 * beyond), span.low, span.high);
}

/// A place straight out of a door of the parent. `spread` widens the choice of lengths and of spots along the doors.
std::optional<PlaceFinder::Candidate> PlaceFinder::sample_beside(const Step& step, DoorSet parent_doors, int spread) {
    const Seat& parent = draft_->seat(step.parent.other);
    const LinkTables& link = *graph_->edges[step.parent.edge].link;
    const int door = random_door(parent_doors);
    const DoorRun& from = parent.room->doors[door];

    const PosedRoom* room = nullptr;
    DoorSet own_doors = 0;
    for (std::size_t i = 0, first = below(poses_.size()); i < poses_.size() && own_doors == 0; ++i) {
        room = &poses_[(first + i) % poses_.size()];
        draft_->site().count_steps(flow_doors(*room).size());
        for (int own = 0; own < std::ssize(flow_doors(*room)); ++own) {
            const DoorRun& to = room->doors[own];
            if (to.side != opposite(from.side) || opening_width(link, from, to, graph_->flow->body_height) == 0)
                continue;
            own_doors |= DoorSet{door_serves(*graph_, step.vertex, *room, step.parent, own)} << own;
        }
    }
    if (own_doors == 0) return std::nullopt;
    doors_met_ = true;
    const int own_door = random_door(own_doors);
    const DoorRun& to = room->doors[own_door];
    const int width = opening_width(link, from, to, graph_->flow->body_height);

    // Middle to middle looks meant, and keeps equal rooms that touch in rows and columns.
    const CountRange lengths = draft_->lengths_for(far_end(step.parent, step.vertex), from.side);
    const bool centred = lengths.most == 0 ? spread < 4 || below(2) == 0 : below(2 + spread / 2) == 0;
    const Mouth mouth =
        Draft::mouth_at(from, parent.origin, spot_in(draft_->span_of(from, parent.origin, width), centred), width);
    if (!draft_->is_unused(step.parent.other, mouth)) return std::nullopt;
    const int wish = lengths.least == 0 && means_.push == 0 ? 0 : best_length - (spread > 1 ? 1 : 0) + means_.push;
    const int shortest = std::clamp(wish, lengths.least, lengths.most);
    const int length = shortest + below(std::min(lengths.most - shortest, 1 + spread) + 1);
    const Mouth own = Draft::mouth_at(to, {}, spot_in(draft_->span_of(to, {}, width), centred), width);
    const Point origin = mouth.cells.origin() + tile2d::step(from.side) * (length + 1) - own.cells.origin();
    if (!draft_->site().has_space_for(*room, origin) ||
        (length > 0 && !draft_->site().is_clear(cells_before(mouth, length), 1)))
        return std::nullopt;
    return Candidate{length, room, origin, {step.parent, own_door, door, mouth, length}};
}

/// Where the middle of the last room of a loop could be: before each free door of the loop's far end.
void PlaceFinder::find_aims(const Step& step, int room_side) {
    aims_.clear();
    // A loop that has only just left its far end has no nearer or further door yet.
    if (step.target < 0 || (step.target == step.parent.other && step.rooms_to_go > 0)) return;
    const Seat& target = draft_->seat(step.target);
    for (const End end : graph_->ends_of(step.target)) {
        if (draft_->joint(end.edge).made) continue;
        const LinkTables& link = *graph_->edges[end.edge].link;
        for_each_door(draft_->doors_for(step.target, end), [&](int door) {
            if (draft_->free_lanes(step.target, door, link.width, link.length.least + means_.leeway.lane, 1) == 0)
                return;
            const DoorRun& run = target.room->doors[door];
            aims_.push_back(target.origin + run.cells.origin() + Point{run.cells.width / 2, run.cells.height / 2} +
                            tile2d::step(run.side) * (best_length_of(link) + 1 + room_side / 2));
        });
        break;
    }
}

/// A loop is steered home, a large subtree outwards, where it has space, and a last room inwards. `stride` is the way
/// from room to room. Nothing for a place from which the rooms to come could hardly get home.
std::optional<int> PlaceFinder::cost_of_place(const Step& step, Point centre, int stride) {
    if (aims_.empty()) {
        const int outwards = taxicab(centre, draft_->middle()) / 2;
        return step.target >= 0 || step.subtree > 3      ? -outwards
               : step.subtree == 1 && means_.effort == 0 ? outwards
                                                         : 0;
    }
    const Point aim = std::ranges::min(aims_, {}, [&](Point each) { return taxicab(each, centre); });
    const int way = taxicab(centre, aim);
    if (means_.effort < 2 && way > (step.rooms_to_go + 1) * stride + means_.leeway.longest) return std::nullopt;
    const bool hidden = !draft_->site().has_way(centre, aim);
    if (hidden && step.rooms_to_go == 0 && means_.effort < 4) return std::nullopt;
    const bool touching = graph_->edges[step.parent.edge].link->length.most == 0;
    return 4 * std::max(0, way - step.rooms_to_go * stride * (touching ? 4 : 3) / 4) + (hidden ? 60 : 0);
}

bool PlaceFinder::try_candidates(const Step& step, bool linked, std::size_t most) {
    for (std::size_t tried = 0; tried < most && !candidates_.empty(); ++tried) {
        const auto best = std::ranges::min_element(candidates_, {}, &Candidate::cost);
        if (draft_->try_seat(step, *best->room, best->origin, linked ? &best->link : nullptr, means_.leeway))
            return true;
        *best = candidates_.back();
        candidates_.pop_back();
    }
    candidates_.clear();
    return false;
}

bool PlaceFinder::place_beside(const Step& step) {
    DoorSet doors = draft_->doors_for(step.parent.other, far_end(step.parent, step.vertex));
    if (doors == 0) return false;
    const LinkTables& link = *graph_->edges[step.parent.edge].link;
    if (step.target >= 0) {
        // A loop has few tries, and wastes none on a door that is built up.
        DoorSet open = 0;
        for_each_door(doors, [&](int door) {
            open |= DoorSet{draft_->free_lanes(step.parent.other, door, link.width, link.length.least + 8, 1) > 0}
                    << door;
        });
        if (open != 0) doors = open;
    }
    const int room_side = mean_side(poses_[0].size);
    find_aims(step, room_side);
    const bool aimed = !aims_.empty();
    const int stride = (room_side + mean_side(draft_->seat(step.parent.other).room->size)) / 2 + best_length_of(link);
    const std::size_t wanted = aimed || step.subtree > 3 ? 3 : 2;
    candidates_.clear();
    for (int tried = 0; tried < (aimed && link.length.most > 0 ? 7 : 20); ++tried) {
        std::optional<Candidate> candidate = sample_beside(step, doors, tried / 3 + means_.effort * (8 + tried) / 4);
        if (!candidate) continue;
        const Size size = candidate->room->size;
        const std::optional<int> cost =
            cost_of_place(step, candidate->origin + Point{size.width / 2, size.height / 2}, stride);
        if (!cost) continue;
        candidate->cost += *cost;
        candidates_.push_back(*candidate);
        const bool on_course = aimed && *cost == 0;
        if ((on_course || candidates_.size() >= wanted) && try_candidates(step, true, on_course ? 1 : 2)) return true;
    }
    return try_candidates(step, true, 2);
}

void PlaceFinder::find_reaches(int vertex, End end, DoorSet doors, const PosedRoom& room, std::vector<Reach>& reaches) {
    reaches.clear();
    const Seat& other = draft_->seat(end.other);
    const LinkTables& link = *graph_->edges[end.edge].link;
    for_each_door(doors, [&](int door) {
        const DoorRun& from = other.room->doors[door];
        const CountRange lengths = draft_->lengths_for(far_end(end, vertex), from.side);
        const int longest = std::min(lengths.most, lengths.least + means_.leeway.longest);
        const bool sideways = in_side_wall(from.side);
        const int sign = from.side == Side::east || from.side == Side::south ? 1 : -1;
        const int wall = sideways ? other.origin.x + from.cells.x : other.origin.y + from.cells.y;
        for (int own = 0; own < std::ssize(flow_doors(room)); ++own) {
            const DoorRun& to = room.doors[own];
            if (to.side != opposite(from.side)) continue;
            const int width = opening_width(link, from, to, graph_->flow->body_height);
            if (width == 0 || !door_serves(*graph_, vertex, room, end, own)) continue;
            const Span a = draft_->span_of(from, other.origin, width);
            const Span b = draft_->span_of(to, {}, width);
            const auto across = [&](int length) {
                return wall + sign * (length + 1) - (sideways ? to.cells.x : to.cells.y);
            };
            const int lowest = across(sign > 0 ? lengths.least : longest);
            const int depth = longest - lengths.least + 1;
            const int breadth = a.high - a.low + b.high - b.low + 1;
            reaches.push_back(
                {sideways ? Rect{lowest, a.low - b.high, depth, breadth} : Rect{a.low - b.high, lowest, breadth, depth},
                 from.side, across(std::clamp(best_length, lengths.least, longest)), own});
        }
    });
}

/// The last room of a loop: where it joins two placed rooms, both by straight corridors.
bool PlaceFinder::place_between(const Step& step, End second) {
    candidates_.clear();
    const DoorSet parent_doors = draft_->doors_for(step.parent.other, far_end(step.parent, step.vertex));
    const DoorSet second_doors = draft_->doors_for(second.other, far_end(second, step.vertex));
    for (std::size_t i = 0, first = below(poses_.size()); i < poses_.size(); ++i) {
        const PosedRoom& room = poses_[(first + i) % poses_.size()];
        find_reaches(step.vertex, step.parent, parent_doors, room, reaches_[0]);
        find_reaches(step.vertex, second, second_doors, room, reaches_[1]);
        draft_->site().count_steps(reaches_[0].size() * reaches_[1].size() +
                                   4 * (reaches_[0].size() + reaches_[1].size()));
        for (const Reach& a : reaches_[0]) {
            for (const Reach& b : reaches_[1]) {
                if (!overlap(a.origins, b.origins) || (a.own_door == b.own_door && room.doors[a.own_door].length() < 3))
                    continue;
                const Rect both = intersection(a.origins, b.origins);
                Point origin{both.x + both.width / 2, both.y + both.height / 2};
                int cost = below(4);
                for (const Reach* reach : {&a, &b}) {
                    if (a.side == opposite(b.side)) break;
                    in_side_wall(reach->side) ? origin.x = std::clamp(reach->best, both.x, both.right() - 1)
                                              : origin.y = std::clamp(reach->best, both.y, both.bottom() - 1);
                }
                for (const Reach* reach : {&a, &b})
                    cost += std::abs((in_side_wall(reach->side) ? origin.x : origin.y) - reach->best);
                if (draft_->site().has_space_for(room, origin)) candidates_.push_back({cost, &room, origin});
            }
        }
        if (try_candidates(step, false, 3)) return true;
    }
    return false;
}

/// Anywhere near a door of the parent, for a room that no straight corridor will reach.
bool PlaceFinder::place_round_a_bend(const Step& step) {
    const DoorSet doors = draft_->doors_for(step.parent.other, far_end(step.parent, step.vertex));
    const CountRange lengths = graph_->edges[step.parent.edge].link->length;
    if (doors == 0 || lengths.most < 3) return false;
    const Seat& parent = draft_->seat(step.parent.other);
    const int reach = std::min(lengths.most, lengths.least + means_.leeway.longest);
    for (int tried = 0; tried < 16; ++tried) {
        const DoorRun& from = parent.room->doors[random_door(doors)];
        const PosedRoom& room = poses_[below(poses_.size())];
        const DoorRun& to = room.doors[below(flow_doors(room).size())];
        const int out = below(reach);
        const int aside = below(2 * (reach - out) + 1) - (reach - out);
        const Point sideways = in_side_wall(from.side) ? Point{0, aside} : Point{aside, 0};
        const Point origin = parent.origin + from.cells.origin() + tile2d::step(from.side) * (out + 1) + sideways -
                             tile2d::step(to.side) * 2 - to.cells.origin();
        if (draft_->site().has_space_for(room, origin) && draft_->try_seat(step, room, origin, nullptr, means_.leeway))
            return true;
    }
    return false;
}

bool PlaceFinder::place_somehow(const Step& step) {
    if (step.parent.edge < 0) return draft_->try_seat(step, poses_[below(poses_.size())], {}, nullptr, means_.leeway);
    for (const End end : graph_->ends_of(step.vertex)) {
        if (end.edge == step.parent.edge || draft_->seat(end.other).step < 0) continue;
        if (place_between(step, end)) return true;
        break;
    }
    return place_beside(step) || ((means_.effort > 1 || !doors_met_) && place_round_a_bend(step));
}

PlaceFinder::Outcome PlaceFinder::place(const FlowGraph& graph, Draft& draft, Draws& draws, const Step& step,
                                        std::span<const PosedRoom> poses, const Means& means) {
    graph_ = &graph;
    draft_ = &draft;
    draws_ = &draws;
    poses_ = poses;
    means_ = means;
    doors_met_ = false;
    return place_somehow(step) ? Outcome::placed : doors_met_ ? Outcome::no_space : Outcome::wrong_room;
}

}  // namespace tile2d::floor_stages
