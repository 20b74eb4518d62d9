#include <algorithm>
#include <utility>

#include "sim/encounters.hpp"
#include "sim/movement.hpp"
#include "sim/raid.hpp"
#include "sim/spawning.hpp"

namespace descent {
namespace {

using tile2d::centre_of;

constexpr int member_health = 100;

void grant_keys_on_the_way_back(Raid& raid, Point start) {
    const Level& level = *raid.level;
    const tile2d::DistanceField with_shortcuts(level.map.tiles.bounds(), walls_of(level.map), {&level.start, 1});
    // A one-way door that leads back from `start` would skip the gates on the way there.
    const auto barred = [&](Point cell) { return level.map.solid(cell) || level.one_way_at(cell) != nullptr; };
    const tile2d::DistanceField long_way(level.map.tiles.bounds(), barred, {&level.start, 1});
    const tile2d::DistanceField& way = long_way.steps(start) ? long_way : with_shortcuts;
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
    raid.false_walls.reset(map.tiles.size());
    populate(raid);

    if (start) grant_keys_on_the_way_back(raid, *start);
    place_squad(raid, start.value_or(raid.level->start));
    lay_trail(raid);
    return raid;
}

}  // namespace descent
