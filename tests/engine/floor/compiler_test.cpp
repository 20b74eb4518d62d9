#include <algorithm>
#include <catch2/catch.hpp>
#include <tile2d/export/floor_json.hpp>
#include <tile2d/floor/explain.hpp>

#include "floor_projects.hpp"

using namespace tile2d;
using namespace tile2d::test;

namespace {

Project project_of_many_depths(Numbers& numbers) {
    Project project = random_project(numbers);
    if (numbers.one_in(2)) add_random_design_rules(numbers, project);
    const auto scatter = [&](DepthRange& range) {
        range.first = numbers.one_in(2) ? 1 : numbers.between(1, 6);
        range.last = numbers.one_in(2) ? 0 : range.first + numbers.between(0, 3);
    };
    for (Entity& entity : project.catalog.value.entities) scatter(entity.depth);
    for (RoomRule& rule : project.manifest.value.floor.rules) scatter(rule.depth);
    return project;
}

}  // namespace

TEST_CASE("one compiler gives, in any order of depths, what compiling each afresh gives", "[floor]") {
    int floors = 0;
    for (Seed variant = 1; variant <= 30; ++variant) {
        Numbers numbers(variant);
        const Project project = project_of_many_depths(numbers);
        FloorCompiler compiler(project);
        for (int turn = 0; turn < 12; ++turn) {
            const int depth = numbers.between(1, 10);
            CAPTURE(variant, turn, depth);
            const Result<FloorContent> shared = compiler.compile(depth);
            const Result<FloorContent> fresh = compile_floor_content(project, depth);
            REQUIRE(shared.diagnostics.size() == fresh.diagnostics.size());
            REQUIRE(shared.value.has_value() == fresh.value.has_value());
            if (!shared.value || !fresh.value) continue;
            CHECK(floor_json(generate_floor(*shared.value, variant)) ==
                  floor_json(generate_floor(*fresh.value, variant)));
            ++floors;
        }
    }
    CHECK(floors > 150);
}

TEST_CASE("no room that is said to be barred is ever placed", "[floor][rules]") {
    int barred = 0;
    for (Seed variant = 1; variant <= 60; ++variant) {
        Numbers numbers(variant);
        const std::optional<FloorContent> content = compile_floor_content(project_of_many_depths(numbers), 3).value;
        if (!content) continue;
        const auto is_barred = [&](const Room& room) {
            return room_bar(room, content->settings(), 3) != RoomBar::none;
        };
        barred += static_cast<int>(std::ranges::count_if(content->rooms(), is_barred));
        FloorGenerator generator(*content);
        for (Seed seed = 1; seed <= 10; ++seed) {
            const Floor& floor = generator.generate(seed);
            CAPTURE(variant, seed);
            CHECK(std::ranges::none_of(floor.rooms,
                                       [&](const PlacedRoom& placed) { return is_barred(floor.room_of(placed)); }));
        }
    }
    CHECK(barred > 0);
}

TEST_CASE("what bars a room is named, and tags are exact", "[floor][rules]") {
    const FloorSettings settings{
        .rules = {{"boss", 1, RulePlace::exit, {3, 0}}, {"vault", 1, RulePlace::any, {4, 0}}, {"draft", 0}}};
    const auto [tags, depth, bar] = GENERATE(table<std::vector<std::string>, int, RoomBar>({
        {{"boss"}, 3, RoomBar::none},
        {{"boss"}, 2, RoomBar::rules_of_other_depths},
        {{"Boss"}, 2, RoomBar::none},
        {{"boss", "vault"}, 3, RoomBar::none},
        {{"boss", "vault"}, 4, RoomBar::two_rules},
        {{"draft"}, 1, RoomBar::count_of_zero},
        {{"boss", "draft"}, 3, RoomBar::count_of_zero},
    }));
    Room room = plain_room("lair");
    room.tags = tags;
    CHECK(room_bar(room, settings, depth) == bar);
}
