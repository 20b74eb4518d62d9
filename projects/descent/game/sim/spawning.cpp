#include "sim/spawning.hpp"

#include <algorithm>
#include <utility>

namespace descent {
namespace {

/// Past this floor neither side grows stronger.
constexpr int hardest_depth = 30;

void add_monster(Raid& raid, const Spawn& spawn) {
    Monster monster = make_monster(raid, spawn.kind, spawn.cell);
    monster.room = spawn.room;
    monster.alert = spawn.cues.alert;
    if (spawn.cues.facing) monster.facing = to_vector(step(*spawn.cues.facing));
    if (spawn.cues.patrol) monster.beat = {{*spawn.cues.patrol, spawn.cell}};
    raid.monsters.push_back(std::move(monster));
}

void add_prop(Raid& raid, int index, const PropBehaviour& behaviour) {
    const Level& level = *raid.level;
    const Spawn& spawn = level.spawns[index];
    Prop prop{spawn.kind, behaviour, spawn.cell, behaviour.health};
    prop.spawn = index;
    // What gives or opens something must outlast a stray shot.
    if (!spawn.cues.contents.empty() || !spawn.cues.opens.empty()) prop.behaviour.health = 0;

    if (spawn.source == tile2d::EntitySource::fill) {
        // A flow counts on a way through, so what fills a doorway either breaks or rises.
        prop.rises = !prop.breakable() || level.one_way_at(spawn.cell) != nullptr;
        prop.blocks = !prop.rises;
        if (prop.rises) prop.behaviour.health = 0;
        if (prop.blocks) raid.false_walls.set(spawn.cell);
    } else {
        prop.blocks = raid.entity(spawn.kind).blocks && spawn.cell != level.exit && !level.map.solid(spawn.cell);
    }
    if (prop.blocks) raid.blocked.set(spawn.cell);
    raid.props.push_back(prop);
}

}  // namespace

int floors_down(int depth) { return std::min(depth, hardest_depth) - 1; }

Monster make_monster(const Raid& raid, int kind, Point cell) {
    Monster monster;
    monster.kind = kind;
    monster.behaviour = std::get<MonsterBehaviour>(behaviour_of(raid.entity(kind)));
    monster.position = centre_of(cell);
    // However large it is drawn, it must fit through a door one tile wide.
    monster.radius = std::clamp(raid.entity(kind).radius.to_double(), 0.2, 0.45);
    const int floors = floors_down(raid.level->depth);
    monster.behaviour.damage = monster.behaviour.damage * (100 + 5 * floors) / 100;
    monster.max_health = monster.behaviour.health * (100 + 25 * floors) / 100;
    monster.health = monster.max_health;
    return monster;
}

void add_spawn(Raid& raid, int index) {
    const Spawn& spawn = raid.level->spawns[index];
    const Behaviour behaviour = behaviour_of(raid.entity(spawn.kind));
    if (spawn.source == tile2d::EntitySource::lock) {
        raid.gates.push_back({spawn.kind, spawn.cell, spawn.lock});
        raid.blocked.set(spawn.cell);
    } else if (spawn.source == tile2d::EntitySource::key) {
        raid.pickups.push_back({spawn.kind, spawn.cell, {}, spawn.lock});
    } else if (std::holds_alternative<MonsterBehaviour>(behaviour)) {
        add_monster(raid, spawn);
    } else if (const auto* loot = std::get_if<LootBehaviour>(&behaviour)) {
        raid.pickups.push_back({spawn.kind, spawn.cell, *loot, -1, spawn.cues.price});
    } else if (const auto* prop = std::get_if<PropBehaviour>(&behaviour)) {
        add_prop(raid, index, *prop);
    }
}

Point free_cell_near(const Raid& raid, Point cell) {
    constexpr int furthest = 3;
    const int room = raid.level->room_at(cell);
    std::optional<Point> best;
    const auto gap = [&](Point other) { return distance(centre_of(other), centre_of(cell)); };
    for_each_cell(tile2d::Rect{cell.x - furthest, cell.y - furthest, 2 * furthest + 1, 2 * furthest + 1},
                  [&](Point other) {
                      if (raid.solid(other) || raid.level->room_at(other) != room) return;
                      if (!best || gap(other) < gap(*best)) best = other;
                  });
    return best.value_or(cell);
}

}  // namespace descent
