#include "flow_judge.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <tile2d/content/flow.hpp>
#include <tile2d/floor/kind_map.hpp>
#include <tuple>
#include <utility>

namespace tile2d::test {
namespace {

constexpr int no_owner = -1;

struct Survey {
    explicit Survey(const Floor& surveyed)
        : floor(surveyed), kinds(kind_map(floor)), owner(floor.size, no_owner), hall(floor.size, -1) {
        for (int index = 0; index < std::ssize(floor.rooms); ++index) {
            const PlacedRoom& placed = floor.rooms[index];
            const Room room = posed(floor.room_of(placed), placed.pose);
            for_each_cell(room.tiles.bounds(), [&](Point cell) {
                if (symbol_at(room, cell) == outside_symbol) return;
                const Point there = placed.area.origin() + cell;
                if (std::exchange(owner[there], index) != no_owner) fault = "rooms overlap";
                const bool rolled =
                    !room.pieces.empty() || floor.content.kinds().with_symbol(symbol_at(room, cell)) < 0;
                const bool sealed = room.tiles[cell] == Tile::door && kinds[there] == 0;
                if (!rolled && !sealed && floor.content.kinds()[kinds[there]].symbol != symbol_at(room, cell))
                    fault = "a room is not as drawn";
            });
        }
    }

    Move move(Point cell) const { return kinds.contains(cell) ? floor.content.kinds()[kinds[cell]].move : Move::wall; }
    bool is_open(Point cell) const { return is_walkable(move(cell)); }

    /// Follows a corridor from one door, and notes how far each room is that it touches.
    std::map<int, int> follow(int corridor) {
        const Corridor& way = floor.corridors[corridor];
        std::map<int, int> rooms;
        std::vector<std::pair<Point, int>> cells;
        for_each_cell(way.from_door, [&](Point cell) { cells.emplace_back(cell, 0); });
        for (std::size_t next = 0; next < cells.size(); ++next) {
            const auto [cell, steps] = cells[next];
            for (const Side side : all_sides) {
                const Point other = cell + step(side);
                if (!is_open(other) || hall[other] == corridor ||
                    (owner[other] == way.from && (steps == 0 || way.from_door.contains(other))))
                    continue;
                if (owner[other] != no_owner) {
                    rooms.try_emplace(way.to_door.contains(other) ? owner[other] : no_owner, steps);
                } else if (std::exchange(hall[other], corridor) >= 0) {
                    fault = "corridors touch";
                } else {
                    cells.emplace_back(other, steps + 1);
                }
            }
        }
        return rooms;
    }

