#include "sim/autopilot.hpp"

#include <algorithm>

#include "sim/devices.hpp"
#include "sim/movement.hpp"
#include "sim/squad.hpp"

namespace descent {
namespace {

constexpr int replan_ticks = 15;
constexpr double fighting_range = 6;

std::vector<Point> errands(const Raid& raid) {
    std::vector<Point> cells;
    cells.reserve(raid.monsters.size());
    const bool hurt = std::ranges::any_of(raid.squad, [](const Member& member) { return member.health < 65; });
    for (const Monster& monster : raid.monsters) cells.push_back(cell_of(monster.position));
    for (const Pickup& pickup : raid.pickups) {
        if (pickup.price > raid.kit.coins) continue;
        if (pickup.lock >= 0 || pickup.behaviour.boon != Boon::health || hurt) cells.push_back(pickup.cell);
    }
    for (const Prop& prop : raid.props) {
        if (awaits_use(raid, prop)) cells.push_back(prop.cell);
    }
    for (const Encounter& encounter : raid.encounters) {
        if (encounter.waiting.empty()) continue;
        const int lure = encounter.begun ? encounter.waiting.front() : encounter.triggers.front();
        const std::vector<Point>& doorways = raid.level->rooms[encounter.room].doorways;
        for_each_cell(raid.level->spawns[lure].area(), [&](Point cell) {
            if (!raid.solid(cell) && std::ranges::find(doorways, cell) == doorways.end()) cells.push_back(cell);
        });
    }
    return cells;
}

/// Bars the one-way doors but for those that lead on to places which cannot be reached otherwise.
void bar_one_ways(const Raid& raid, tile2d::BitGrid& barred) {
    const Point here = cell_of(raid.leader().position);
    std::vector<OneWay> shut = raid.level->one_ways;
    std::erase_if(shut, [&](const OneWay& way) { return way.door.contains(here); });
    for (const OneWay& way : shut) for_each_cell(way.door, [&](Point cell) { barred.set(cell); });
    while (!shut.empty()) {
        const tile2d::DistanceField reach(raid.level->map.tiles.bounds(), [&](Point cell) { return barred.test(cell); },
                                          {&here, 1});
        const auto onward = std::ranges::find_if(shut, [&](const OneWay& way) {
            const Point door{way.door.x, way.door.y};
            return reach.steps(door - way.forward) && !reach.steps(door + way.forward);
        });
        if (onward == shut.end()) return;
        for_each_cell(onward->door, [&](Point cell) {
            if (!raid.solid(cell)) barred.clear(cell);
        });
        shut.erase(onward);
    }
}

/// Backs away from what is near and steps across the line of fire of what is not.
Orders fight(const Raid& raid, const Monster& target) {
    const Vec2 offset = target.position - raid.leader().position;
    const Vec2 ahead = normalized(offset);
    const Vec2 across = Vec2{-ahead.y, ahead.x} * (raid.tick / 50 % 2 == 0 ? 0.7 : -0.7);
    const double gap = length(offset);
    return {.move = across + ahead * std::clamp(gap - 4, -1.0, 0.5),
            .aim = target.position,
            .fire = true,
            .dash = gap < 1.5 && target.phase == Phase::attacking,
            .grenade = target.max_health > 200 && raid.tick % ticks_per_second == 0};
}

}  // namespace

void Autopilot::plan(const Raid& raid) {
    tile2d::BitGrid barred = raid.blocked;
    for (const Prop& prop : raid.props) {
        if (prop.breakable() && prop.blocks) barred.clear(prop.cell);
    }
    for (const Gate& gate : raid.gates) {
        if (raid.keys.test(gate.lock)) barred.clear(gate.cell);
    }
    bar_one_ways(raid, barred);
    const tile2d::Rect map = raid.level->map.tiles.bounds();
    const tile2d::SolidTest solid = [&](Point cell) { return barred.test(cell); };
    route_ = {map, solid, errands(raid)};
    if (!route_.steps(cell_of(raid.leader().position))) route_ = {map, solid, {&raid.level->exit, 1}};
}

Orders Autopilot::orders(const Raid& raid) {
    const Member& leader = raid.leader();
    if (const Monster* target = nearest_target(raid, leader.position, fighting_range)) return fight(raid, *target);

    const Point here = cell_of(leader.position);
    if (raid.tick % replan_ticks == 0) plan(raid);
    const Point next = route_.next(here).value_or(here);
    // A diagonal step passes two more cells, and a prop on any of the three has to go.
    for (const Point cell : {Point{next.x, here.y}, Point{here.x, next.y}, next}) {
        const auto to_be_used = [&](const Prop& prop) { return prop.cell == cell && awaits_use(raid, prop); };
        if (raid.solid(cell) && std::ranges::none_of(raid.props, to_be_used)) {
            return {.aim = centre_of(cell), .fire = true};
        }
    }
    const Vec2 move = (centre_of(next) - leader.position) * 4;
    return {.move = move, .aim = leader.position + move};
}

}  // namespace descent
