#include <fmt/core.h>

#include <algorithm>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/floor/explain.hpp>

#include "core/amount.hpp"
#include "floor/trace.hpp"
#include "floor/work.hpp"

namespace tile2d {
namespace floor_stages {
namespace {

std::string entry_excluded_because(const SpawnEntry& entry, const Entity* entity, int depth) {
    if (entity == nullptr) return "It is not in the catalog.";
    if (entry.weight <= 0) return "Its weight is 0.";
    if (depth < entity->depth.first) return fmt::format("It appears from depth {}.", entity->depth.first);
    if (!entity->depth.contains(depth)) return fmt::format("It appears down to depth {}.", entity->depth.last);
    return {};
}

/// `find(id)` gives the entity or null.
template <class Find>
std::vector<SpawnCandidate> weigh_table(const SpawnPoint& point, int depth, Find find) {
    std::vector<SpawnCandidate> candidates;
    double total = 0;
    for (const SpawnEntry& entry : point.table) {
        candidates.push_back({entry.id, entry.weight, 0, entry_excluded_because(entry, find(entry.id), depth)});
        if (candidates.back().excluded_because.empty()) total += entry.weight;
    }
    for (SpawnCandidate& candidate : candidates) {
        if (candidate.excluded_because.empty()) candidate.odds = candidate.weight / total;
    }
    return candidates;
}

std::string summarise(const SpawnExplanation& point, const FloorTables& tables) {
    const std::string rolled =
        fmt::format("Rolled {} against a chance of {}", to_string(point.roll, 2), to_string(point.chance, 2));
    switch (point.outcome) {
        case SpawnOutcome::missed_chance:
            return fmt::format("{}, so it stayed empty.", rolled);
        case SpawnOutcome::nothing_at_depth:
            return fmt::format("{}, but nothing in its table appears at depth {}.", rolled, tables.depth);
        case SpawnOutcome::safe_radius:
            return fmt::format("{} and drew {}, but no monster may stand within {} of the start.", rolled, point.drawn,
                               amount(tables.settings.safe_radius, "tile"));
        case SpawnOutcome::unreachable:
            return fmt::format("{}, but it cannot be reached from the start, so it was dropped.", rolled);
        case SpawnOutcome::capped:
            return fmt::format("{} and drew {}, which was dropped to keep the danger within the budget of {}.", rolled,
                               point.drawn, to_string(tables.budget->danger_budget));
        case SpawnOutcome::group_absent:
            return "Its group did not appear.";
        case SpawnOutcome::not_picked:
            return "Its group picked other points.";
        case SpawnOutcome::with_group:
            return fmt::format("It drew {}, and went when its group, or one that its group needs, was dropped.",
                               point.drawn);
        case SpawnOutcome::no_footing:
            return fmt::format("It drew {}, but what was rolled on its cell left it nowhere to stand.", point.drawn);
        case SpawnOutcome::near_door:
            return fmt::format("It drew {}, but monsters keep {} from an open door.", point.drawn,
                               amount(tables.settings.door_clearance, "tile"));
        case SpawnOutcome::cleared:
            return fmt::format("It drew {}, which was left out to keep the way clear.", point.drawn);
        case SpawnOutcome::placed:
            break;
    }
    return fmt::format("{} and drew {}.", rolled, point.drawn);
}

SpawnExplanation explain_spawn(const FloorWork& work, const PointTrace& traced) {
    const FloorTables& tables = work.tables;
    const SpawnPoint& point = work.floor.room_of(work.floor.rooms[traced.room]).spawns[traced.point];
    SpawnExplanation result{traced.room, traced.cell, point.chance, traced.roll, traced.outcome};
    const Room& room = work.floor.room_of(work.floor.rooms[traced.room]);
    const auto group = std::ranges::find(room.groups, point.group, &SpawnGroup::name);
    const bool by_pick = group != room.groups.end() && group->pick;
    const bool passed_over = traced.outcome == SpawnOutcome::group_absent || traced.outcome == SpawnOutcome::not_picked;
    if ((by_pick || traced.roll < point.chance) && !passed_over && traced.entity >= 0)
        result.drawn = tables.entities[traced.entity].id;
    result.summary = by_pick && traced.outcome == SpawnOutcome::placed
                         ? fmt::format("Its group picked it, and it drew {}.", result.drawn)
                         : summarise(result, tables);
    result.candidates = weigh_table(point, tables.depth, [&](const std::string& id) {
        const int entity = find_entity(tables.entities, id);
        return entity < 0 ? nullptr : &tables.entities[entity];
    });
    return result;
}

std::string summarise(const SpawnGroup& group, SpawnOutcome outcome) {
    const std::string name = ticked(group.name);
    switch (outcome) {
        case SpawnOutcome::placed:
            return fmt::format("The group {} appeared.", name);
        case SpawnOutcome::missed_chance:
            return fmt::format("The group {} missed its chance of {}.", name, to_string(group.chance, 2));
        case SpawnOutcome::group_absent:
            return fmt::format("The group {} needs one that did not appear.", name);
        case SpawnOutcome::not_picked:
            return fmt::format("The choice {} went to another group than {}.", ticked(group.choice), name);
        case SpawnOutcome::with_group:
            return fmt::format("The group {} went with one that it needs.", name);
        default:
            break;
    }
    const char* const why = outcome == SpawnOutcome::capped        ? "to keep the danger within the budget"
                            : outcome == SpawnOutcome::cleared     ? "to keep the way clear"
                            : outcome == SpawnOutcome::safe_radius ? "since one of its monsters was too near the start"
                            : outcome == SpawnOutcome::near_door ? "since one of its monsters was too near an open door"
                                                                 : "since one of its points had nowhere to stand";
    return fmt::format("The group {} was dropped whole, {}.", name, why);
}

std::string summarise(const Room& room, const RollTrace& traced) {
    if (traced.kind == RollKind::group) return summarise(room.groups[traced.index], traced.outcome);
    if (traced.kind == RollKind::variation) {
        const std::string symbol = symbol_text(room.variations[traced.index].symbol);
        return traced.detail == 0 ? fmt::format("The cells of {} are as they were rolled.", symbol)
                                  : fmt::format("{} of the cells of {} took another kind, to keep the way clear.",
                                                traced.detail, symbol);
    }
    const Piece& piece = room.pieces[traced.index];
    const std::string subject = fmt::format("The piece at {},{}", piece.cell.x, piece.cell.y);
    if (traced.detail < 0) return fmt::format("{} missed its chance of {}.", subject, to_string(piece.chance, 2));
    return fmt::format("{} drew {}{}.", subject, piece.table[traced.detail].id,
                       traced.outcome == SpawnOutcome::cleared ? ", which was left out to keep the way clear" : "");
}

}  // namespace
}  // namespace floor_stages

std::vector<double> spawn_odds(const SpawnPoint& point, const Catalog& catalog, int depth) {
    std::vector<double> odds;
    const auto find = [&](const std::string& id) { return catalog.find(id); };
    for (const SpawnCandidate& candidate : floor_stages::weigh_table(point, depth, find)) {
        odds.push_back(candidate.odds * point.chance.to_double());
    }
    return odds;
}

std::vector<SpawnExplanation> explain_spawns(const Floor& floor) {
    FloorWork work(floor.content);
    floor_stages::Trace trace;
    work.trace = &trace;
    floor_stages::generate(work, floor.seed);
    std::vector<SpawnExplanation> points;
    points.reserve(trace.points.size());
    for (const floor_stages::PointTrace& point : trace.points)
        points.push_back(floor_stages::explain_spawn(work, point));
    return points;
}

std::vector<RollExplanation> explain_rolls(const Floor& floor) {
    FloorWork work(floor.content);
    floor_stages::Trace trace;
    work.trace = &trace;
    floor_stages::generate(work, floor.seed);
    std::vector<RollExplanation> rolls;
    rolls.reserve(trace.rolls.size());
    for (const floor_stages::RollTrace& it : trace.rolls) {
        rolls.push_back(
            {it.room, it.kind, it.index, it.outcome == SpawnOutcome::placed || it.kind == RollKind::variation,
             it.outcome == SpawnOutcome::cleared, floor_stages::summarise(floor.room_of(floor.rooms[it.room]), it)});
    }
    std::ranges::stable_sort(rolls, {}, &RollExplanation::room);
    return rolls;
}

}  // namespace tile2d
