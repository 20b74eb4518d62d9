#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <catch2/catch.hpp>
#include <tile2d/analysis/statistics.hpp>

#include "floor_judge.hpp"
#include "floor_projects.hpp"
#include "test_files.hpp"

using namespace tile2d;
using namespace tile2d::test;

namespace {

/// The plain project, and a room each for the tags boss and vault.
Project ruled_project(std::vector<RoomRule> rules, std::vector<Lock> locks = {}) {
    Project project = plain_project();
    for (const char* tag : {"boss", "vault"}) {
        add_room(project, plain_room(tag));
        room_named(project, tag).tags = {tag};
    }
    project.manifest.value.floor.rules = std::move(rules);
    project.manifest.value.floor.locks = std::move(locks);
    return project;
}

void require_rules_hold(const FloorContent& content, SeedRange seeds) {
    FloorGenerator generator(content);
    for (Seed seed = seeds.first; seed <= seeds.last; ++seed) {
        const std::string fault = fault_in_design_rules(generator.generate(seed));
        if (!fault.empty()) FAIL("depth " << content.depth() << ", seed " << seed << ": " << fault);
    }
    SUCCEED();
}

/// By brute force: the most slots that can each hang off a connected rest, with `empty` more left out.
int most_leaves(Size grid, int empty) {
    const int slots = grid.width * grid.height;
    unsigned left_column = 0;
    for (int y = 0; y < grid.height; ++y) left_column |= 1U << (y * grid.width);
    const auto grown = [&](unsigned set) {
        const unsigned sideways = (set << 1U & ~left_column) | (set & ~left_column) >> 1U;
        return (set | sideways | set << grid.width | set >> grid.width) & ((1U << slots) - 1);
    };
    int most = 0;
    for (unsigned core = 1; core < 1U << slots; ++core) {
        unsigned joined = core & (0 - core);
        while ((grown(joined) & core) != joined) joined = grown(joined) & core;
        const int leaves = slots - empty - std::popcount(core);
        if (joined == core && leaves <= std::popcount(grown(core) & ~core)) most = std::max(most, leaves);
    }
    return most;
}

}  // namespace

TEST_CASE("random rules and locks either hold on every seed or are refused", "[floor][rules]") {
    int accepted = 0;
    for (Seed variant = 1; variant <= 500; ++variant) {
        CAPTURE(variant);
        Numbers numbers(variant);
        Project project = random_project(numbers);
        add_random_design_rules(numbers, project);
        const Result<FloorContent> content = compile_floor_content(project, 1);
        REQUIRE(content.value.has_value() != has_errors(content.diagnostics));
        if (!content.value) continue;
        ++accepted;
        require_rules_hold(*content.value, {1, 10});
        REQUIRE_THAT(fault_in_floor(generate_floor(*content.value, variant)), Catch::Equals(""));
    }
    CHECK(accepted > 150);
}

TEST_CASE("random rules and locks keep the plain steps too on floors of up to four rooms", "[floor][rules]") {
    int accepted = 0;
    for (Seed variant = 1; variant <= 1000; ++variant) {
        CAPTURE(variant);
        Numbers numbers(variant);
        Project project = random_project(numbers);
        project.manifest.value.floor.slots = {numbers.between(1, 2), numbers.between(1, 2)};
        add_random_design_rules(numbers, project);
        const Result<FloorContent> content = compile_floor_content(project, 1);
        if (!content.value) continue;
        ++accepted;
        require_rules_hold(*content.value, {1, 5});
        for (Seed seed = 1; seed <= 5; ++seed)
            REQUIRE_THAT(fault_in_floor(generate_floor(*content.value, seed)), Catch::Equals(""));
    }
    CHECK(accepted > 100);
}

TEST_CASE("on a floor of one room, a rule for the exit places a start room", "[floor][rules]") {
    Project project = ruled_project({{"boss", 1, RulePlace::exit}});
    project.manifest.value.floor.slots = {1, 1};
    CHECK_THROWS_WITH(compiled(project), Catch::Contains("no room with that tag is a start room"));
    room_named(project, "boss").start = true;
    room_named(project, "entry").start = false;
    const Floor floor = generate_floor(compiled(project), 1);
    CHECK(floor.room_of(floor.rooms[0]).name == "boss");
}