    const Floor& floor;
    Grid<KindIndex> kinds;
    Grid<int> owner;
    Grid<int> hall;
    std::string fault;
};

std::string graph_fault(const Floor& floor, const Flow& flow) {
    for (int node = 0; node < std::ssize(flow.nodes); ++node) {
        const auto count = static_cast<int>(std::ranges::count(floor.rooms, node, &PlacedRoom::node));
        if (count > 0 && !flow.nodes[node].count.contains(count)) return "a wrong count";
        if (count > 0 && std::ranges::count_if(floor.corridors, [&](const Corridor& way) {
                             return way.link < 0 && floor.rooms[way.from].node == node;
                         }) != count - 1)
            return "a row is not joined";
    }
    const auto is_present = [&](const std::string& name) {
        return std::ranges::count(floor.rooms, flow.node_named(name), &PlacedRoom::node) > 0;
    };
    for (int link = 0; link < std::ssize(flow.links); ++link) {
        const bool wanted = is_present(flow.links[link].to) && std::ranges::any_of(flow.links[link].from, is_present);
        if (std::ranges::count(floor.corridors, link, &Corridor::link) != (wanted ? 1 : 0)) return "a link is missing";
    }
    for (const Corridor& way : floor.corridors) {
        const FlowLink link = way.link < 0 ? FlowLink{} : flow.links[way.link];
        if (!link.length.value_or(flow.corridor).contains(way.length)) return "a corridor of the wrong length";
        if (way.from_door.width * way.from_door.height >
            std::max(link.width.value_or(floor.content.settings().corridor_width),
                     floor.content.manifest().moves.height))
            return "a door too wide";
        if (way.link >= 0 && flow.nodes[floor.rooms[way.to].node].name != link.to) return "a link to the wrong node";
        if (flow.repeats == Repeats::apart && floor.rooms[way.from].room == floor.rooms[way.to].room)
            return "a room beside its copy";
    }
    return flow.nodes[floor.rooms[floor.start_room].node].start && flow.nodes[floor.rooms[floor.exit_room].node].exit
               ? ""
               : "a wrong end";
}

/// Where one move leads, as the manual tells it.
std::vector<Point> side_steps(const Moves& moves, Point from, const std::function<Move(Point)>& move) {
    const auto fits = [&](Point cell) {
        for (int up = 0; up < moves.height; ++up) {
            if (!is_walkable(move({cell.x, cell.y - up}))) return false;
        }
        return true;
    };
    std::vector<Point> ends;
    const Move below = move({from.x, from.y + 1});
    if (move(from) == Move::ladder) ends.push_back({from.x, from.y - 1});
    if (below == Move::ladder || below == Move::platform) ends.push_back({from.x, from.y + 1});
    std::vector<Jump> jumps = moves.jumps;
    jumps.push_back({0, 1});
    for (const Jump jump : jumps) {
        for (int y = from.y; y >= from.y - jump.up && fits({from.x, y}); --y) {
            for (const int way : {-1, 1}) {
                for (int far = 0; far <= jump.across && fits({from.x + way * far, y}); ++far)
                    ends.push_back({from.x + way * far, y});
            }
        }
    }
    std::vector<Point> landings;
    for (const Point top : ends) {
        Point cell = top;
        while (fits(cell) && move(cell) != Move::ladder &&
               (move({cell.x, cell.y + 1}) == Move::floor || move({cell.x, cell.y + 1}) == Move::hazard))
            ++cell.y;
        if (fits(cell) && (moves.fall == 0 || cell.y - top.y <= moves.fall)) landings.push_back(cell);
    }
    return landings;
}

class Walker {
public:
    explicit Walker(const Floor& floor)
        : floor_(floor), survey_(floor), blockers_(floor.size, 0), gates_(floor.size, 0), keys_(floor.size, 0) {
        for (int corridor = 0; floor.flow >= 0 && corridor < std::ssize(floor.corridors); ++corridor)
            survey_.follow(corridor);
        for (const PlacedEntity& entity : floor.entities) {
            if (entity.lock >= 0)
                (entity.source == EntitySource::key ? keys_ : gates_)[entity.cell] |= 1 << entity.lock;
            const bool blocks =
                floor.entity_of(entity).blocks && entity.lock < 0 && entity.source != EntitySource::fill;
            for_each_cell(entity.area(), [&](Point cell) { blockers_[cell] |= blocks ? 1 : 0; });
        }
    }

