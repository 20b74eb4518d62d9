#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <tile2d/floor/explain.hpp>

#include "floor/grid/compile.hpp"
#include "floor/grid/stages.hpp"

namespace tile2d {
namespace floor_stages {
namespace {

/// A slot at the moment it drew its room.
class SlotDraw {
public:
    SlotDraw(const FloorWork& work, int index)
        : work_(work),
          tables_(work.tables),
          slot_(work.grid.graph[index]),
          index_(index),
          needs_start_room_(index == work.grid.graph.start && (tables_.grid.planned() || work.grid.start_forced)),
          uses_before_(tables_.rooms.size(), 0) {
        for (const int other : work.grid.graph.used) {
            if (fill_rank(work, other) < fill_rank(work, index)) ++uses_before_[work.grid.graph[other].room];
        }
    }

    std::string excluded_because(int index) const {
        const Room& room = tables_.rooms[index];
        if (room.weight == 0) return "It is shelved: its weight is 0.";
        if (tables_.depth < room.depth.first) return fmt::format("It appears from depth {}.", room.depth.first);
        if (!room.depth.contains(tables_.depth)) return fmt::format("It appears down to depth {}.", room.depth.last);
        if (!std::ranges::binary_search(tables_.grid.present, static_cast<std::uint32_t>(index))) {
            return "It does not fit a slot.";
        }
        if (std::string reason = kept_out_by_rule(room); !reason.empty()) return reason;
        if (needs_start_room_ && !room.start) return "The start needs a start room.";
        if (tables_.grid.guards[index] != 0 &&
            (needs_start_room_ || (slot_.rule < 0 && !can_hold_guarded_room(slot_)))) {
            return fmt::format("It must stand behind {}, and this slot {}.",
                               describe_lock(tables_.settings,
                                             tables_.grid.locks[std::countr_zero(tables_.grid.guards[index])].number),
                               slot_.on_route ? "is on the way to the exit" : "has another gate");
        }
        const int limit = limit_of(room, tables_.settings.repeats);
        if (limit > 0 && uses_before_[index] >= limit && index != slot_.room)
            return fmt::format("Other slots had used up its limit of {}.", limit);
        const bool is_beside = std::ranges::any_of(all_sides, [&](Side side) {
            return (slot_.links & side_bit(side)) != 0 &&
                   work_.grid.graph[work_.grid.graph.neighbour(index_, side)].room == index;
        });
        if (tables_.settings.repeats == Repeats::apart && is_beside && index != slot_.room)
            return "It would be linked to its own copy.";
        return {};
    }

    std::string summary(double odds) const {
        const std::string& name = tables_.rooms[slot_.room].name;
        const std::string drew = fmt::format("drew {} at odds of {:.1f}%", name, odds * 100);
        if (slot_.rule >= 0) {
            return fmt::format("This slot is kept for {}. Among the rooms with that tag it {}.",
                               describe_rule(tables_.settings, slot_.rule), drew);
        }
        if (needs_start_room_) {
            return fmt::format("{} Among the start rooms it {}.",
                               tables_.grid.planned() ? "The rules laid the floor out with the start here."
                                                      : "No slot drew a start room, so this one was given one.",
                               drew);
        }
        const char* role = index_ == work_.grid.graph.start ? " It is the start."
                           : index_ == work_.grid.graph.exit
                               ? " It is the most links from the start, so it holds the exit."
                               : "";
        return fmt::format("This slot {}.{}", drew, role);
    }

private:
    std::string kept_out_by_rule(const Room& room) const {
        const FloorSettings& settings = tables_.settings;
        if (slot_.rule < 0) {
            const int rule = rule_naming(room, settings);
            return rule < 0 ? "" : fmt::format("Only rules place it: {} names its tag.", describe_rule(settings, rule));
        }
        const std::string& tag = settings.rules[slot_.rule].tag;
        if (!has_tag(room, tag)) return fmt::format("It lacks the tag for {}.", describe_rule(settings, slot_.rule));
        const int rival = rival_rule(room, tag, settings, tables_.depth);
        return rival < 0 ? "" : fmt::format("It would break the count of {}.", describe_rule(settings, rival));
    }

    const FloorWork& work_;
    const FloorTables& tables_;
    const Slot& slot_;
    int index_;
    bool needs_start_room_;
    std::vector<int> uses_before_;
};

}  // namespace
}  // namespace floor_stages

std::vector<double> room_odds(const FloorContent& content) {
    const Pool& pool = FloorTables::of(content).grid.free_rooms;
    double total = 0;
    for (const Contender& room : pool) total += room.weight;
    std::vector<double> odds(content.rooms().size(), 0.0);
    for (const Contender& room : pool) odds[room.index] = room.weight / total;
    return odds;
}

RoomBar room_bar(const Room& room, const FloorSettings& settings, int depth) {
    if (room.weight <= 0) return RoomBar::shelved;
    if (!room.depth.contains(depth)) return RoomBar::depth;
    RoomBar bar = floor_stages::rule_naming(room, settings) < 0 ? RoomBar::none : RoomBar::rules_of_other_depths;
    for (const RoomRule& rule : settings.rules) {
        if (!rule.depth.contains(depth) || !floor_stages::has_tag(room, rule.tag)) continue;
        if (rule.count > 0 && floor_stages::rival_rule(room, rule.tag, settings, depth) < 0) return RoomBar::none;
        if (bar != RoomBar::count_of_zero) bar = rule.count > 0 ? RoomBar::two_rules : RoomBar::count_of_zero;
    }
    return bar;
}

SlotExplanation explain_slot(const Floor& floor, Point slot) {
    if (!floor.content.on_grid()) return {-1, "This floor has no slots."};
    const FloorSettings& settings = floor.content.settings();
    const int placed = room_in_slot_at(floor, slot * settings.slot_size);
    if (placed < 0) {
        return {-1, fmt::format("This slot is left as rock: `empty_slots` is {}.", settings.empty_slots)};
    }
    // Up to the choice of rooms only, since later stages change the marks that the choice read.
    FloorWork work(floor.content);
    floor_stages::begin_floor(work, floor.seed);
    floor_stages::fill_slots(work);
    if (settings.repeats == Repeats::apart) floor_stages::keep_repeats_apart(work);
    const int index = work.grid.graph.index(slot);
    const floor_stages::SlotDraw draw(work, index);

    SlotExplanation result{placed};
    double total = 0;
    for (int room = 0; room < std::ssize(work.tables.rooms); ++room) {
        std::string reason = draw.excluded_because(room);
        const double weight = reason.empty() ? work.tables.rooms[room].weight : 0;
        total += weight;
        result.candidates.push_back({room, weight, std::move(reason)});
    }
    for (RoomCandidate& candidate : result.candidates) candidate.odds /= total;
    result.summary = draw.summary(result.candidates[work.grid.graph[index].room].odds);
    std::ranges::stable_sort(result.candidates, std::greater{}, &RoomCandidate::odds);
    return result;
}

}  // namespace tile2d