TEST_CASE("a room that two rules keep out between them is called out", "[floor][rules]") {
    Project project = ruled_project({{"boss"}, {"vault", 1, RulePlace::any, {2, 0}}});
    add_room(project, plain_room("hoard"));
    room_named(project, "hoard").tags = {"vault", "boss"};
    CHECK(compile_floor_content(project, 1).diagnostics.empty());

    const Result<FloorContent> content = compile_floor_content(project, 2);
    REQUIRE(content.diagnostics.size() == 1);
    CHECK_THAT(to_string(content.diagnostics[0]), Catch::Contains("warning: the room `hoard` is never placed"));
    const Absentee first = absentees(gather_statistics(content.value.value(), {{1, 50}}), *content.value).at(0);
    CHECK(first.metric == "room:hoard");
    CHECK_THAT(first.reason, Catch::Contains("two rules"));

    project.manifest.value.floor.rules[0].count = 0;
    CHECK(compile_floor_content(project, 2).diagnostics.empty());
}

TEST_CASE("a misspelt id or tag in a rule or a lock is answered with the near miss", "[floor][rules]") {
    using Catch::EndsWith;
    CHECK_THROWS_WITH(compiled(ruled_project({{"Boss"}})), EndsWith("did you mean `boss`?"));
    CHECK_THROWS_WITH(compiled(ruled_project({}, {{"key0", "gate0", "valut"}})), EndsWith("did you mean `vault`?"));
    CHECK_THROWS_WITH(compiled(ruled_project({}, {{"key0", "pilar"}})), EndsWith("did you mean `pillar`?"));
    Project project = ruled_project({{"boss"}});
    room_named(project, "boss").depth = {2, 0};
    CHECK_THROWS_WITH(compiled(project), EndsWith("narrow the `depth` here"));
}

TEST_CASE("dead ends are accepted up to the most that the grid allows, and no further", "[floor][rules]") {
    const Size grid =
        GENERATE(Size{5, 1}, Size{2, 2}, Size{3, 2}, Size{3, 3}, Size{4, 3}, Size{2, 7}, Size{4, 4}, Size{3, 6});
    const int empty = GENERATE(0, 1, 2);
    CAPTURE(grid.width, grid.height, empty);
    // The exit takes one.
    const int most = std::max(most_leaves(grid, empty) - 1, 0);
    Project project = ruled_project({{"vault", most, RulePlace::dead_end}});
    project.manifest.value.floor.slots = grid;
    project.manifest.value.floor.empty_slots = empty;
    require_rules_hold(compiled(project), {1, 30});
    ++project.manifest.value.floor.rules[0].count;
    CHECK_THROWS_WITH(compiled(project), Catch::Contains(fmt::format("leave it {} dead end", most)));
}

TEST_CASE("a large floor takes dead ends in six of ten slots", "[floor][rules]") {
    Project project =
        ruled_project({{"vault", 540, RulePlace::dead_end}}, {{"key0", "gate0", "vault"}, {"key1", "gate1"}});
    project.manifest.value.floor.slots = {30, 30};
    project.manifest.value.floor.slot_size = 11;
    require_rules_hold(compiled(project), {1, 2});
}

TEST_CASE("a lock can stand on every link of a floor that is one long way", "[floor][rules]") {
    Project project = ruled_project({});
    auto& locks = project.manifest.value.floor.locks;
    for (int i = 0; i < 8; ++i) locks.push_back({fmt::format("key{}", i), fmt::format("gate{}", i)});
    require_rules_hold(compiled(project), {1, 50});
    locks.push_back({"coin", "pillar"});
    CHECK_THROWS_WITH(compiled(project), Catch::Contains("lock 9 (`pillar` before the exit) cannot hold at depth 1"));
}