    std::string fault() {
        spread();
        Grid<int> reached(floor_.size, 0);
        std::set<int> rooms;
        std::vector<int> finishing;
        for (int state = 0; state < std::ssize(states_); ++state) {
            reached[states_[state].first] = 1;
            rooms.insert(survey_.owner[states_[state].first]);
            if (states_[state].first == floor_.exit) finishing.push_back(state);
        }
        if (finishing.empty()) return "the exit is cut off";
        for (const PlacedEntity& entity : floor_.entities) {
            const bool beside =
                std::ranges::any_of(all_sides, [&](Side side) { return reached[entity.cell + step(side)] != 0; });
            if (entity.source == EntitySource::key && reached[entity.cell] == 0) return "a key is cut off";
            if (entity.source == EntitySource::loot && reached[entity.cell] == 0 &&
                !(blockers_[entity.cell] != 0 && beside))
                return "loot is cut off";
        }
        rooms.erase(no_owner);
        if (rooms.size() != floor_.rooms.size()) return "a room is cut off";
        std::vector<int> finishes(states_.size());
        for (std::size_t next = 0; next < finishing.size(); ++next) {
            if (std::exchange(finishes[finishing[next]], 1) == 0)
                finishing.insert(finishing.end(), before_[finishing[next]].begin(), before_[finishing[next]].end());
        }
        return std::ranges::count(finishes, 0) == 0 ? "" : "a player can get stuck";
    }

private:
    bool goes_against_one_way(Point from, Point to) const {
        for (int index = 0; index < std::ssize(floor_.corridors); ++index) {
            const Corridor& way = floor_.corridors[index];
            if (way.one_way && survey_.owner[to] == way.from &&
                (survey_.hall[from] == index || survey_.owner[from] == way.to))
                return true;
        }
        return false;
    }

    void spread() {
        std::map<int, Grid<int>> index;
        const auto visit = [&](Point cell, int held, int from) {
            int& known = index.try_emplace(held, floor_.size, -1).first->second[cell];
            if (known < 0) {
                known = static_cast<int>(states_.size());
                states_.emplace_back(cell, held);
                before_.emplace_back();
            }
            if (from >= 0) before_[known].push_back(from);
        };
        visit(floor_.start, 0, -1);
        for (int state = 0; state < std::ssize(states_); ++state) {
            const Point cell = states_[state].first;
            const int held = states_[state].second;
            const auto move = [&](Point at) {
                return blockers_.value_or(at, 1) != 0 || (gates_[at] & ~held) != 0 ? Move::wall : survey_.move(at);
            };
            const bool side_view = floor_.content.manifest().view == View::side;
            for (const Point next :
                 side_view
                     ? side_steps(floor_.content.manifest().moves, cell, move)
                     : std::vector<Point>{
                           {cell.x + 1, cell.y}, {cell.x - 1, cell.y}, {cell.x, cell.y + 1}, {cell.x, cell.y - 1}}) {
                if (is_walkable(move(next)) &&
                    (survey_.owner[next] == survey_.owner[cell] || !goes_against_one_way(cell, next)))
                    visit(next, held | keys_[next], state);
            }
        }
    }

    const Floor& floor_;
    Survey survey_;
    Grid<int> blockers_;
    Grid<int> gates_;
    Grid<int> keys_;
    /// A cell and the keys held there, and the states that lead to each.
    std::vector<std::pair<Point, int>> states_;
    std::vector<std::vector<int>> before_;
};

}  // namespace

std::string flow_fault(const Floor& floor) {
    Survey survey(floor);
    Grid<int> doorways(floor.size, 0);
    for (int index = 0; index < std::ssize(floor.corridors); ++index) {
        const Corridor& way = floor.corridors[index];
        if (survey.follow(index) != std::map<int, int>{{way.to, way.length}})
            return "a corridor does not join its two doors as it says";
        for (const Rect door : {way.from_door, way.to_door}) for_each_cell(door, [&](Point cell) { ++doorways[cell]; });
    }
    for_each_cell(doorways.bounds(), [&](Point cell) {
        if (!survey.is_open(cell)) return;
        if (!Rect{1, 1, floor.size.width - 2, floor.size.height - 2}.contains(cell)) survey.fault = "the rim is open";
        if (survey.owner[cell] == no_owner && survey.hall[cell] < 0) survey.fault = "an open cell belongs to nothing";
        if (doorways[cell] != (floor.content.kinds()[survey.kinds[cell]].door ? 1 : 0))
            survey.fault = "an open door is not that of one link";
    });
    return survey.fault.empty() ? graph_fault(floor, floor.content.flows()[floor.flow]) : survey.fault;
}

std::string walk_fault(const Floor& floor) { return Walker(floor).fault(); }

}  // namespace tile2d::test
