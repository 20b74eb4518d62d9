#include <rapidcheck.h>

#include <catch2/catch.hpp>
#include <tile2d/floor/generator.hpp>

#include "arena.hpp"
#include "sim/trials.hpp"
#include "test_files.hpp"

using namespace descent;
using namespace descent::test;

TEST_CASE("any orders replay to the same state and leave nothing in a wall", "[descent]") {
    const auto level =
        drawn_level({"..s.#.r...", ".c#.#..#p.", ".@..b..#..", "#.#I##.=.t", ".o...k.#.B", "..y.#..#.W"});
    REQUIRE(rc::check([&](std::uint32_t seed) {
        const auto play = [&] {
            Raid raid = begin_raid(level, {});
            return run_trial(
                raid,
                [&](const Raid& now) {
                    const tile2d::Dice dice = tile2d::Dice(seed).with(now.tick / 20);
                    const auto roll = [&](int key, int count) {
                        return static_cast<double>(dice.with(key).below(count));
                    };
                    return Orders{{roll(0, 3) - 1, roll(1, 3) - 1},
                                  {roll(2, 10), roll(3, 6)},
                                  roll(4, 3) == 0,
                                  roll(5, 4) == 0,
                                  roll(6, 20) == 0};
                },
                5 * ticks_per_second);
        };
        const Trial first = play();
        RC_ASSERT(first.ticks_in_walls == 0);
        if (seed % 8 == 0) RC_ASSERT(play().hashes == first.hashes);
    }));
}

TEST_CASE("the state hash notices the smallest difference in orders", "[descent]") {
    Raid one = squad_in({"@.."});
    Raid other = one;
    advance(one, {.move = {0.5, 0}});
    advance(other, {.move = {0.500001, 0}});
    CHECK(state_hash(one) != state_hash(other));
}

TEST_CASE("acceptance fails on a map that cannot be cleared or lost", "[descent]") {
    const std::vector<Criterion> criteria = judge(drawn_level({"@..>#s"}));
    REQUIRE(criteria.size() == 4);
    CHECK(criteria[0].holds);
    CHECK(criteria[1].holds);
    CHECK_FALSE(criteria[2].holds);
    CHECK_FALSE(criteria[3].holds);
}

TEST_CASE("a trial counts the ticks that a body spends in a wall", "[descent]") {
    Raid raid = squad_in({"@..###"});
    raid.squad[0].position = {4.5, 0.5};
    CHECK(run_trial(
              raid, [](const Raid&) { return Orders{}; }, 10)
              .ticks_in_walls == 10);
}

TEST_CASE("a scripted squad clears generated floors, opening their gates", "[descent]") {
    const tile2d::Project project = tile2d::load_project(tile2d::test::source_path("projects/descent"));
    const int depth = GENERATE(3, 9);
    const tile2d::Seed seed = GENERATE(1, 2);
    CAPTURE(depth, seed);
    const tile2d::Floor floor = generate_floor(compile_floor_content(project, depth).value.value(), seed);

    // Far too strong to lose, so that this tests the way through and not the balance.
    Raid raid = begin_raid(std::make_shared<const Level>(level_of(floor)), {.power = 1000});
    for (Member& member : raid.squad) member.health = member.max_health = 100'000;
    REQUIRE_FALSE(raid.gates.empty());
    const Trial trial = run_trial(raid);
    CHECK(trial.raid.outcome == Outcome::descended);
    CHECK(trial.raid.monsters.empty());
    CHECK(std::ranges::any_of(trial.raid.gates, &Gate::open));
    CHECK(trial.ticks_in_walls == 0);
}