TEST_CASE("rules that cannot hold are refused with the rule and the reason", "[floor][rules]") {
    using Catch::Contains;
    CHECK_THROWS_WITH(compiled(ruled_project({{"vault", 6, RulePlace::dead_end}})),
                      Contains("rule 1 (6 `vault` at dead_end)") && Contains("3x3 slots leave it 5 dead ends"));
    CHECK_THROWS_WITH(compiled(ruled_project({{"shop"}})), Contains("no room of this depth has the tag `shop`"));
    CHECK_THROWS_WITH(compiled(ruled_project({{"boss", 1, RulePlace::exit}, {"vault", 1, RulePlace::exit}})),
                      Contains("rule 2") && Contains("2 rooms at the exit"));
    CHECK_THROWS_WITH(compiled(ruled_project({{"boss", 1, RulePlace::start}})), Contains("is a start room"));
    CHECK_THROWS_WITH(compiled(ruled_project({{"boss", 10}})), Contains("place 10 rooms, but the floor has 9"));
    CHECK_THROWS_WITH(compiled(ruled_project({}, {{"kee", "gate0"}})), Contains("the catalog has no `kee`"));
    CHECK_THROWS_WITH(compiled(ruled_project({}, {{"key0", "gate0", "shop"}})),
                      Contains("lock 1") && Contains("`shop`"));

    Project project = ruled_project({{"vault", 2}, {"boss", 1, RulePlace::exit, {3, 0}}});
    room_named(project, "boss").depth = {4, 0};
    CHECK_NOTHROW(compiled(project, 2));
    CHECK_THROWS_WITH(compiled(project, 3), Contains("rule 2 (1 `boss` at exit) cannot hold at depth 3"));
    room_named(project, "entry").limit = 2;
    room_named(project, "hall").limit = 4;
    CHECK_THROWS_WITH(compiled(project), Contains("can fill 6 of 7 slots"));
    room_named(project, "vault").limit = 1;
    CHECK_THROWS_WITH(compiled(project), Contains("their limits allow 1"));
}

TEST_CASE("the budget counts the monsters of a rule's room but never drops them", "[floor][rules]") {
    Project project = ruled_project({{"boss", 1, RulePlace::exit}});
    room_named(project, "boss").spawns = {{{1, 1}, Fixed::whole(1), {{"ogre"}}}};
    room_named(project, "entry").spawns = {{{1, 1}, Fixed::whole(1), {{"rat"}}}};
    project.manifest.value.depth_curve = {{1, Fixed::whole(2), 1, 0}};
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Floor floor = generate_floor(compiled(project, 5), seed);
        REQUIRE(floor.entities.size() == 1);
        CHECK(floor.entity_of(floor.entities[0]).id == "ogre");
    }
}

TEST_CASE("a key lies off the direct route whenever a room before the gate does", "[floor][rules]") {
    FloorGenerator generator(compiled(ruled_project({}, {{"key0", "gate0"}})));
    int detours = 0;
    for (Seed seed = 1; seed <= 500; ++seed) {
        Floor floor = generator.generate(seed);
        const std::vector<int> out = link_distances(floor, floor.start_room);
        const std::vector<int> back = link_distances(floor, floor.exit_room);
        const auto off_route = [&](int room) { return out[room] + back[room] > out[floor.exit_room]; };
        std::erase_if(floor.corridors, [](const Corridor& corridor) { return corridor.lock >= 0; });
        const std::vector<int> before_gate = link_distances(floor, floor.start_room);
        bool possible = false;
        for (int room = 0; room < 9; ++room) possible = possible || (before_gate[room] >= 0 && off_route(room));
        const Point key = std::ranges::find(floor.entities, EntitySource::key, &PlacedEntity::source)->cell;
        REQUIRE(off_route(room_in_slot_at(floor, key)) == possible);
        detours += possible ? 1 : 0;
    }
    CHECK(detours > 250);
}

TEST_CASE("a limited room and an empty slot can be anywhere", "[floor][rules]") {
    Project project = plain_project();
    room_named(project, "hall").limit = 1;
    room_named(project, "hall").weight = 1000;
    project.manifest.value.floor.empty_slots = 1;
    FloorGenerator generator(compiled(project));
    Grid<int> halls({3, 3});
    Grid<int> filled({3, 3});
    for (Seed seed = 1; seed <= 9000; ++seed) {
        const Floor& floor = generator.generate(seed);
        for (const PlacedRoom& room : floor.rooms) {
            ++filled[room.slot];
            halls[room.slot] += floor.room_of(room).name == "hall" ? 1 : 0;
        }
    }
    for (const int count : halls.cells()) CHECK(count == Approx(1000).margin(120));
    for (const int count : filled.cells()) CHECK(count == Approx(8000).margin(120));
}

TEST_CASE("Descent's floors keep every rule at each depth where its content changes", "[floor][rules]") {
    const Project project = load_project(source_path("projects/descent"));
    REQUIRE(!project.manifest.value.floor.locks.empty());
    for (const int depth : depths_where_content_changes(project)) {
        require_rules_hold(compiled(project, depth), {1, 300});
        CHECK_THAT(fault_in_floor(generate_floor(compiled(project, depth), 1)), Catch::Equals(""));
    }
}
