#include <catch2/catch.hpp>

#include "arena.hpp"

using namespace descent;
using namespace descent::test;

TEST_CASE("the leader walks no faster for a longer order, and stops at a wall", "[descent]") {
    Raid plain = leader_in({"@.......#."});
    Raid eager = plain;
    run_for(plain, 1, walk_east);
    run_for(eager, 1, {.move = {50, 0}});
    CHECK(plain.leader().position.x > 4);
    CHECK(eager.leader().position == plain.leader().position);
    run_for(plain, 3, {.move = {1, 0}, .dash = true});
    CHECK(cell_of(plain.leader().position) == Point{7, 0});
}

TEST_CASE("the others follow round corners and shoot by themselves", "[descent]") {
    Raid raid = squad_in({"..@.........", "###########.", "###########.", "###########.", "s..........."});
    run_for(raid, 3, walk_east);
    run_for(raid, 2, {.move = {0, 1}});
    for (const Member& member : raid.squad) CHECK(distance(member.position, raid.leader().position) < 2.5);
    CHECK(run_until(raid, [&] { return raid.monsters.empty(); }));
}

TEST_CASE("when the leader falls the next one leads, and the raid is lost with the last", "[descent]") {
    Raid raid = squad_in({"@.."});
    raid.squad[0].health = 0;
    advance(raid, {});
    CHECK(raid.leader().role == Role::gunner);
    CHECK(raid.outcome == Outcome::undecided);
    for (Member& member : raid.squad) member.health = 0;
    advance(raid, {});
    CHECK(raid.outcome == Outcome::defeated);
}

TEST_CASE("a crate blocks until it is shot to pieces, and a pillar for ever", "[descent]") {
    Raid raid = leader_in({"@.c..I."});
    run_for(raid, 2, walk_east);
    CHECK(cell_of(raid.leader().position).x == 1);
    run_for(raid, 10, fire_east);
    run_for(raid, 2, walk_east);
    CHECK(cell_of(raid.leader().position).x == 4);
}

TEST_CASE("a barrel sets off the next one, but its blast stops at a wall", "[descent]") {
    Raid raid = squad_in({"@....b.b.", "......###", ".......#s"});
    run_for(raid, 0.8, fire_east);
    CHECK(raid.props.empty());
    CHECK(raid.monsters[0].health == raid.monsters[0].max_health);
}

TEST_CASE("a grenade is used up, kills a crowd and spares the squad", "[descent]") {
    Raid raid = leader_in({"@.ss"});
    advance(raid, {.aim = {2.5, 0.5}, .grenade = true});
    run_for(raid, 0.4);
    CHECK(raid.kit.grenades == Kit{}.grenades - 1);
    CHECK(raid.monsters.empty());
    CHECK(raid.leader().health == raid.leader().max_health);
}

TEST_CASE("loot helps by its tier", "[descent]") {
    Raid low = leader_in({"@1"});
    Raid high = leader_in({"@3"});
    run_for(low, 1, walk_east);
    run_for(high, 1, walk_east);
    CHECK(low.kit.armour > 0);
    CHECK(high.kit.armour == 3 * low.kit.armour);
}

TEST_CASE("armour takes part of each hit", "[descent]") {
    Raid bare = leader_in({"@s"});
    Raid armoured = bare;
    armoured.kit.armour = 50;
    run_for(bare, 2);
    run_for(armoured, 2);
    CHECK(armoured.leader().health > bare.leader().health);
    CHECK(armoured.leader().health < armoured.leader().max_health);
    CHECK(armoured.kit.armour < 50);
}

TEST_CASE("a medkit waits until it is needed, and raises the fallen", "[descent]") {
    Raid raid = squad_in({"..@m"});
    run_for(raid, 1, walk_east);
    CHECK(raid.pickups.size() == 1);
    raid.squad[2].health = 0;
    advance(raid, {});
    CHECK(raid.pickups.empty());
    CHECK(raid.squad[2].alive());
}

TEST_CASE("a key opens the gates of its own lock only", "[descent]") {
    Raid raid = leader_in({"k.@.=..%..", "....=..%.."});
    run_for(raid, 2, walk_east);
    CHECK(cell_of(raid.leader().position).x == 3);
    run_for(raid, 2, walk_west);
    run_for(raid, 3, walk_east);
    CHECK(cell_of(raid.leader().position).x == 6);
    CHECK_FALSE(raid.solid({4, 1}));
}

TEST_CASE("a squad that starts behind a gate has its key, and no other", "[descent]") {
    const Raid raid = begin_raid(drawn_level({"kq@.=...%."}), {}, Point{6, 0});
    CHECK(cell_of(raid.leader().position) == Point{6, 0});
    CHECK(raid.keys.to_ulong() == 1);
}

TEST_CASE("a start on a blocking prop moves beside it", "[descent]") {
    const Raid raid = begin_raid(drawn_level({"@..I.."}), {}, Point{3, 0});
    CHECK(raid.solid({3, 0}));
    for (const Member& member : raid.squad) CHECK_FALSE(raid.solid(cell_of(member.position)));
}

TEST_CASE("the exit works with monsters left, but not while a boss lives", "[descent]") {
    Raid open = leader_in({"@.>#s"});
    Raid sealed = leader_in({"@.>#W"});
    run_for(open, 2, walk_east);
    run_for(sealed, 2, walk_east);
    CHECK(open.outcome == Outcome::descended);
    CHECK(sealed.outcome == Outcome::undecided);
}

TEST_CASE("nobody leaves while shooting", "[descent]") {
    Raid raid = leader_in({"@.>"});
    run_for(raid, 2, {.move = {1, 0}, .fire = true});
    CHECK((raid.on_exit() && raid.outcome == Outcome::undecided));
}

TEST_CASE("a squad that starts on the exit does not fall through it", "[descent]") {
    const auto level = drawn_level({"@..."});
    level->exit = level->start;
    Raid raid = begin_raid(level, {});
    run_for(raid, 2);
    CHECK(raid.outcome == Outcome::undecided);
    run_for(raid, 1, walk_east);
    run_for(raid, 2, walk_west);
    CHECK(raid.outcome == Outcome::descended);
}
