#include <algorithm>
#include <array>
#include <catch2/catch.hpp>
#include <map>
#include <random>
#include <set>
#include <string>
#include <tile2d/content/room_ways.hpp>

namespace tile2d {
namespace {

using Place = std::pair<int, int>;
using Places = std::set<Place>;

/// The rules of the manual, word for word and with no tables.
struct PlainSolver {
    Grid<Move> cells;
    Moves moves;

    Move at(int x, int y) const { return cells.value_or({x, y}, Move::wall); }
    bool fits(int x, int y) const {
        for (int up = 0; up < moves.height; ++up) {
            if (at(x, y - up) == Move::wall || at(x, y - up) == Move::hazard) return false;
        }
        return true;
    }
    bool stands(int x, int y) const {
        const Move below = at(x, y + 1);
        return fits(x, y) && (at(x, y) == Move::ladder || (below != Move::floor && below != Move::hazard));
    }
    void follow(Place from, int up, int across, Places& ends) const {
        auto [x, y] = from;
        while (y != from.second - up && fits(x, y)) y += up > 0 ? -1 : 1;
        while (x != from.first + across && fits(x, y)) x += across > 0 ? 1 : -1;
        int fallen = 0;
        for (; fits(x, y) && !stands(x, y); ++y) ++fallen;
        if (stands(x, y) && (moves.fall == 0 || fallen <= moves.fall)) ends.insert({x, y});
    }
    Places next(Place from) const {
        Places ends;
        follow(from, 0, 1, ends);
        follow(from, 0, -1, ends);
        if (at(from.first, from.second) == Move::ladder) follow(from, 1, 0, ends);
        const Move below = at(from.first, from.second + 1);
        if (below == Move::ladder || below == Move::platform) follow(from, -1, 0, ends);
        for (const Jump jump : moves.jumps) {
            for (int up = 0; up <= jump.up; ++up) {
                for (int across = -jump.across; across <= jump.across; ++across) follow(from, up, across, ends);
            }
        }
        ends.erase(from);
        return ends;
    }
};

std::map<Place, int> spread(const std::map<Place, Places>& graph, Place start) {
    std::map<Place, int> moves{{start, 0}};
    std::vector<Place> todo{start};
    for (std::size_t at = 0; at < todo.size(); ++at) {
        for (const Place& other : graph.at(todo[at])) {
            if (moves.emplace(other, moves[todo[at]] + 1).second) todo.push_back(other);
        }
    }
    return moves;
}

Places as_places(std::span<const Point> cells) {
    Places places;
    for (const Point cell : cells) places.insert({cell.x, cell.y});
    return places;
}

PlainSolver random_cave(std::mt19937& dice) {
    const auto below = [&](int count) { return static_cast<int>(dice() % count); };
    PlainSolver cave{Grid<Move>({3 + below(10), 3 + below(9)}), {1 + below(3), {}, below(2) * below(5)}};
    for (int jumps = below(4); jumps > 0; --jumps) cave.moves.jumps.push_back({below(4), below(5)});
    constexpr std::array others{Move::wall, Move::wall, Move::wall, Move::hazard, Move::platform, Move::ladder};
    const int clutter = 10 + below(40);
    for (Move& cell : cave.cells.cells()) cell = below(100) < clutter ? others[below(6)] : Move::floor;
    return cave;
}

const TileKinds& mine_kinds() {
    static const std::vector<TileKind> declared{{"ladder", U'H', Move::ladder, false, {}, {}},
                                                {"hatch", U'T', Move::ladder, true, {}, {}},
                                                {"spikes", U'^', Move::hazard, false, {}, {}}};
    static const TileKinds kinds(declared);
    return kinds;
}

SideRoom drawn_side_room(const std::vector<std::string>& rows, Pose pose = {}) {
    Room room;
    room.tiles = Grid<Tile>({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
    for_each_cell(room.tiles.bounds(), [&](Point cell) { set_symbol(room, cell, rows[cell.y][cell.x], mine_kinds()); });
    return side_room(room, mine_kinds(), pose);
}

}  // namespace

TEST_CASE("Moves, reach, routes and dead ends agree with a plain solver", "[side]") {
    std::mt19937 dice(17);
    int with_stuck_places = 0;
    for (int round = 0; round < 400; ++round) {
        CAPTURE(round);
        PlainSolver cave = random_cave(dice);
        MoveMap map(cave.cells, cave.moves);
        const Point crate{static_cast<int>(dice() % 3), static_cast<int>(dice() % 3)};
        map.block({crate.x, crate.y, 1, 1});
        cave.cells[crate] = Move::wall;

        std::map<Place, Places> graph;
        bool agrees = true;
        for_each_cell({-1, -1, map.size().width + 2, map.size().height + 2}, [&](Point cell) {
            agrees &= map.fits(cell) == cave.fits(cell.x, cell.y) && map.stands(cell) == cave.stands(cell.x, cell.y);
            if (!cave.stands(cell.x, cell.y)) return;
            Places ends;
            for (const Hop& hop : map.hops_from(cell)) {
                ends.insert({hop.to.x, hop.to.y});
                for (const Point passed : cells_of(hop)) agrees &= cave.fits(passed.x, passed.y);
            }
            agrees &= ends == (graph[{cell.x, cell.y}] = cave.next({cell.x, cell.y}));
        });
        REQUIRE(agrees);
        if (graph.empty()) continue;

        const Place start = std::next(graph.begin(), static_cast<int>(dice() % graph.size()))->first;
        const std::map<Place, int> expected = spread(graph, start);
        const Reach reach(map, Point{start.first, start.second});
        REQUIRE(reach.places().size() == expected.size());
        const Place target = std::next(expected.begin(), static_cast<int>(dice() % expected.size()))->first;
        Places stuck;
        for (const auto& [place, moves] : expected) {
            agrees &= reach.moves_to({place.first, place.second}) == moves;
            if (!spread(graph, place).contains(target)) stuck.insert(place);
        }
        REQUIRE(agrees);
        REQUIRE(as_places(reach.cut_off_from(Point{target.first, target.second})) == stuck);
        with_stuck_places += stuck.empty() ? 0 : 1;

        Place here = start;
        const std::vector<Hop> route = reach.route_to({target.first, target.second}).value();
        for (const Hop& hop : route) {
            REQUIRE(here == Place{hop.from.x, hop.from.y});
            REQUIRE(graph[here].contains({hop.to.x, hop.to.y}));
            here = {hop.to.x, hop.to.y};
        }
        REQUIRE(here == target);
        REQUIRE(std::ssize(route) == expected.at(target));
    }
    CHECK(with_stuck_places > 50);
}

TEST_CASE("A cliff is passed downwards only, in either pose", "[side]") {
    const std::vector<std::string> cliff{"########", "+......#", "###....#", "###....#", "###....+", "########"};
    // East comes before west.
    const RoomWays drawn = room_ways(drawn_side_room(cliff), {});
    CHECK((drawn.leads(1, 0) && !drawn.leads(0, 1) && drawn.leads(0, 0) && !drawn.leads(1, 1)));
    CHECK((drawn.traps.empty() && !drawn.always_traps));
    const RoomWays mirrored = room_ways(drawn_side_room(cliff, {0, true}), {});
    CHECK((mirrored.leads(0, 1) && !mirrored.leads(1, 0)));
    CHECK(room_ways(drawn_side_room(cliff), {1, {{3, 1}}, 0}).leads(0, 1));
    CHECK_FALSE(room_ways(drawn_side_room(cliff), {1, {}, 2}).leads(1, 0));
}

TEST_CASE("A well traps unless a door, a ladder or spikes are in it", "[side]") {
    std::vector<std::string> well{"#######", "+.....+", "###.###", "###.###", "###.###", "#######"};
    const RoomWays ways = room_ways(drawn_side_room(well), {});
    CHECK(ways.always_traps);
    CHECK(ways.traps == std::vector<Point>{{3, 4}});

    const auto [row, symbol] = GENERATE(std::pair{5, '+'}, std::pair{4, 'H'}, std::pair{4, '^'});
    well[row][3] = symbol;
    const RoomWays mended = room_ways(drawn_side_room(well), {});
    CHECK_FALSE(mended.always_traps);
    CHECK(mended.traps.empty());
}

TEST_CASE("Doors in floors and ceilings need something to hold", "[side]") {
    const SideRoom hole = drawn_side_room({"##+##", "#...#", "#...#", "##+##"});
    const RoomWays open_air = room_ways(hole, {}, Beyond::air);
    CHECK((open_air.leads(0, 1) && !open_air.from[1].enters && !open_air.leads(0, 0)));
    CHECK(room_ways(hole, {1, {{4, 1}}, 0}, Beyond::ladder).leads(1, 0));

    const SideRoom hatches = drawn_side_room({"##T##", "#.H.#", "#.H.#", "#.H.#", "##T##"});
    const RoomWays climbed = room_ways(hatches, {2, {}, 0}, Beyond::air);
    CHECK((climbed.leads(0, 1) && climbed.leads(1, 0) && climbed.leads(0, 0)));
}

TEST_CASE("A door lower than the body lets no one in", "[side]") {
    const SideRoom room = drawn_side_room({"####_", "+..#_", "+..+_", "####_"});
    REQUIRE(room.doors.size() == 2);
    const RoomWays ways = room_ways(room, {2, {}, 0});
    CHECK((!ways.from[0].enters && ways.from[1].enters && !ways.leads(1, 0)));
}

}  // namespace tile2d
