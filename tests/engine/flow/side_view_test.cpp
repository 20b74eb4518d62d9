#include <fmt/core.h>

#include <algorithm>
#include <catch2/catch.hpp>
#include <tile2d/analysis/check.hpp>
#include <tile2d/core/files.hpp>
#include <tile2d/floor/generator.hpp>
#include <tile2d/floor/route.hpp>
#include <tile2d/floor/walk.hpp>

#include "../floor/floor_projects.hpp"
#include "flow_judge.hpp"
#include "flow_projects.hpp"
#include "test_files.hpp"

namespace tile2d::test {
namespace {

std::string side_manifest(const std::string& moves) {
    return fmt::format(
        R"({{"format": 2, "view": "side", "moves": {}, "depth_curve": [{{"depth": 1, "danger_budget": 9, "loot_count": 4}}], "tiles": [
        {{"name": "ladder", "symbol": "H", "move": "ladder"}}, {{"name": "hatch", "symbol": "T", "move": "ladder", "door": true}},
        {{"name": "plank", "symbol": "=", "move": "platform"}}, {{"name": "spikes", "symbol": "^", "move": "hazard"}}]}})",
        moves);
}

/// Doors in both side walls at any height, perhaps a ladder from hatch to hatch, and ledges, spikes and rolls anywhere.
std::string random_side_room(Numbers& numbers) {
    const Size size{numbers.between(9, 14), numbers.between(7, 10)};
    Grid<char> cells(size, '#');
    for_each_cell({1, 1, size.width - 2, size.height - 2}, [&](Point cell) { cells[cell] = '.'; });
    for (int ledge = numbers.between(0, 4); ledge > 0; --ledge) {
        const char symbol = "==#?^"[numbers.between(0, 4)];
        const int length = numbers.between(1, 2);
        for_each_cell({numbers.between(3, size.width - 5), numbers.between(3, size.height - 2), length, 1},
                      [&](Point cell) { cells[cell] = symbol; });
    }
    for (const int x : {0, size.width - 1})
        for_each_cell({x, size.height - 3 - (numbers.one_in(3) ? numbers.between(1, 3) : 0), 1, 2},
                      [&](Point cell) { cells[cell] = '+'; });
    if (numbers.one_in(2))
        for_each_cell({2, 0, 1, size.height},
                      [&](Point cell) { cells[cell] = cell.y == 0 || cell.y == size.height - 1 ? 'T' : 'H'; });
    std::string text = fmt::format("size {} {}\ntransform rotate mirror\nvary ? plank:2 wall floor spikes\ntiles\n",
                                   size.width, size.height);
    for (int y = 0; y < size.height; ++y) text.append(cells.row(y).begin(), cells.row(y).end()) += '\n';
    for (int y = size.height - 2; y > size.height - 5; --y)
        text += fmt::format("spawn {} {} 0.6 crate\n", size.width - 3, y);
    return text + (numbers.one_in(2) ? fmt::format("piece 1 {} 0.5 pillar\n", size.height - 4) : "");
}

}  // namespace

TEST_CASE("In the frozen side view no player is ever stuck, and the way to the exit is made of moves") {
    FloorGenerator generator(
        compile_floor_content(load_project(source_path("tests/data/format2/mine")), 1).value.value());
    for (Seed seed = 1; seed <= 60; ++seed) {
        const Floor& floor = generator.generate(seed);
        INFO("seed " << seed);
        REQUIRE_THAT(flow_fault(floor) + walk_fault(floor), Catch::Equals(""));
        const MoveMap map(move_grid(floor), floor.content.manifest().moves);
        Point at = floor.start;
        for (const Hop& hop : moves_to_finish(floor)) {
            REQUIRE(std::ranges::count(map.hops_from(at), hop.to, &Hop::to) == 1);
            at = hop.to;
        }
        REQUIRE(at == floor.exit);
        REQUIRE(path_length(floor) == Reach(map, floor.start).moves_to(floor.exit));
    }
}

TEST_CASE("Random side-view rooms and moves are refused, or strand no player on any seed") {
    int accepted = 0;
    int cleared = 0;
    int shafts = 0;
    for (Seed trial = 0; trial < 40; ++trial) {
        Numbers numbers(trial);
        const int height = numbers.between(1, 2);
        const int up = numbers.between(1, 3);
        const int across = numbers.between(1, 3);
        Files files{
            {"project.json", side_manifest(fmt::format(R"({{"height": {}, "jumps": [[{}, {}], [0, 3]], "fall": {}}})",
                                                       height, up, across, numbers.one_in(3) ? 4 : 0))},
            {"blueprints/pillar.blueprint", "w=Set(wall)\n---\nw\nw\nw\n"}};
        for (int room = 0; room < 5; ++room) files[fmt::format("rooms/r{}.room", room)] = random_side_room(numbers);
        files["flows/f.flow"] = fmt::format(
            "corridor {}\nshaft {}\nnode a start\nnode b count=2..3\nnode c chance=0.7\nnode d exit\nlink a b\nbranch "
            "c from=a,b\nlink b d {}\n",
            trial % 2 == 0 ? "0 0" : "1 8", trial % 4 == 1 ? "ladder" : "plank",
            trial % 3 == 0   ? "gate=gate key=key"
            : trial % 3 == 1 ? "one_way"
                             : "");
        const Result<FloorContent> content = compile_floor_content(project_of(files), 1);
        REQUIRE(content.value.has_value() != has_errors(content.diagnostics));
        if (!content.value) continue;
        ++accepted;
        FloorGenerator generator(*content.value);
        for (Seed seed = 1; seed <= 8; ++seed) {
            const Floor& floor = generator.generate(seed);
            INFO("trial " << trial << ", seed " << seed);
            REQUIRE_THAT(flow_fault(floor) + walk_fault(floor), Catch::Equals(""));
            REQUIRE(std::ranges::all_of(floor.rooms, [](const PlacedRoom& room) { return room.pose.turns == 0; }));
            cleared += floor.cleared;
            shafts += static_cast<int>(std::ranges::count_if(floor.corridors, [](const Corridor& way) {
                return way.length > 0 && way.from_door.x == way.to_door.x;
            }));
        }
    }
    CHECK(accepted >= 20);
    CHECK((cleared > 0 && shafts > 0));
}

TEST_CASE("A room that traps the player is an error that shows the place, and a side view needs a flow") {
    const Project project =
        project_of({{"project.json", side_manifest("{}")},
                    {"rooms/well.room", read_file(source_path("tests/data/faults/side/well.room"))}});
    const Diagnostics problems = check_project(project).problems;
    REQUIRE(problems.size() == 2);
    CHECK((problems[0].code == "room-traps" && problems[0].cells == std::vector<Point>{{5, 7}, {6, 7}}));
    CHECK(problems[1].code == "side-view-needs-flow");
}

}  // namespace tile2d::test
