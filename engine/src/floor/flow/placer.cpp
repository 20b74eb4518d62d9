#include "floor/flow/placer.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <tile2d/core/limits.hpp>

namespace tile2d::floor_stages {
namespace {

/// A room is drawn again after so many failures, which few rooms that can fit ever reach.
constexpr int failures_per_room = 8;
/// A corridor of this length shows as one, and takes little space.
constexpr int best_length = 2;

constexpr int taxicab(Point a, Point b) { return std::max(a.x - b.x, b.x - a.x) + std::max(a.y - b.y, b.y - a.y); }
constexpr int mean_side(Size size) { return (size.width + size.height) / 2; }

}  // namespace

int Placer::below(std::size_t count) { return static_cast<int>(dice_.with(++draws_).below(count)); }

int Placer::random_door(DoorSet doors) {
    int count = 0;
    for_each_door(doors, [&](int) { ++count; });
    for (int skipped = count > 1 ? below(count) : 0; skipped > 0; --skipped) doors &= doors - 1;
    return std::countr_zero(doors);
}

int Placer::spot_in(Span span, bool centred) {
    return centred || span.low == span.high ? span.middle() : span.low + below(span.high - span.low + 1);
}

/// A place straight out of a door of the parent. `spread` widens the choice of lengths and of spots along the doors.
std::optional<Placer::Candidate> Placer::sample_beside(const Step& step, DoorSet parent_doors, int spread) {
    const Seat& parent = draft_.seat(step.parent.other);
    const LinkTables& link = *graph_->edges[step.parent.edge].link;
    const int door = random_door(parent_doors);
    const DoorRun& from = parent.room->doors[door];

    const std::vector<PosedRoom>& poses = casting_->tables_of(step.vertex).poses;
    const PosedRoom* room = nullptr;
    DoorSet own_doors = 0;
    for (std::size_t i = 0, first = below(poses.size()); i < poses.size() && own_doors == 0; ++i) {
        room = &poses[(first + i) % poses.size()];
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
    const CountRange lengths = draft_.lengths_for(far_end(step.parent, step.vertex), from.side);
    const bool centred = lengths.most == 0 ? spread < 4 || below(2) == 0 : below(2 + spread / 2) == 0;
    const Mouth mouth =
        Draft::mouth_at(from, parent.origin, spot_in(draft_.span_of(from, parent.origin, width), centred), width);
    if (!draft_.is_unused(step.parent.other, mouth)) return std::nullopt;
    const int shortest =
        lengths.least == 0 ? 0 : std::clamp(best_length - (spread > 1 ? 1 : 0), lengths.least, lengths.most);
    const int length = shortest + below(std::min(lengths.most - shortest, 2 + spread) + 1);
    const Mouth own = Draft::mouth_at(to, {}, spot_in(draft_.span_of(to, {}, width), centred), width);
    const Point origin = mouth.cells.origin() + tile2d::step(from.side) * (length + 1) - own.cells.origin();
    if (!draft_.site().has_space_for(*room, origin) ||
        (length > 0 && !draft_.site().is_clear(cells_before(mouth, length), 1)))
        return std::nullopt;
    return Candidate{length, room, origin, {step.parent, own_door, door, mouth, length}};
}

/// Where the middle of the last room of a loop should be: before the nearest free door of the loop's far end.
std::optional<Point> Placer::aim_of(const Step& step, int room_side) {
    if (step.target < 0) return std::nullopt;
    const Seat& target = draft_.seat(step.target);
    // A loop that has only just left its far end has no nearer or further door yet.
    if (step.target == step.parent.other && step.rooms_to_go > 0) return std::nullopt;
    const Point from = draft_.seat(step.parent.other).centre();
    std::optional<Point> nearest;
    for (const End end : graph_->ends_of(step.target)) {
        if (draft_.joint(end.edge).made) continue;
        const LinkTables& link = *graph_->edges[end.edge].link;
        for_each_door(draft_.doors_for(step.target, end), [&](int door) {
            const DoorRun& run = target.room->doors[door];
            const int out = std::clamp(best_length, link.length.least, link.length.most) + 1 + room_side / 2;
            const Point aim = target.origin + run.cells.origin() + Point{run.cells.width / 2, run.cells.height / 2} +
                              tile2d::step(run.side) * out;
            if (nearest && taxicab(aim, from) >= taxicab(*nearest, from)) return;
            if (draft_.free_lanes(step.target, door, link.width, link.length.least + leeway_.lane, 1) > 0)
                nearest = aim;
        });
        break;
    }
    return nearest;
}

bool Placer::try_candidates(int vertex, bool linked, std::size_t most) {
    for (std::size_t tried = 0; tried < most && !candidates_.empty(); ++tried) {
        const auto best = std::ranges::min_element(candidates_, {}, &Candidate::cost);
        if (draft_.try_seat(vertex, *best->room, best->origin, linked ? &best->link : nullptr, leeway_)) return true;
        *best = candidates_.back();
        candidates_.pop_back();
    }
    candidates_.clear();
    return false;
}

bool Placer::place_beside(const Step& step) {
    const DoorSet doors = draft_.doors_for(step.parent.other, far_end(step.parent, step.vertex));
    if (doors == 0) return false;
    const int room_side = mean_side(casting_->tables_of(step.vertex).poses[0].size);
    const std::optional<Point> aim = aim_of(step, room_side);
    const CountRange lengths = graph_->edges[step.parent.edge].link->length;
    const int stride = (room_side + mean_side(draft_.seat(step.parent.other).room->size)) / 2 +
                       std::clamp(best_length, lengths.least, lengths.most);
    // A loop is steered home, a large subtree outwards, where it has space, and a small one inwards.
    const auto cost_at = [&](Point centre) {
        if (aim)
            return 4 * std::max(0, taxicab(centre, *aim) - step.rooms_to_go * stride * (lengths.most == 0 ? 8 : 5) / 8);
        const int outwards = taxicab(centre, draft_.middle());
        return step.target >= 0 || step.subtree > 3 ? -outwards / 2 : step.subtree == 1 ? outwards / 2 : 0;
    };
    const std::size_t wanted = aim ? 3 : step.subtree > 1 && step.subtree <= 3 ? 1 : 2;
    candidates_.clear();
    for (int tried = 0; tried < (aim && lengths.most > 0 ? 10 : 20); ++tried) {
        std::optional<Candidate> candidate = sample_beside(step, doors, tried / 3 + 2 * effort_);
        if (!candidate) continue;
        const Size size = candidate->room->size;
        const Point centre = candidate->origin + Point{size.width / 2, size.height / 2};
        // From there the rooms to come could hardly get home.
        if (aim && effort_ < 2 && taxicab(centre, *aim) > (step.rooms_to_go + 1) * stride + leeway_.longest) continue;
        const int cost = cost_at(centre);
        candidate->cost += cost;
        candidates_.push_back(*candidate);
        const bool on_course = aim && cost == 0;
        if ((on_course || candidates_.size() >= wanted) && try_candidates(step.vertex, true, on_course ? 1 : 2))
            return true;
    }
    return try_candidates(step.vertex, true, 2);
}

void Placer::find_reaches(int vertex, End end, DoorSet doors, const PosedRoom& room, std::vector<Reach>& reaches) {
    reaches.clear();
    const Seat& other = draft_.seat(end.other);
    const LinkTables& link = *graph_->edges[end.edge].link;
    for_each_door(doors, [&](int door) {
        const DoorRun& from = other.room->doors[door];
        const CountRange lengths = draft_.lengths_for(far_end(end, vertex), from.side);
        for (int own = 0; own < std::ssize(flow_doors(room)); ++own) {
            const DoorRun& to = room.doors[own];
            const int width =
                to.side == opposite(from.side) ? opening_width(link, from, to, graph_->flow->body_height) : 0;
            if (width == 0 || !door_serves(*graph_, vertex, room, end, own)) continue;
            const Span a = draft_.span_of(from, other.origin, width);
            const Span b = draft_.span_of(to, {}, width);
            const auto origin = [&](int first, int own_first, int length) {
                const Point cell = Draft::mouth_at(from, other.origin, first, width).cells.origin() +
                                   step(from.side) * (length + 1) -
                                   Draft::mouth_at(to, {}, own_first, width).cells.origin();
                return Rect{cell.x, cell.y, 1, 1};
            };
            const int longest = std::min(lengths.most, lengths.least + leeway_.longest);
            const Point best = origin(a.low, b.low, std::clamp(best_length, lengths.least, longest)).origin();
            reaches.push_back({hull(origin(a.low, b.high, lengths.least), origin(a.high, b.low, longest)), from.side,
                               in_side_wall(from.side) ? best.x : best.y, own});
        }
    });
}

/// The last room of a loop: where it joins two placed rooms, both by straight corridors.
bool Placer::place_between(const Step& step, End second) {
    candidates_.clear();
    const DoorSet parent_doors = draft_.doors_for(step.parent.other, far_end(step.parent, step.vertex));
    const DoorSet second_doors = draft_.doors_for(second.other, far_end(second, step.vertex));
    const std::vector<PosedRoom>& poses = casting_->tables_of(step.vertex).poses;
    for (std::size_t i = 0, first = below(poses.size()); i < poses.size(); ++i) {
        const PosedRoom& room = poses[(first + i) % poses.size()];
        find_reaches(step.vertex, step.parent, parent_doors, room, reaches_[0]);
        find_reaches(step.vertex, second, second_doors, room, reaches_[1]);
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
                if (draft_.site().has_space_for(room, origin)) candidates_.push_back({cost, &room, origin});
            }
        }
        if (try_candidates(step.vertex, false, 3)) return true;
    }
    return false;
}

