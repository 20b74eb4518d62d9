#include <algorithm>
#include <numeric>

#include "floor/work.hpp"

namespace tile2d::floor_stages {

void place_entity(FloorWork& work, const PlacedEntity& entity) {
    work.entities.push_back(entity);
    work.taken.set(entity.cell);
    work.floor.danger.raw += work.tables.entity_tables[entity.entity].danger.raw;
}

SpawnRoll roll_spawn(const Slot& slot, const SpawnTables& spawn) {
    const Dice dice = roll(slot.dice, Channel::spawn).with(spawn.cell);
    const Fixed chance{static_cast<std::int64_t>(dice.below(Fixed::scale))};
    if (chance >= spawn.chance || spawn.choices.empty()) return {dice, chance};
    const std::uint64_t pick = roll(dice, Channel::spawn_table).below(spawn.choices.back().weight_so_far);
    std::size_t choice = 0;
    for (const SpawnChoice& passed : spawn.choices) choice += passed.weight_so_far <= pick ? 1 : 0;
    return {dice, chance, spawn.choices[choice].entity};
}

bool in_safe_radius(const Floor& floor, Point cell, int radius) {
    const Point offset = cell - floor.start;
    return radius > 0 && offset.x * offset.x + offset.y * offset.y <= std::int64_t{radius} * radius;
}

void roll_spawns(FloorWork& work) {
    Floor& floor = work.floor;
    for (int room = 0; room < std::ssize(floor.rooms); ++room) {
        const Placement& placement = work.placements[room];
        const Slot& slot = work.graph[placement.slot];
        const bool budgeted = work.tables.budget && slot.rule < 0;
        for (const PosedSpawn& point : placement.posed->spawns) {
            const Point cell = floor.rooms[room].area.origin() + point.cell;
            if (!floor.reached.test(cell)) {
                floor.unreachable.push_back({room, cell});
                continue;
            }
            const SpawnRoll rolled = roll_spawn(slot, placement.tables->spawns[point.spawn]);
            if (rolled.entity < 0) continue;
            const EntityTables& entity = work.tables.entity_tables[rolled.entity];
            if (in_safe_radius(floor, cell, work.tables.settings.safe_radius) && entity.monster) continue;
            if (budgeted && entity.monster && entity.danger.raw > 0) {
                const auto index = static_cast<int>(work.entities.size());
                work.droppable.push_back(rank(roll(rolled.dice, Channel::budget), index));
            }
            place_entity(work, {rolled.entity, cell});
        }
    }
}

void apply_budget(FloorWork& work) {
    Floor& floor = work.floor;
    const Fixed budget = work.tables.budget->danger_budget;
    if (floor.danger <= budget) return;
    std::ranges::sort(work.droppable);
    for (auto next = work.droppable.begin(); next != work.droppable.end() && floor.danger > budget; ++next) {
        PlacedEntity& monster = work.entities[ranked_index(*next)];
        floor.danger = floor.danger - work.tables.entity_tables[monster.entity].danger;
        if (monster.cell != floor.start && monster.cell != floor.exit) work.taken.clear(monster.cell);
        monster.entity = -1;
        ++floor.capped;
    }
    std::erase_if(work.entities, [](const PlacedEntity& entity) { return entity.entity < 0; });
}

std::optional<Point> find_free_tile(const FloorWork& work, int room, Dice dice) {
    const PlacedRoom& placed = work.floor.rooms[room];
    const std::vector<RoomCell>& cells = work.placements[room].tables->cells;
    const Size drawn = posed(placed.area.size(), placed.pose);
    std::optional<Point> best;
    Spot best_spot = Spot::spawn_point;
    // The first tile does not depend on the spawn points, so a new point moves only what lay on it.
    std::size_t index = roll(dice, Channel::tile).below(cells.size());
    for (std::size_t tried = 0; tried < cells.size() && best_spot != Spot::clear; ++tried) {
        const RoomCell cell = cells[index];
        index = index + 1 < cells.size() ? index + 1 : 0;
        const Point tile = placed.area.origin() + posed({cell.x, cell.y}, drawn, placed.pose);
        if (work.taken.test(tile) || (best && cell.spot >= best_spot)) continue;
        best = tile;
        best_spot = cell.spot;
    }
    return best;
}

void lay_loot(FloorWork& work) {
    if (work.tables.loot.empty()) return;
    const auto rooms = static_cast<int>(work.floor.rooms.size());
    for (int item = 0; item < work.tables.budget->loot_count; ++item) {
        const Dice dice = roll(work.dice, Channel::loot).with(static_cast<std::uint64_t>(item));
        const auto first = static_cast<int>(roll(dice, Channel::loot_room).below(rooms));
        std::optional<Point> tile;
        for (int tried = 0; tried < rooms && !tile; ++tried) tile = find_free_tile(work, (first + tried) % rooms, dice);
        if (!tile) return;
        place_entity(work, {draw_winner(work.tables.loot, dice), *tile, EntitySource::loot});
    }
}

// A counting sort on the row. Spawns arrive from left to right within one, so few entities are left to move.
void list_entities_by_row(FloorWork& work) {
    auto& starts = work.row_starts;
    auto& sorted = work.floor.entities;
    starts.assign(work.floor.size.height + 1, 0);
    for (const PlacedEntity& entity : work.entities) ++starts[entity.cell.y + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    sorted.resize(work.entities.size());
    for (const PlacedEntity& entity : work.entities) sorted[starts[entity.cell.y]++] = entity;

    const auto position = [&](std::size_t i) { return sorted[i].cell.y << 16 | sorted[i].cell.x; };
    for (std::size_t next = 1; next < sorted.size(); ++next) {
        for (std::size_t i = next; i > 0 && position(i) < position(i - 1); --i) std::swap(sorted[i], sorted[i - 1]);
    }
}

}  // namespace tile2d::floor_stages
