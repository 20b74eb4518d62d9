#include <fmt/core.h>

#include <algorithm>
#include <tile2d/floor/explain.hpp>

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
            return fmt::format("{} and drew {}, but no monster may stand within {} tiles of the start.", rolled,
                               point.drawn, tables.settings.safe_radius);
        case SpawnOutcome::unreachable:
            return fmt::format("{}, but it cannot be reached from the start, so it was dropped.", rolled);
        case SpawnOutcome::capped:
            return fmt::format("{} and drew {}, which was dropped to keep the danger within the budget of {}.", rolled,
                               point.drawn, to_string(tables.budget->danger_budget));
        case SpawnOutcome::placed:
            break;
    }
    return fmt::format("{} and drew {}.", rolled, point.drawn);
}

SpawnExplanation explain_spawn(const FloorWork& work, const PointTrace& traced) {
    const FloorTables& tables = work.tables;
    const SpawnPoint& point = work.floor.room_of(work.floor.rooms[traced.room]).spawns[traced.point];
    SpawnExplanation result{traced.room, traced.cell, point.chance, traced.roll, traced.outcome};
    if (traced.roll < point.chance && traced.entity >= 0) result.drawn = tables.entities[traced.entity].id;
    result.summary = summarise(result, tables);
    result.candidates = weigh_table(point, tables.depth, [&](const std::string& id) {
        const int entity = find_entity(tables.entities, id);
        return entity < 0 ? nullptr : &tables.entities[entity];
    });
    return result;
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

}  // namespace tile2d
