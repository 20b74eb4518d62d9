#include <algorithm>
#include <catch2/catch.hpp>
#include <cmath>
#include <map>
#include <tile2d/floor/explain.hpp>

#include "floor_projects.hpp"

using namespace tile2d;
using namespace tile2d::test;

TEST_CASE("the odds that explain a slot add up to how often each room is placed", "[floor][explain]") {
    Project project = plain_project();
    for (const char* name : {"rare", "vault", "cache", "deep"}) add_room(project, plain_room(name));
    room_named(project, "rare").limit = 1;
    room_named(project, "hall").weight = 3;
    room_named(project, "vault").tags = {"vault"};
    room_named(project, "cache").tags = {"cache"};
    room_named(project, "deep").depth = {4, 0};
    project.manifest.value.floor.empty_slots = 1;
    project.manifest.value.floor.rules = {{"vault", 1, RulePlace::dead_end}};
    project.manifest.value.floor.locks = {{"key0", "gate0", "cache"}};
    const FloorContent content = compiled(project);

    std::vector<double> expected(content.rooms().size());
    std::vector<int> placed(content.rooms().size());
    for (Seed seed = 1; seed <= 1000; ++seed) {
        const Floor floor = generate_floor(content, seed);
        for (const PlacedRoom& room : floor.rooms) {
            ++placed[room.room];
            for (const RoomCandidate& candidate : explain_slot(floor, room.slot).candidates) {
                expected[candidate.room] += candidate.odds;
                if (candidate.room == room.room) REQUIRE(candidate.excluded_because.empty());
            }
        }
    }
    for (std::size_t room = 0; room < placed.size(); ++room) {
        CHECK(placed[room] == Approx(expected[room]).margin(4 * std::sqrt(expected[room])));
    }
}

TEST_CASE("a slot's explanation names the rule that placed a room or kept it out", "[floor][explain]") {
    Project project = plain_project();
    room_named(project, "hall").tags = {"boss"};
    project.manifest.value.floor.rules = {{"boss", 1, RulePlace::exit}};
    const Floor floor = generate_floor(compiled(project), 1);
    CHECK_THAT(explain_slot(floor, floor.rooms[floor.exit_room].slot).summary,
               Catch::Contains("rule 1 (1 `boss` at exit)"));
    CHECK_THAT(explain_slot(floor, floor.rooms[floor.start_room].slot).candidates.back().excluded_because,
               Catch::Contains("Only rules place it"));
    CHECK(room_odds(floor.content) == std::vector{1.0, 0.0});
}

TEST_CASE("the explanations of spawn points account for every entity, cap and drop", "[floor][explain]") {
    std::map<SpawnOutcome, int> seen;
    for (Seed variant = 1; variant <= 100; ++variant) {
        Numbers numbers(variant);
        const Floor floor = generate_floor(compiled(random_project(numbers)), variant);
        std::map<SpawnOutcome, int> outcomes;
        for (const SpawnExplanation& point : explain_spawns(floor)) {
            ++outcomes[point.outcome];
            ++seen[point.outcome];
            if (point.outcome != SpawnOutcome::placed) continue;
            REQUIRE(floor.entity_of(*std::ranges::find(floor.entities, point.cell, &PlacedEntity::cell)).id ==
                    point.drawn);
        }
        CHECK(outcomes[SpawnOutcome::placed] ==
              std::ranges::count(floor.entities, EntitySource::spawn, &PlacedEntity::source));
        CHECK(outcomes[SpawnOutcome::capped] == floor.capped);
        CHECK(outcomes[SpawnOutcome::unreachable] == std::ssize(floor.unreachable));
    }
    CHECK(seen[SpawnOutcome::safe_radius] > 0);
    CHECK(seen[SpawnOutcome::capped] > 0);
}

TEST_CASE("an entry's odds leave out what is too deep and include the point's chance", "[floor][explain]") {
    const SpawnPoint point{{}, Fixed{5000}, {{"rat", 3}, {"ogre", 4}, {"coin", 1}, {"unknown", 9}}};
    const Catalog catalog = plain_project().catalog.value;
    CHECK(spawn_odds(point, catalog, 1) == std::vector{0.375, 0.0, 0.125, 0.0});
    CHECK(spawn_odds(point, catalog, 5) == std::vector{0.1875, 0.25, 0.0625, 0.0});
}
