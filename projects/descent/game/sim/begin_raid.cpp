#include <algorithm>
#include <utility>

#include "sim/movement.hpp"
#include "sim/raid.hpp"

namespace descent {
namespace {

using tile2d::centre_of;

constexpr int member_health = 100;
/// Past this floor neither side grows stronger.
constexpr int hardest_depth = 30;

int floors_down(int depth) { return std::min(depth, hardest_depth) - 1; }

Monster make_monster(const Raid& raid, const Spawn& spawn, const MonsterBehaviour& behaviour) {
    Monster monster;
    monster.kind = spawn.kind;
    monster.behaviour = behaviour;
    monster.position = centre_of(spawn.cell);
    // However large it is drawn, it must fit through a door one tile wide.
    monster.radius = std::clamp(raid.entity(spawn.kind).radius.to_double(), 0.2, 0.45);
    const int floors = floors_down(raid.level->depth);
    monster.behaviour.damage = behaviour.damage * (100 + 5 * floors) / 100;
    monster.max_health = behaviour.health * (100 + 25 * floors) / 100;
    monster.health = monster.max_health;
    return monster;
}

void add_spawn(Raid& raid, const Spawn& spawn) {
    const tile2d::Entity& entity = raid.entity(spawn.kind);
    const Behaviour behaviour = find_behaviour(entity).value_or(default_behaviour(entity.entity_class));
    if (spawn.source == tile2d::EntitySource::lock) {
        raid.gates.push_back({spawn.kind, spawn.cell, spawn.lock});
        raid.blocked.set(spawn.cell);
    } else if (spawn.source == tile2d::EntitySource::key) {
        raid.pickups.push_back({spawn.kind, spawn.cell, {}, spawn.lock});
    } else if (const auto* monster = std::get_if<MonsterBehaviour>(&behaviour)) {
        raid.monsters.push_back(make_monster(raid, spawn, *monster));
    } else if (const auto* loot = std::get_if<LootBehaviour>(&behaviour)) {
        raid.pickups.push_back({spawn.kind, spawn.cell, *loot});
    } else if (const auto* prop = std::get_if<PropBehaviour>(&behaviour)) {
        raid.props.push_back({spawn.kind, *prop, spawn.cell, prop->health});
        if (entity.blocks && spawn.cell != raid.level->exit) raid.blocked.set(spawn.cell);
    }
}

void grant_keys_on_the_way_back(Raid& raid, Point start) {
    const Level& level = *raid.level;
    const tile2d::DistanceField way(level.map.tiles.bounds(), tile2d::walls_of(level.map), {&level.start, 1});
    for (std::optional<Point> cell = start; cell; cell = way.next(*cell)) {
        for (const Gate& gate : raid.gates) {
            if (gate.cell == *cell) raid.keys.set(gate.lock);
        }
    }
    std::erase_if(raid.pickups, [&](const Pickup& pickup) { return pickup.lock >= 0 && raid.keys.test(pickup.lock); });
}

/// The free cells nearest `start`, one for each member, or `start` again where there are too few.
void place_squad(Raid& raid, Point start) {
    std::vector<Point> cells{start};
    for (std::size_t head = 0; head < cells.size() && cells.size() < raid.squad.size() + 1; ++head) {
        for (const tile2d::Side side : tile2d::all_sides) {
            const Point cell = cells[head] + tile2d::step(tile2d::opposite(side));
            if (!raid.solid(cell) && std::ranges::find(cells, cell) == cells.end()) cells.push_back(cell);
        }
    }
    if (raid.solid(start) && cells.size() > 1) cells.erase(cells.begin());
    raid.blocked.clear(cells[0]);
    cells.resize(raid.squad.size(), cells[0]);

    for (std::size_t index = 0; index < raid.squad.size(); ++index) {
        Member& member = raid.squad[index];
        member.role = static_cast<Role>(index);
        member.position = centre_of(cells[index]);
        member.health = member.max_health = member_health;
    }
}

}  // namespace

Kit kit_for_depth(int depth) {
    const int floors = floors_down(depth);
    return {
        .power = 15 * floors, .haste = std::min(5 * floors, most_haste), .armour = std::min(10 * floors, most_armour)};
}

Raid begin_raid(std::shared_ptr<const Level> level, const Kit& kit, std::optional<Point> start) {
    Raid raid;
    raid.level = std::move(level);
    raid.kit = kit;
    raid.waiting = start.has_value();

    const tile2d::TileMap& map = raid.level->map;
    raid.blocked.reset(map.tiles.size());
    tile2d::for_each_cell(map.tiles.bounds(), [&](Point cell) {
        if (map.solid(cell)) raid.blocked.set(cell);
    });
    for (const Spawn& spawn : raid.level->spawns) add_spawn(raid, spawn);

    if (start) grant_keys_on_the_way_back(raid, *start);
    place_squad(raid, start.value_or(raid.level->start));
    lay_trail(raid);
    return raid;
}

}  // namespace descent