/// Anywhere near a door of the parent, for a room that no straight corridor will reach.
bool Placer::place_round_a_bend(const Step& step) {
    const DoorSet doors = draft_.doors_for(step.parent.other, far_end(step.parent, step.vertex));
    const CountRange lengths = graph_->edges[step.parent.edge].link->length;
    if (doors == 0 || lengths.most < 3) return false;
    const Seat& parent = draft_.seat(step.parent.other);
    const std::vector<PosedRoom>& poses = casting_->tables_of(step.vertex).poses;
    const int reach = std::min(lengths.most, lengths.least + leeway_.longest);
    for (int tried = 0; tried < 16; ++tried) {
        const DoorRun& from = parent.room->doors[random_door(doors)];
        const PosedRoom& room = poses[below(poses.size())];
        const DoorRun& to = room.doors[below(flow_doors(room).size())];
        const int out = below(reach);
        const int aside = below(2 * (reach - out) + 1) - (reach - out);
        const Point sideways = in_side_wall(from.side) ? Point{0, aside} : Point{aside, 0};
        const Point origin = parent.origin + from.cells.origin() + tile2d::step(from.side) * (out + 1) + sideways -
                             tile2d::step(to.side) * 2 - to.cells.origin();
        if (draft_.site().has_space_for(room, origin) && draft_.try_seat(step.vertex, room, origin, nullptr, leeway_))
            return true;
    }
    return false;
}

