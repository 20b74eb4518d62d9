#include <algorithm>
#include <set>
#include <tile2d/floor/route.hpp>
#include <tile2d/floor/walk.hpp>
#include <utility>

#include "floor/side/side_walk.hpp"
#include "floor/tables.hpp"

namespace tile2d {
namespace {

struct Visit {
    Point cell;
    /// The visit that it was reached from, or -1.
    int from = -1;
};

/// Breadth first over `unvisited`. The last visit is the first goal that it met; none when it met no goal.
template <class IsGoal, class MayStep>
std::vector<Visit> walk_cells(BitGrid unvisited, int cells, Point from, IsGoal is_goal, MayStep may_step) {
    std::uint64_t* words = unvisited.words().data();
    // One spare, since each neighbour is written before it is known to count.
    std::vector<Visit> visits(cells + 1);
    visits[0] = {from};
    unvisited.clear(from);
    int next = 0;
    for (int count = 1; !is_goal(visits[next].cell);) {
        const Point here = visits[next].cell;
        const auto visit = [&](Point cell) {
            if (!may_step(here, cell)) return;
            std::uint64_t& word = words[unvisited.index(cell)];
            visits[count] = {cell, next};
            count += static_cast<int>(word >> (cell.x & 63) & 1U);
            word &= ~(std::uint64_t{1} << (cell.x & 63));
        };
        visit(here + step(Side::north));
        visit(here + step(Side::east));
        visit(here + step(Side::south));
        visit(here + step(Side::west));
        if (++next == count) return {};
    }
    visits.resize(next + 1);
    return visits;
}

template <class IsGoal>
std::vector<Visit> walk_floor(const Floor& floor, BitGrid passable, const floor_stages::OneWays& one_ways, Point from,
                              IsGoal is_goal) {
    if (!one_ways.any())
        return walk_cells(std::move(passable), floor.reachable, from, is_goal, [](Point, Point) { return true; });
    return walk_cells(std::move(passable), floor.reachable, from, is_goal,
                      [&](Point here, Point cell) { return !one_ways.bars(here, cell); });
}

std::vector<Visit> walk_to_exit(const Floor& floor) {
    floor_stages::OneWays one_ways;
    one_ways.find(floor);
    return walk_floor(floor, floor.reached, one_ways, floor.start,
                      [exit = floor.exit](Point cell) { return cell == exit; });
}

int steps_of(const std::vector<Visit>& visits) {
    int steps = 0;
    for (int i = visits.empty() ? -1 : visits.back().from; i >= 0; i = visits[i].from) ++steps;
    return steps;
}

std::vector<Hop> moves_with_gates_open(const Floor& floor) {
    floor_stages::SideWalk walk;
    walk.walk(floor, floor.entities, floor_stages::SideWalk::Gates::open);
    return walk.route();
}

/// Whether a player who takes every key but that of `lock` never gets to the exit. It reasons over rooms.
bool exit_needs(const Floor& floor, std::span<const PlacedEntity* const> keys, int lock) {
    std::vector<std::uint8_t> reached(floor.rooms.size());
    reached[floor.start_room] = 1;
    const auto opens = [&](int number) {
        const auto is_held = [&](const PlacedEntity* key) { return key->lock == number && reached[key->room] != 0; };
        return number < 0 || (number != lock && std::ranges::any_of(keys, is_held));
    };
    for (bool grew = true; std::exchange(grew, false);) {
        for (const Corridor& way : floor.corridors) {
            if (reached[way.from] == reached[way.to] || (way.one_way && reached[way.from] == 0) || !opens(way.lock))
                continue;
            reached[way.from] = reached[way.to] = 1;
            grew = true;
        }
    }
    return reached[floor.exit_room] == 0;
}

}  // namespace

int path_length(const Floor& floor) {
    return FloorTables::of(floor.content).side_view ? static_cast<int>(moves_with_gates_open(floor).size())
                                                    : steps_of(walk_to_exit(floor));
}

std::vector<Point> shortest_path(const Floor& floor) {
    std::vector<Point> path;
    if (FloorTables::of(floor.content).side_view) {
        path.push_back(floor.start);
        for (const Hop& hop : moves_with_gates_open(floor)) {
            const std::vector<Point> cells = cells_of(hop);
            path.insert(path.end(), cells.begin() + 1, cells.end());
        }
        return path;
    }
    const std::vector<Visit> visits = walk_to_exit(floor);
    for (int i = static_cast<int>(visits.size()) - 1; i >= 0; i = visits[i].from) path.push_back(visits[i].cell);
    std::ranges::reverse(path);
    return path;
}

int steps_to_finish(const Floor& floor) {
    if (FloorTables::of(floor.content).side_view) return static_cast<int>(moves_to_finish(floor).size());
    BitGrid passable = floor.reached;
    std::vector<const PlacedEntity*> keys;
    for (const PlacedEntity& entity : floor.entities) {
        if (entity.source == EntitySource::key) keys.push_back(&entity);
        if (entity.source == EntitySource::lock) passable.clear(entity.cell);
    }
    std::vector<const PlacedEntity*> needed = keys;
    std::erase_if(needed, [&](const PlacedEntity* key) { return !exit_needs(floor, keys, key->lock); });
    floor_stages::OneWays one_ways;
    one_ways.find(floor);
    int steps = 0;
    for (Point at = floor.start;;) {
        const auto walk_to = [&](const std::vector<const PlacedEntity*>& wanted, bool or_exit) {
            return walk_floor(floor, passable, one_ways, at, [&](Point cell) {
                return (or_exit && cell == floor.exit) || std::ranges::count(wanted, cell, &PlacedEntity::cell) > 0;
            });
        };
        std::vector<Visit> visits = walk_to(needed, true);
        // Either of two keys may do, or a one-way link may have closed the way that needed none.
        if (visits.empty()) visits = walk_to(keys, false);
        steps += steps_of(visits);
        if (visits.empty() || visits.back().cell == floor.exit) return steps;
        at = visits.back().cell;
        const PlacedEntity* key = *std::ranges::find(keys, at, &PlacedEntity::cell);
        for (const PlacedEntity& gate : floor.entities) {
            if (gate.source == EntitySource::lock && gate.lock == key->lock && floor.reached.test(gate.cell))
                passable.set(gate.cell);
        }
        std::erase(keys, key);
        std::erase(needed, key);
    }
}

}  // namespace tile2d
