#include <catch2/catch.hpp>
#include <string>

#include "arena.hpp"

using namespace descent;
using namespace descent::test;

namespace {

bool leader_is_hurt(const Raid& raid) { return raid.leader().health < raid.leader().max_health; }
double gap_to_monster(const Raid& raid) { return distance(raid.leader().position, raid.monsters[0].position); }

}  // namespace

TEST_CASE("every walking monster finds its way round walls and props to the squad", "[descent]") {
    const char symbol = GENERATE('s', 'r', 'p', 't', 'B', 'o', 'W', '?');
    CAPTURE(symbol);
    const std::string top = std::string("@..#") + symbol + "..";
    Raid raid = leader_in({top, "...###.", "..I#...", "...#.##", ".c.....", "......."});
    CHECK(run_until(raid, [&] { return leader_is_hurt(raid); }));
}

TEST_CASE("a shambler has to stand next to its prey, and gives a warning", "[descent]") {
    Raid raid = leader_in({"@.......s"});
    REQUIRE(run_until(raid, [&] { return raid.monsters[0].phase == Phase::winding_up; }));
    CHECK(gap_to_monster(raid) < 1);
    CHECK_FALSE(leader_is_hurt(raid));
}

TEST_CASE("a rusher charges in a straight line, so a step aside dodges it", "[descent]") {
    const bool dodges = GENERATE(false, true);
    Raid raid = leader_in({"...@.......r", "............", "............", "............"});
    REQUIRE(run_until(raid, [&] { return raid.monsters[0].phase == Phase::winding_up; }));
    CHECK(gap_to_monster(raid) > 4);
    REQUIRE(run_until(raid, [&] { return raid.monsters[0].attacks == 1; }, {.move = {0, dodges ? 1.0 : 0.0}}));
    CHECK(leader_is_hurt(raid) != dodges);
}

TEST_CASE("a spitter backs away and hurts from afar", "[descent]") {
    Raid raid = leader_in({"@.p........."});
    run_for(raid, 6);
    CHECK(leader_is_hurt(raid));
    CHECK(gap_to_monster(raid) > 3.5);
}

TEST_CASE("a sentry never moves, and cover stops its bolts", "[descent]") {
    Raid exposed = leader_in({"@....y"});
    Raid covered = leader_in({"@.I..y"});
    run_for(exposed, 3);
    run_for(covered, 3);
    CHECK(leader_is_hurt(exposed));
    CHECK_FALSE(leader_is_hurt(covered));
    CHECK(exposed.monsters[0].position == Vec2{5.5, 0.5});
}

TEST_CASE("a bloater dies in a blast that hurts the squad", "[descent]") {
    Raid raid = leader_in({"@....o"});
    run_for(raid, 4);
    CHECK(raid.monsters.empty());
    CHECK(leader_is_hurt(raid));
}

TEST_CASE("a monster out of sight sleeps until it hears a shot", "[descent]") {
    Raid raid = squad_in({"@..#s", "...#.", "....."});
    run_for(raid, 2);
    CHECK(raid.monsters[0].phase == Phase::asleep);
    run_for(raid, 0.1, fire_east);
    CHECK(raid.monsters[0].phase == Phase::hunting);
}

TEST_CASE("monsters are tougher further down", "[descent]") {
    const auto level = drawn_level({"@.s"});
    const int near_the_top = begin_raid(level, {}).monsters[0].health;
    level->depth = tile2d::limits::depth;
    CHECK(begin_raid(level, {}).monsters[0].health > 2 * near_the_top);
}

TEST_CASE("a row of the table counts only for its own class", "[descent]") {
    CHECK(find_behaviour({.id = "crate", .entity_class = tile2d::EntityClass::prop}));
    CHECK_FALSE(find_behaviour({.id = "crate", .entity_class = tile2d::EntityClass::monster}));
}