bool Placer::place(const Step& step) {
    const std::vector<PosedRoom>& poses = casting_->tables_of(step.vertex).poses;
    if (step.parent.edge < 0) return draft_.try_seat(step.vertex, poses[below(poses.size())], {}, nullptr, leeway_);
    for (const End end : graph_->ends_of(step.vertex)) {
        if (end.edge == step.parent.edge || draft_.seat(end.other).step < 0) continue;
        if (place_between(step, end)) return true;
        break;
    }
    return place_beside(step) || ((effort_ > 1 || !doors_met_) && place_round_a_bend(step));
}

bool Placer::place_all(const FlowGraph& graph, Casting& casting, Dice dice, int attempt, std::int64_t& work) {
    graph_ = &graph;
    casting_ = &casting;
    dice_ = dice;
    draws_ = 0;
    draft_.begin(graph);
    failures_.assign(graph.size(), 0);
    const std::vector<Step>& steps = order_.of(graph, attempt);
    const auto work_done = [&] { return draft_.site().queries() + static_cast<std::int64_t>(draws_); };
    // How often it has failed since it last got further than ever.
    int streak = 0;
    for (int furthest = 0; draft_.placed() < graph.size() && streak < 24 && work_done() < work;) {
        const Step& step = steps[draft_.placed()];
        effort_ = std::min(failures_[step.vertex] + attempt, 10);
        // A loop needs space for a whole room before a door, and what hangs on it later can squeeze in.
        const int lane = attempt % 4 == 3 ? 2 : step.target >= 0 && attempt < 2 ? 12 : 6;
        leeway_ = {14 + 3 * effort_ + (effort_ == 10 ? limits::corridor_length : 0), lane};
        doors_met_ = false;
        draft_.site().take_blame();
        if (place(step)) {
            if (draft_.placed() > furthest) streak = 0;
            furthest = std::max(furthest, draft_.placed());
            continue;
        }
        ++streak;
        const int failures = ++failures_[step.vertex];
        const bool wrong_room = step.parent.edge < 0 || !doors_met_;
        if (wrong_room || failures % failures_per_room == 0) casting.recast(step.vertex, dice.with(++draws_));
        if (step.parent.edge < 0 || (wrong_room && failures % 3 != 0)) continue;
        int back =
            std::min(std::max(draft_.site().take_blame(), draft_.seat(step.parent.other).step), draft_.placed() - 1);
        // If that has not helped, the fault lies earlier.
        if (streak > 1)
            back = std::min(back, streak % 3 == 0 ? draft_.seat(step.parent.other).step
                                                  : draft_.placed() - 1 - below(std::min(streak + 1, draft_.placed())));
        while (draft_.placed() > back) draft_.unseat_last();
        if (streak % failures_per_room == 0) casting.recast(steps[back].vertex, dice.with(++draws_));
    }
    work -= work_done();
    return draft_.placed() == graph.size();
}

int Placer::hardest() const { return static_cast<int>(std::ranges::max_element(failures_) - failures_.begin()); }

}  // namespace tile2d::floor_stages
