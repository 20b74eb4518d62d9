#include <algorithm>
#include <numeric>

#include "floor/bit_rows.hpp"
#include "floor/side/stages.hpp"
#include "floor/spawn_roll.hpp"
#include "floor/trace.hpp"
#include "floor/work.hpp"

namespace tile2d::floor_stages {

void place_entity(FloorWork& work, const PlacedEntity& entity) {
    work.entities.push_back(entity);
    if (!work.tables.entity_tables[entity.entity].marker) work.taken.set(entity.cell);
    work.floor.danger.raw += work.tables.entity_tables[entity.entity].danger.raw;
}

namespace {

// Whether a point fires cannot be predicted, so each is written out and the count moves on only if it did.
template <bool Traced>
void roll_points(FloorWork& work) {
    Floor& floor = work.floor;
    const std::size_t first = work.entities.size();
    std::size_t most = first;
    for (const LayoutNode& node : work.layout.nodes) most += node.posed->spawns.size();
    work.entities.resize(most);

    PlacedEntity* next = work.entities.data() + first;
    const EntityTables* entities = work.tables.entity_tables.data();
    const std::uint64_t* reached = floor.reached.words().data();
    const std::int64_t safe = safe_zone(work.tables.settings);
    const Point start = floor.start;
    std::int64_t danger = 0;
    for (int room = 0; room < std::ssize(floor.rooms); ++room) {
        const LayoutNode& node = work.layout.nodes[room];
        const Dice dice = roll(node.dice, Channel::spawn);
        const Point origin = floor.rooms[room].area.origin();
        for (const PosedSpawn& point : node.posed->spawns) {
            const Point cell = origin + point.cell;
            const SpawnRoll rolled = roll_spawn(dice, *node.tables, point);
            const auto note = [&]([[maybe_unused]] SpawnOutcome outcome) {
                if constexpr (Traced)
                    work.trace->points.push_back({room, point.point, cell, rolled.chance, rolled.entity, outcome});
            };
            if ((reached[floor.reached.index(cell)] >> (cell.x & 63) & 1U) == 0) {
                floor.unreachable.push_back({room, cell});
                note(SpawnOutcome::unreachable);
                continue;
            }
            const bool fires = rolled.chance < point.chance;
            if (rolled.entity < 0) {
                note(fires ? SpawnOutcome::nothing_at_depth : SpawnOutcome::missed_chance);
                continue;
            }
            const EntityTables& entity = entities[rolled.entity];
            const int too_near =
                static_cast<int>(entity.monster) & static_cast<int>(squared_length(cell - start) <= safe);
            const int stays = static_cast<int>(fires) & ~too_near;
            note(stays != 0 ? SpawnOutcome::placed : fires ? SpawnOutcome::safe_radius : SpawnOutcome::missed_chance);
            next->entity = rolled.entity;
            next->cell = cell;
            next->room = room;
            next->point = point.point;
            next += stays;
            danger += entity.danger.raw * stays;
        }
    }
    work.entities.resize(next - work.entities.data());
    floor.danger.raw += danger;
}

}  // namespace

void roll_spawns(FloorWork& work) { work.trace != nullptr ? roll_points<true>(work) : roll_points<false>(work); }

namespace {

/// The members of a group share one place in the order, so that a large group is no likelier to go than a small one.
/// Off the grid a room's cells move with the layout, so its own dice stand in for them.
Dice budget_dice(const FloorWork& work, const PlacedEntity& placed, Dice dice) {
    const LayoutNode& node = work.layout.nodes[placed.room];
    if (const int group = group_of(work, placed); group >= 0)
        return roll(node.dice, Channel::budget).with(node.tables->rolls.groups[group].key);
    return work.tables.on_grid ? dice.with(placed.cell)
                               : roll(node.dice, Channel::budget).with(placed.cell - node.origin());
}

}  // namespace

void apply_budget(FloorWork& work) {
    Floor& floor = work.floor;
    const Fixed budget = work.tables.budget->danger_budget;
    if (floor.danger <= budget) return;

    const Dice dice = roll(work.dice, Channel::budget);
    auto& order = work.ranks;
    order.resize(work.entities.size());
    std::size_t count = 0;
    for (int i = 0; i < std::ssize(work.entities); ++i) {
        const PlacedEntity& placed = work.entities[i];
        const EntityTables& entity = work.tables.entity_tables[placed.entity];
        const bool rolled = placed.source == EntitySource::spawn || placed.source == EntitySource::piece;
        const bool kept = !rolled || work.layout.nodes[placed.room].essential;
        order[count] = rank(budget_dice(work, placed, dice), i);
        count += static_cast<int>(entity.monster) & static_cast<int>(entity.danger.raw > 0) & static_cast<int>(!kept);
    }
    order.resize(count);

    std::ranges::make_heap(order);
    for (; !order.empty() && floor.danger > budget; order.pop_back()) {
        std::ranges::pop_heap(order);
        PlacedEntity& monster = work.entities[ranked_index(order.back())];
        if (monster.entity >= 0) drop_entity(work, monster, SpawnOutcome::capped);
    }
    sweep_dropped(work);
}

std::optional<Point> find_free_tile(const FloorWork& work, int room, Dice dice, const BitGrid* allowed) {
    const PlacedRoom& placed = work.floor.rooms[room];
    const std::vector<RoomCell>& cells = work.layout.nodes[room].tables->cells;
    const Size drawn = posed(placed.area.size(), placed.pose);
    std::optional<Point> best;
    Spot best_spot = Spot::spawn_point;
    // The first tile does not depend on the spawn points, so a new point moves only what lay on it.
    std::size_t index = roll(dice, Channel::tile).below(cells.size());
    for (std::size_t tried = 0; tried < cells.size() && best_spot != Spot::clear; ++tried) {
        const RoomCell cell = cells[index];
        index = index + 1 < cells.size() ? index + 1 : 0;
        const Point tile = placed.area.origin() + posed({cell.x, cell.y}, drawn, placed.pose);
        if (work.taken.test(tile) || (best && cell.spot >= best_spot) ||
            (allowed != nullptr && !is_set(*allowed, tile)))
            continue;
        best = tile;
        best_spot = cell.spot;
    }
    return best;
}

namespace {

/// The cells that may take floor loot; null for all that are free.
const BitGrid* loot_places(FloorWork& work) {
    if (work.tables.side_view) return &work.side_walk.places();
    if (work.tables.settings.keep_clear) return &work.way.reached(work.floor.start);
    return work.tables.plain_rooms ? nullptr : &work.floor.reached;
}

/// False when the loot would cut the way there.
bool try_lay(FloorWork& work, const PlacedEntity& loot) {
    const bool blocks = work.tables.entity_tables[loot.entity].blocks;
    if (work.tables.side_view) return !blocks || leaves_side_view_whole(work, loot);
    if (!work.tables.settings.keep_clear) return true;
    if (!blocks) work.way.keep_open(loot.cell);
    return !blocks || work.way.try_stand(loot.cell);
}

}  // namespace

void lay_loot(FloorWork& work) {
    if (work.tables.loot.empty()) return;
    for (const PlacedEntity& entity : work.entities) {
        if (work.tables.plain_rooms) {
            work.taken.set(entity.cell);
        } else if (!work.tables.entity_tables[entity.entity].marker) {
            set_cells(work.taken, entity.area());
        }
    }
    const BitGrid* places = loot_places(work);
    const auto rooms = static_cast<int>(work.floor.rooms.size());
    for (int item = 0; item < work.tables.budget->loot_count; ++item) {
        const Dice dice = roll(work.dice, Channel::loot).with(static_cast<std::uint64_t>(item));
        const auto first = static_cast<int>(roll(dice, Channel::loot_room).below(rooms));
        PlacedEntity loot{work.tables.loot.draw(dice), {}, EntitySource::loot};
        bool found_tile = false;
        bool laid = false;
        for (int tried = 0; tried < rooms && !laid; ++tried) {
            loot.room = (first + tried) % rooms;
            const std::optional<Point> tile = find_free_tile(work, loot.room, dice, places);
            if (!tile) continue;
            loot.cell = *tile;
            found_tile = true;
            laid = try_lay(work, loot);
        }
        if (!found_tile) return;
        laid ? place_entity(work, loot) : count_cleared(work, first);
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
