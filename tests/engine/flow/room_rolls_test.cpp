#include <fmt/core.h>

#include <algorithm>
#include <catch2/catch.hpp>
#include <map>
#include <set>
#include <tile2d/analysis/check.hpp>
#include <tile2d/floor/entity_fields.hpp>
#include <tile2d/floor/explain.hpp>
#include <tile2d/floor/generator.hpp>
#include <tile2d/floor/kind_map.hpp>
#include <tile2d/floor/places.hpp>
#include <tile2d/floor/walk.hpp>
#include <tile2d/world/generator.hpp>

#include "../floor/floor_projects.hpp"
#include "flow_judge.hpp"
#include "flow_projects.hpp"
#include "test_files.hpp"

namespace tile2d::test {
namespace {

std::string grid_manifest(const std::string& floor, const std::string& more = "") {
    return fmt::format(
        R"({{"format": 2, "floor": {{{}}}, {} "tiles": [{{"name": "water", "symbol": "~"}}, {{"name": "pit", "symbol": "O", "move": "hazard"}}]}})",
        floor, more);
}

constexpr const char* rolled_rows =
    "size 10 7\nstart 1\ntiles\n####++####\n#????....#\n#%%......#\n+!!!!....+\n+........+\n#........#\n####++####\n"
    "vary ? wall:1 floor:3\nvary % once water:1 pit:3\nvary ! pick=1..2 water floor\n";

Files rolled_files(const std::string& lines) {
    return {{"project.json", grid_manifest("")},
            {"rooms/r.room", rolled_rows + lines},
            {"blueprints/pool.blueprint", "w=Set(water)\n---\nww\n[Prefabs]\n.=None\ns=Stamp(nest)\n---\n.s\n"},
            {"blueprints/nest.blueprint", ".=Keep\n---\n.\n[Prefabs]\nb=Spawn(bat)\n---\nb\n"},
            {"blueprints/hole.blueprint", "p=Set(pit)\n---\np\n"}};
}

int count_group(const Floor& floor, const std::string& group, int room = 0) {
    return static_cast<int>(std::ranges::count_if(floor.entities, [&](const PlacedEntity& it) {
        return it.room == room && it.point >= 0 && floor.room_of(floor.rooms[room]).spawns[it.point].group == group;
    }));
}

constexpr const char* group_lines =
    "spawn 5 1 1 rat group=first\nspawn 6 1 1 rat group=first\nspawn 7 1 1 rat group=first\nspawn 8 1 1 rat "
    "group=first\n"
    "spawn 5 2 1 rat group=second\nspawn 6 2 1 rat group=second\nspawn 7 2 1 rat group=left\nspawn 8 2 1 rat "
    "group=right\n"
    "group first pick=2..3 chance=0.8\ngroup second chance=0.5 needs=first\ngroup left choice=side weight=3\ngroup "
    "right choice=side\n";

std::string crowded_room(Numbers& numbers) {
    const Size size{numbers.between(6, 12), numbers.between(6, 12)};
    std::string text = box_room(size.width, size.height,
                                "start 1\ntransform rotate mirror\nvary ? wall pit floor\nvary % once pit water\nvary "
                                "! pick=0..1 wall floor\ngroup g chance=0.7\n");
    const std::size_t rows = text.find("tiles\n") + 6;
    for_each_cell({1, 1, size.width - 2, size.height - 2}, [&](Point cell) {
        const int what = numbers.between(0, 11);
        if (what < 3) text[rows + cell.y * (size.width + 1) + cell.x] = "?%!"[what];
        if (what >= 2 && what < 6)
            text += fmt::format("spawn {} {} 0.8 crate:3 rat {}\n", cell.x, cell.y, what == 5 ? "group=g" : "");
    });
    const int x = numbers.between(1, size.width - 4);
    return text + fmt::format("piece {} {} 0.7 bar\n", x, numbers.between(1, size.height - 2));
}

}  // namespace

TEST_CASE("Groups, vary cells and pieces come at their odds") {
    const Project project = project_of(rolled_files(std::string(group_lines) + "piece 2 5 0.75 pool:2 hole:1\n"));
    REQUIRE(check_content(project).empty());
    const RoomRoller roller(project, project.rooms[0].value, 1);
    constexpr int rolls = 4000;
    std::map<std::string, double> rates;
    for (Seed seed = 1; seed <= rolls; ++seed) {
        const Floor floor = roller.roll(seed);
        const Grid<KindIndex> kinds = kind_map(floor);
        const auto note = [&](const std::string& name, bool happened) { rates[name] += happened ? 1.0 / rolls : 0; };
        note(fmt::format("first {}", count_group(floor, "first")), true);
        note(fmt::format("second {}", count_group(floor, "second")), true);
        note("left", count_group(floor, "left") == 1);
        note("wall", kinds[{2, 1}] == 0);
        note("pit", kinds[{1, 2}] == 4);
        note(fmt::format("water {}", std::ranges::count(kinds.row(3), 3)), true);
        note("picked", kinds[{4, 3}] == 3);
        note("pool", kinds[{3, 5}] == 3 && floor.entities.back().cell == Point{3, 5});
        note("hole", kinds[{2, 5}] == 4);
        REQUIRE((kinds[{1, 2}] == kinds[{2, 2}] && count_group(floor, "left") + count_group(floor, "right") == 1));
        REQUIRE((count_group(floor, "second") == 0 || count_group(floor, "first") > 0));
    }
    const std::map<std::string, double> odds{{"first 0", 0.2},  {"first 2", 0.4}, {"first 3", 0.4},  {"second 0", 0.6},
                                             {"second 2", 0.4}, {"left", 0.75},   {"wall", 0.25},    {"pit", 0.75},
                                             {"water 1", 0.5},  {"water 2", 0.5}, {"picked", 0.375}, {"pool", 0.5},
                                             {"hole", 0.25}};
    REQUIRE(rates.size() == odds.size());
    for (const auto& [name, rate] : rates) {
        INFO(name);
        CHECK(rate == Approx(odds.at(name)).margin(0.025));
    }
}

TEST_CASE("A new group, vary line or piece moves no other roll") {
    const Project before = project_of(rolled_files(group_lines));
    const Project after = project_of(rolled_files(
        "group new chance=0.5\nspawn 8 5 1 bat group=new\npiece 2 5 0.5 hole\n" + std::string(group_lines)));
    for (Seed seed = 1; seed <= 100; ++seed) {
        const Floor was = generate_room(before, "r", seed, 1).value.value();
        const Floor is = generate_room(after, "r", seed, 1).value.value();
        for (int y = 0; y < 5; ++y) REQUIRE(std::ranges::equal(kind_map(was).row(y), kind_map(is).row(y)));
        REQUIRE(std::ranges::equal(was.entities, std::span(is.entities).first(was.entities.size()), {},
                                   &PlacedEntity::cell, &PlacedEntity::cell));
    }
}

TEST_CASE("Whatever drops a group drops it whole, with those that need it") {
    Files files = rolled_files(group_lines);
    files["project.json"] = GENERATE(grid_manifest("", R"("depth_curve": [{"depth": 1, "danger_budget": 20}],)"),
                                     grid_manifest(R"("safe_radius": 3)"), grid_manifest(R"("door_clearance": 2)"));
    FloorGenerator generator(compile_floor_content(project_of(files), 1).value.value());
    int dropped = 0;
    for (Seed seed = 1; seed <= 60; ++seed) {
        const Floor& floor = generator.generate(seed);
        for (int room = 0; room < 9; ++room) {
            const int first = count_group(floor, "first", room);
            const int second = count_group(floor, "second", room);
            REQUIRE((first != 1 && second != 1 && (second == 0 || first > 0)));
        }
        for (const RollExplanation& roll : explain_rolls(floor))
            dropped += roll.summary.find("dropped whole") != std::string::npos ? 1 : 0;
        for (const PlacedEntity& monster :
             floor.content.settings().door_clearance > 0 ? floor.entities : std::vector<PlacedEntity>{}) {
            REQUIRE(std::ranges::none_of(floor.corridors, [&](const Corridor& way) {
                return grown(way.from_door, 1).contains(monster.cell) || grown(way.to_door, 1).contains(monster.cell);
            }));
        }
    }
    CHECK(dropped > 0);
}

TEST_CASE(
    "With keep_clear a separate walker finishes every floor, and without it the check's walker agrees with that one") {
    int cleared = 0;
    int cut = 0;
    for (Seed trial = 0; trial < 36; ++trial) {
        Numbers numbers(trial);
        const bool keeps_clear = trial % 3 != 0;
        Files files{
            {"project.json",
             grid_manifest(
                 fmt::format(R"("slots": [3, 2], "keep_clear": {}, "locks": [{{"key": "key", "door": "gate"}}])",
                             keeps_clear),
                 R"("depth_curve": [{"depth": 1, "danger_budget": 9, "loot_count": 8}],)")},
            {"catalog/entities.txt",
             "entity rat class=monster\nentity crate class=prop blocks=1\nentity gate class=prop\nentity key "
             "class=loot\nentity coin class=loot\nentity chest class=loot blocks=1\n"},
            {"blueprints/bar.blueprint", "p=Set(pit)@3|Keep@1\n---\nppp\n[Prefabs]\nc=Spawn(crate)\n---\nccc\n"}};
        for (int room = 0; room < 3; ++room) files[fmt::format("rooms/r{}.room", room)] = crowded_room(numbers);
        if (trial % 3 == 2)
            files["flows/f.flow"] =
                "node a start\nnode b count=3\nnode c exit\nlink a b\nlink b a one_way\nlink a c gate=gate key=key\n";
        const Result<FloorContent> content = compile_floor_content(project_of(files), 1);
        for (Seed seed = 1; content.value && seed <= 8; ++seed) {
            const Floor floor = generate_floor(*content.value, seed);
            INFO("trial " << trial << ", seed " << seed);
            const std::string fault = walk_fault(floor);
            if (keeps_clear) REQUIRE_THAT(fault, Catch::Equals(""));
            REQUIRE(cut_off_places(floor).empty() == (fault.empty() || fault == "a room is cut off"));
            cleared += floor.cleared;
            cut += fault.empty() ? 0 : 1;
        }
    }
    CHECK((cleared > 100 && cut > 20));
}

TEST_CASE("The check warns of floors that cannot be finished, and keep_clear mends them") {
    Project project = load_project(source_path(
        fmt::format("tests/data/faults/{}", GENERATE("prop_blocks_opening", "key_behind_prop", "blocking_loot"))));
    const Diagnostics problems = check_project(project).problems;
    REQUIRE((problems.size() == 1 && problems[0].code == "cut-off" && problems[0].cells.size() == 1));
    CHECK_FALSE(
        walk_fault(generate_floor(compile_floor_content(project, 1).value.value(), problems[0].example->seed)).empty());
    project.manifest.value.floor.keep_clear = true;
    FloorGenerator generator(compile_floor_content(project, 1).value.value());
    for (Seed seed = 1; seed <= 40; ++seed) REQUIRE_THAT(walk_fault(generator.generate(seed)), Catch::Equals(""));
}

TEST_CASE("Rooms are kept apart from their copies, or placed once") {
    const int rooms = GENERATE(2, 3, 9);
    Files files{{"project.json", grid_manifest(rooms == 9 ? R"("repeats": "never")"
                                                          : R"("repeats": "apart", "extra_link_chance": 1)")}};
    for (int room = 0; room < rooms; ++room)
        files[fmt::format("rooms/r{}.room", room)] = box_room(5 + room, 7, room == 0 ? "start 1\n" : "");
    FloorGenerator generator(compile_floor_content(project_of(files), 1).value.value());
    for (Seed seed = 1; seed <= 500; ++seed) {
        const Floor& floor = generator.generate(seed);
        REQUIRE(std::ranges::none_of(floor.corridors, [&](const Corridor& way) {
            return floor.rooms[way.from].room == floor.rooms[way.to].room;
        }));
        REQUIRE(floor.room_of(floor.rooms[floor.start_room]).start);
        for (const PlacedRoom& room : floor.rooms)
            REQUIRE((rooms < 9 || std::ranges::count(floor.rooms, room.room, &PlacedRoom::room) == 1));
    }
}

TEST_CASE("Fields of every type follow their room through all eight poses") {
    const Files files{
        {"project.json", grid_manifest("")},
        {"catalog/entities.txt",
         "entity lever class=prop\nentity zone class=marker\nentity torch class=prop on=wall\nfield n type=int\nfield "
         "x type=number\nfield b type=bool\nfield t type=text\nfield c type=color\n"
         "field e type=enum values=p,q\nfield what type=entity\nfield facing type=direction default=east "
         "for=lever\nfield path type=cell list=1\nfield opens type=ref list=1\n"},
        {"rooms/r.room", box_room(10, 7, "start 1\ntransform rotate mirror\n") +
                             "spawn 2 1 1 lever n=-3 x=5e-1 b=yes t=\"a b\" c=#ff8000 e=q what=zone path=3,1;2,2 "
                             "opens=area,gone other=1\n"
                             "spawn 3 1 1 zone name=area size=4x2\nspawn 7 5 0 lever name=gone\nspawn 1 0 1 torch\n"}};
    const Project project = project_of(files);
    REQUIRE(check_content(project).empty());
    std::set<std::string> poses;
    for (Seed seed = 1; seed <= 8; ++seed) {
        const Floor floor = generate_floor(compile_floor_content(project, 1).value.value(), seed);
        CHECK(floor.entities.size() == 27);
        for (const PlacedEntity& lever : floor.entities) {
            if (lever.point != 0) continue;
            const PlacedRoom& room = floor.rooms[lever.room];
            poses.insert(to_string(room.pose));
            std::map<std::string, std::vector<FieldItem>> fields;
            for (const FieldValue& field : fields_of(floor, lever)) fields[field.name] = field.items;
            // The cell east of the lever as drawn is where it faces, and the area's first cell.
            const Point ahead = std::get<Point>(fields["path"][0]);
            CHECK((as_drawn(room, ahead) == Point{3, 1} &&
                   lever.cell + step(std::get<Side>(fields["facing"][0])) == ahead));
            const PlacedEntity& area = floor.entities.at(std::get<PointReference>(fields["opens"][0]).point);
            CHECK((area.area().contains(ahead) &&
                   area.area().contains(room.area.origin() + posed(Point{6, 2}, {10, 7}, room.pose)) &&
                   area.size.width * area.size.height == 8));
            CHECK(std::get<PointReference>(fields["opens"][1]).point == -1);
            CHECK(std::vector{fields["n"][0], fields["x"][0], fields["b"][0], fields["t"][0], fields["c"][0],
                              fields["e"][0], fields["what"][0], fields["other"][0]} ==
                  std::vector<FieldItem>{std::int64_t{-3}, 0.5, true, std::string("a b"), Color{255, 128, 0},
                                         std::string("q"), std::string("zone"), std::string("1")});
        }
    }
    CHECK(poses.size() == 8);
}

TEST_CASE("Faulty rolls and fields get a located problem") {
    const auto [lines, code] = GENERATE(
        table<std::string, std::string>({{"spawn 5 1 1 rat group=frist\ngroup first", "unknown-group"},
                                         {"group a needs=b\ngroup b needs=a", "group-cycle"},
                                         {"group a pick=2\nspawn 5 1 1 rat group=a", "pick-too-many"},
                                         {"vary ~ wall", "bad-vary"},
                                         {"vary $ lava", "unknown-kind"},
                                         {"piece 8 5 1 pool", "piece-does-not-fit"},
                                         {"piece 2 5 1 puddle", "unknown-blueprint"},
                                         {"spawn 5 1 1 rat wave=9", "bad-field"},
                                         {"spawn 5 1 1 rat wave=two", "bad-field"},
                                         {"spawn 5 1 1 rat opens=nothing", "unknown-point"},
                                         {"spawn 5 1 1 rat name=a\nspawn 6 1 1 rat name=a", "duplicate-point"}}));
    Files files = rolled_files(lines + '\n');
    files["catalog/entities.txt"] =
        "entity rat class=monster\nentity bat class=monster\nfield wave type=int max=5\nfield opens type=ref\n";
    const Diagnostics problems = check_content(project_of(files));
    INFO(lines);
    REQUIRE(problems.size() == 1);
    CHECK((problems[0].code == code && problems[0].file == "rooms/r.room" && problems[0].location.line >= 14));
}

TEST_CASE("Blueprints that stamp each other in a circle or too deep are errors") {
    const int length = GENERATE(2, 9, 10);
    Files files = rolled_files("piece 5 5 1 b0\n");
    for (int i = 0; i < length; ++i)
        files[fmt::format("blueprints/b{}.blueprint", i)] =
            fmt::format(".=Keep\n---\n.\n[Prefabs]\ns={}\n---\ns\n", i + 1 < length ? fmt::format("Stamp(b{})", i + 1)
                                                                     : length == 2  ? "Stamp(b0)"
                                                                                    : "Spawn(bat)");
    const Project project = project_of(files);
    const Diagnostics problems = check_content(project);
    CHECK((problems.empty() ? "" : problems[0].code) == (length == 2   ? "stamp-cycle"
                                                         : length == 9 ? ""
                                                                       : "stamp-too-deep"));
    CHECK(generate_room(project, "r", 1, 1).value->entities.size() == (length == 9 ? 1U : 0U));
}

TEST_CASE("An entity in solid rock is warned of, and left out once the catalog says what it stands on") {
    Project project = load_project(source_path("tests/data/faults/entity_in_rock"));
    const Diagnostics problems = check_project(project).problems;
    REQUIRE((problems.size() == 1 && problems[0].code == "entity-in-solid"));
    const auto rats = [&] {
        return WorldGenerator(*project.world, project.catalog.value).generate(1, {39, 59, 1, 1}).entities.size();
    };
    CHECK(rats() == 1);
    project.catalog.value.entities[0].on = {"floor"};
    CHECK((rats() == 0 && check_world_entities(*project.world, project.catalog.value).empty()));
}

}  // namespace tile2d::test
