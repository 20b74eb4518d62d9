#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <catch2/catch.hpp>
#include <map>
#include <set>
#include <string>
#include <tile2d/analysis/floor_change.hpp>
#include <tile2d/analysis/metrics.hpp>
#include <tile2d/content/flow.hpp>
#include <tile2d/floor/explain.hpp>
#include <tile2d/floor/flow_fit.hpp>
#include <tile2d/floor/generator.hpp>
#include <tile2d/floor/walk.hpp>
#include <utility>
#include <vector>

#include "../floor/floor_projects.hpp"
#include "flow_judge.hpp"
#include "flow_projects.hpp"
#include "test_files.hpp"

namespace tile2d::test {
namespace {

Project with_flow(const std::string& flow, Files rooms = rooms_with_one_door_a_wall()) {
    rooms["flows/f.flow"] = flow;
    return project_of(std::move(rooms));
}

FloorContent content_of(const Project& project, int depth = 1) {
    const Result<FloorContent> content = compile_floor_content(project, depth);
    INFO((content.diagnostics.empty() ? "" : to_string(content.diagnostics[0])));
    REQUIRE(content.value);
    return *content.value;
}

void require_sound(const FloorContent& content, Seed seeds) {
    FloorGenerator generator(content);
    for (Seed seed = 1; seed <= seeds; ++seed) {
        const Floor& floor = generator.generate(seed);
        INFO("seed " << seed);
        REQUIRE_THAT(flow_fault(floor) + walk_fault(floor), Catch::Equals(""));
        REQUIRE(cut_off_places(floor).empty());
    }
}

/// Any size, perhaps with a corner cut away, and runs of doors of any length.
std::string random_flow_room(Numbers& numbers) {
    const Size size{numbers.between(5, 16), numbers.between(5, 12)};
    const Rect notch = numbers.one_in(3)
                           ? Rect{0, 0, numbers.between(0, size.width - 5), numbers.between(0, size.height - 5)}
                           : Rect{};
    const auto outside = [&](Point cell) {
        return notch.contains(cell) || !Rect{0, 0, size.width, size.height}.contains(cell);
    };
    std::string text = fmt::format("size {} {}\ntransform {}\ntiles\n", size.width, size.height,
                                   numbers.one_in(4) ? "mirror" : "rotate");
    const int period = numbers.between(3, 9);
    const int run = numbers.between(1, period);
    for_each_cell({0, 0, size.width, size.height}, [&](Point cell) {
        const auto borders = std::ranges::count_if(all_sides, [&](Side side) { return outside(cell + step(side)); });
        text += outside(cell) ? '_' : borders == 0 ? '.' : borders == 1 && (cell.x + cell.y) % period < run ? '+' : '#';
        if (cell.x == size.width - 1) text += '\n';
    });
    return text;
}

/// Part of a lattice, which keeps it planar, with options of every kind on its links.
std::string random_flow(Numbers& numbers) {
    const int columns = numbers.between(2, 4);
    const int count = columns * numbers.between(1, 3);
    std::string text = fmt::format("corridor {} {}\n{}", numbers.between(0, 2), numbers.between(6, 24),
                                   numbers.one_in(3) ? "repeats apart\n" : "");
    for (int node = 0; node < count; ++node) {
        const bool end = node == 0 || node == count - 1;
        text += fmt::format("node n{}{}{}\n", node,
                            node == 0            ? " start"
                            : end                ? " exit"
                            : numbers.one_in(12) ? " chance=0.5"
                                                 : "",
                            numbers.one_in(4) ? (numbers.one_in(2) ? " count=1..3" : " count=2..4 shape=tree") : "");
        const bool from_above = node % columns == 0 || (node >= columns && numbers.one_in(2));
        const auto link = [&](int from) {
            const int option = numbers.between(0, 15);
            text += fmt::format("link n{} n{} {}\n", from, node,
                                option == 0   ? "one_way"
                                : option == 1 ? "gate=gate key=key"
                                : option == 2 ? "fill=bars width=1"
                                : option == 3 ? "length=3..9 width=3"
                                : option == 4 ? "side=east"
                                              : "");
        };
        if (node > 0) link(from_above ? node - columns : node - 1);
        if (node > columns && node % columns != 0 && numbers.one_in(3)) link(from_above ? node - 1 : node - columns);
    }
    return text + (numbers.one_in(2) ? "node secret chance=0.5\nbranch secret from=n0,n1\n" : "");
}

/// Each room's key, place and pose, by the key of its node.
std::map<std::string, std::string> places_of(const Floor& floor) {
    std::map<std::string, std::string> places;
    for (const PlacedRoom& room : floor.rooms) {
        places[fmt::format("{} {}", floor.content.flows()[floor.flow].nodes[room.node].seed_key(), room.ordinal)] =
            fmt::format("{} {},{} {}", floor.room_of(room).seed_key(), room.area.x, room.area.y, to_string(room.pose));
    }
    return places;
}

/// Floors are alike when their rooms cover the same rectangles, whichever room is which.
void require_quality(const FloorContent& content, Seed seeds) {
    FloorGenerator generator(content);
    std::set<std::vector<std::array<int, 4>>> layouts;
    int cells = 0;
    int corridors = 0;
    int spares = 0;
    for (Seed seed = 1; seed <= seeds; ++seed) {
        const Floor& floor = generator.generate(seed);
        std::vector<std::array<int, 4>> areas;
        areas.reserve(floor.rooms.size());
        for (const PlacedRoom& room : floor.rooms)
            areas.push_back({room.area.x, room.area.y, room.area.width, room.area.height});
        std::ranges::sort(areas);
        layouts.insert(std::move(areas));
        for (const Corridor& corridor : floor.corridors) cells += corridor.length;
        corridors += static_cast<int>(floor.corridors.size());
        spares += floor.spare ? 1 : 0;
    }
    CHECK(cells <= 5 * corridors);
    CHECK(spares == 0);
    CHECK(layouts.size() == seeds);
}

}  // namespace

TEST_CASE("The frozen flows hold, with short corridors, no spare layout, and no two of 1,000 floors alike") {
    const auto [project, depth] =
        GENERATE(table<std::string, int>({{"keep", 1}, {"loops", 1}, {"loops", 2}, {"loops", 3}, {"loops", 4}}));
    INFO(project << " at depth " << depth);
    const FloorContent content = content_of(load_project(source_path("tests/data/format2/" + project)), depth);
    require_sound(content, project == "keep" ? 40 : 6);
    require_quality(content, 1000);
}

TEST_CASE("Crowded hubs, one door to a wall and 200 rooms keep that quality") {
    const Project loops = load_project(source_path("tests/data/format2/loops"));
    const Files wide = rooms_of(loops);
    const Files narrow = rooms_with_one_door_a_wall();
    const auto check = [](const std::string& what, const std::string& flow, const Files& rooms, Seed seeds) {
        INFO(what);
        const FloorContent content = content_of(with_flow(flow, rooms));
        require_sound(content, std::min<Seed>(seeds / 5, 6));
        require_quality(content, seeds);
    };
    check("9 rooms, one door", without_depth(loops, "rooms9"), narrow, 1000);
    check("17 rooms, one door", without_depth(loops, "rooms17"), narrow, 1000);
    check("17 rooms in hubs of 4, one door", tree_of_hubs(4, 2), narrow, 1000);
    check("53 rooms in hubs of 4, one door", tree_of_hubs(4, 3), narrow, 10);
    check("26 rooms in hubs of 5", tree_of_hubs(5, 2), wide, 30);
    check("200 rooms", chain_of_loops(200), wide, 10);
}

TEST_CASE("A hub of six hubs of six is laid out") {
    const Files wide = rooms_of(load_project(source_path("tests/data/format2/loops")));
    require_sound(content_of(with_flow(tree_of_hubs(6, 2), wide)), 2);
}

TEST_CASE("A random flow of random rooms is refused, or right on every seed") {
    int accepted = 0;
    for (Seed trial = 0; trial < 60; ++trial) {
        Numbers numbers(trial);
        Files rooms;
        for (int room = numbers.between(2, 5); room > 0; --room)
            rooms[fmt::format("rooms/r{}.room", room)] = random_flow_room(numbers);
        const std::string flow = random_flow(numbers);
        INFO("trial " << trial << '\n' << flow);
        const Result<FloorContent> content = compile_floor_content(with_flow(flow, rooms), 1);
        REQUIRE(content.value.has_value() != has_errors(content.diagnostics));
        if (content.value) require_sound(*content.value, 6);
        accepted += content.value ? 1 : 0;
    }
    CHECK(accepted >= 30);
}

TEST_CASE("Equal rooms that touch lie in rows and columns, in loops and in trees") {
    const Files cells{{"rooms/cell.room", box_room(10, 8, "")}};
    for (const char* flow :
         {"node a start\nnode b count=12 shape=tree exit\nlink a b\n",
          "node a start\nnode b count=3\nnode c exit\nnode d count=3\nlink a b\nlink b c\nlink c d\nlink d a\n"}) {
        const FloorContent content = content_of(with_flow(std::string("corridor 0 0\n") + flow, cells));
        require_sound(content, 20);
        for (const PlacedRoom& room : generate_floor(content, 3).rooms)
            CHECK((room.area.x % 10 == 1 && room.area.y % 8 == 1));
    }
}

TEST_CASE("A key never lies past a one-way link that leaves its gate behind") {
    const std::string second = GENERATE("", "node f\nlink c f gate=gate key=key\n");
    const std::string flow =
        "node a start\nnode b\nnode c\nnode d exit\nnode e\nlink a b gate=gate key=key\nlink a c one_way\nlink c d\n"
        "link c e\n";
    require_sound(content_of(with_flow(flow + second)), 12);
}

TEST_CASE("Rooms whose doors face the same way are joined round a bend") {
    const Files cups{{"rooms/cup.room", "size 5 5\ntiles\n#+++#\n#...#\n#...#\n#...#\n#####\n"}};
    require_sound(content_of(with_flow("node a start\nnode b exit\nlink a b\n", cups)), 20);
}

TEST_CASE("A flow that cannot hold is refused with its nodes and links") {
    const auto [flow, code, words] = GENERATE(table<std::string, std::string, std::string>({
        {"node c\nnode d\nnode e\nlink a b\nlink a c\nlink a d\nlink a e\nlink b c\nlink b d\nlink b e\nlink c d\nlink "
         "c e\nlink d e\n",
         "flow-crossing", "`link d e`"},
        {"node c\nnode d\nnode e\nnode f\nlink a b\nlink a c\nlink a d\nlink a e\nlink a f\n", "flow-doors",
         "`a` needs 5 doors, and its rooms have at most 4"},
        {"link a b door=big\n", "flow-doors", "a door of the kind `big`"},
        {"node c\nlink a b gate=gate key=key key_in=c\nlink b c\n", "flow-key", "behind its own gate"},
        {"node c chance=0.5\nlink a b gate=gate key=key key_in=c\nlink a c\n", "flow-key", "when `c` is absent"},
        {"node c\nlink a b one_way\nlink a c gate=gate key=key key_in=b\n", "flow-key", "the key of `link a c`"},
        {"node c\nlink a b\nlink a c one_way\n", "flow-dead-end", "`link a c` leads one way into `c`"},
        {"node c\nlink a b gate=gate key=key\nlink a c\nlink c b\n", "flow-gate-avoided", "`link a b`"},
        {"node c chance=0.5\nlink a c\nlink c b\n", "flow-unreached", "when `c` is absent"},
        {"node c\nlink a b\n", "flow-unreached", "to `c`"},
        {"node c count=1..3\nlink a b\nlink a c\nlink c a\n", "flow-linked-twice", "at the smallest counts"},
        {"repeats never\nnode c count=3\nlink a c\nlink c b\n", "flow-no-room", "runs out of rooms"},
        {"corridor 0 0\nnode c\nlink a b side=east\nlink b c side=east\nlink c a side=east\n", "flow-no-layout",
         "though one may exist"},
    }));
    const Project project = with_flow("node a start\nnode b exit\n" + flow);
    const Result<FloorContent> content = compile_floor_content(project, 1);
    INFO(flow);
    REQUIRE_FALSE(content.value);
    CHECK(content.diagnostics[0].code == code);
    CHECK_THAT(content.diagnostics[0].message, Catch::Contains(words));
    const FlowMarks marks = marks_of(*project.flows->flows[0], content.diagnostics[0]);
    CHECK(marks.nodes.size() + marks.links.size() > 0);
}

TEST_CASE("Edits that change no outline, door, weight or link move no room") {
    const std::string nodes = "node a start\nnode b count=2..4\nnode c chance=0.5\nnode d exit\n";
    const std::string links = "link a b\nlink b d\nlink d a one_way\nbranch c from=a,b\n";
    Files painted = rooms_with_one_door_a_wall();
    std::string& room = painted["rooms/square.room"];
    room.replace(room.find("#....."), 6, "#.~O#.");
    room += "spawn 6 6 1 crate\nlayer art t\npaint art 2 2 1\n";
    const Project edited =
        GENERATE_COPY(with_flow(nodes + links, painted),
                      with_flow("branch c from=b,a\nlink d a one_way\nlink b d\nlink a b\nnode d exit\nnode c "
                                "chance=0.5\nnode b count=2..4\nnode a start\n"),
                      with_flow("node a start at=9,9\nnode z key=b count=2..4\nnode c chance=0.5\nnode d exit\nlink a "
                                "z\nlink z d\nlink d a one_way\nbranch c from=a,z\n"));
    const FloorContent before = content_of(with_flow(nodes + links));
    const FloorContent after = content_of(edited);
    for (Seed seed = 1; seed <= 50; ++seed)
        REQUIRE(places_of(generate_floor(before, seed)) == places_of(generate_floor(after, seed)));
}

TEST_CASE("Flows, counts, chances and rooms come at their odds") {
    Files files = rooms_with_one_door_a_wall();
    files["rooms/small.room"] = box_room(8, 8, "weight 7\ntransform rotate\n");
    files["flows/other.flow"] = "weight 3\nnode a start exit\n";
    FloorGenerator generator(
        content_of(with_flow("node a start\nnode b count=1..4 exit\nnode c chance=0.3\nlink a b\nlink a c\n", files)));
    std::map<std::string, double> sums;
    constexpr int floors = 4000;
    for (Seed seed = 1; seed <= floors; ++seed) {
        const Floor& floor = generator.generate(seed);
        sums[floor.content.flows()[floor.flow].name] += 1;
        sums["rooms"] += static_cast<double>(floor.rooms.size());
        for (const PlacedRoom& room : floor.rooms) {
            sums[floor.room_of(room).name] += 1;
            sums[floor.content.flows()[floor.flow].nodes[room.node].name] += 1;
        }
    }
    CHECK(sums["f"] / floors == Approx(0.25).margin(0.025));
    CHECK(sums["b"] / sums["f"] == Approx(2.5).margin(0.12));
    CHECK(sums["c"] / sums["f"] == Approx(0.3).margin(0.05));
    CHECK(sums["small"] / sums["rooms"] == Approx(0.7).margin(0.02));
}

TEST_CASE("A room that never fits its node is named, and has no odds there") {
    Files files = rooms_with_one_door_a_wall();
    files["rooms/hall.room"] = box_room(9, 9, "tags hub\n");
    files["rooms/nook.room"] = "size 4 4\ntags hub\ntiles\n#++#\n#..#\n#..#\n####\n";
    const Result<FloorContent> content =
        compile_floor_content(with_flow("node a start\nnode h tag=hub\nnode b exit\nlink a h\nlink h b\n", files), 1);
    REQUIRE(content.diagnostics.size() == 1);
    CHECK_THAT(content.diagnostics[0].message,
               Catch::Contains("`nook`, which has doors for 1 link, and the node needs 2"));
    const Floor floor = generate_floor(*content.value, 1);
    const SlotExplanation why = explain_room(
        floor, static_cast<int>(std::ranges::find(floor.rooms, 1, &PlacedRoom::node) - floor.rooms.begin()));
    REQUIRE(why.candidates.size() == 2);
    CHECK((why.candidates[0].odds == 1 && !why.candidates[1].excluded_because.empty()));
}

TEST_CASE("Pacing metrics count links, detours and rooms on the way") {
    Files files = rooms_with_one_door_a_wall();
    files["rooms/fight.room"] = box_room(9, 9, "tags fight\ntransform rotate\n") + "spawn 2 2 1 rat\nspawn 6 2 1 rat\n";
    const FloorContent content =
        content_of(with_flow("corridor 3 3\nnode a start\nnode f tag=fight count=2\nnode k\nnode b exit\nlink a "
                             "f\nlink a k\nlink f b gate=gate key=key key_in=k\n",
                             files));
    const Measures measures = measure(generate_floor(content, 5));
    for (const auto& [name, value] : std::map<std::string, int>{{"links_to_exit", 3},
                                                                {"links_to_tag:fight", 1},
                                                                {"links_to_node:b", 3},
                                                                {"on_way:fight", 2},
                                                                {"node:f", 2},
                                                                {"flow:f", 1},
                                                                {"room_danger", 2},
                                                                {"corridor_length", 3},
                                                                {"longest_corridor", 3},
                                                                {"spare", 0},
                                                                {"cut_off", 0}}) {
        INFO(name);
        CHECK(measures.at(name) == Fixed::whole(value));
    }
    CHECK(measures.at("finish") >= measures.at("path") + Fixed::whole(10));
}

TEST_CASE("What changed in a flow is told by node") {
    const std::string flow = "node a start\nnode b room=long exit\nlink a b\n";
    Files files = rooms_with_one_door_a_wall();
    const Floor before = generate_floor(content_of(with_flow(flow, files)), 2);
    files["rooms/long.room"] += "spawn 2 2 1 rat\n";
    const FloorChange change = compare_floors(before, generate_floor(content_of(with_flow(flow, files)), 2));
    REQUIRE(change.slots.size() == 1);
    CHECK((change.slots[0].node == "b" && describe(change.slots[0]) == "long: entities"));
    CHECK_FALSE(compare_floors(before, before).any());
}

TEST_CASE("A depth that no flow covers keeps the grid, with the settings of by_depth") {
    Files files{{"rooms/a.room", box_room(9, 9, "start 1\n")}, {"rooms/huge.room", box_room(40, 30)}};
    files["project.json"] =
        R"({"format": 2, "floor": {"by_depth": [{"depth": [3, 0], "slots": [2, 1], "theme": "frost"}]}})";
    const Project project = with_flow("depth 2 2\nnode a start\nnode b room=huge exit\nlink a b\n", files);
    CHECK(check_content(project).empty());
    CHECK(generate_floor(content_of(project, 1), 1).rooms.size() == 9);
    CHECK(generate_floor(content_of(project, 2), 1).flow == 0);
    const Floor deep = generate_floor(content_of(project, 3), 1);
    CHECK((deep.rooms.size() == 2 && tile_map(deep).themes[deep.start] == 3));
    CHECK(depths_where_content_changes(project) == std::vector{1, 2, 3});
}

}  // namespace tile2d::test
