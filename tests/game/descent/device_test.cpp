#include <fmt/core.h>

#include <algorithm>
#include <catch2/catch.hpp>

#include "arena.hpp"
#include "sim/trials.hpp"
#include "test_files.hpp"
#include "view/game.hpp"

using namespace descent;
using namespace descent::test;

namespace {

/// A flow of two rooms in a row, with an exit beyond them. The squad starts in the west one.
class TwoRooms {
public:
    TwoRooms(const std::string& inner_rows, const std::string& points, const std::string& link_options = "") {
        folder_.write("project.json",
                      R"({"format": 2, "view": "top_down", "floor": {"safe_radius": 0, "corridor_width": 1},
            "depth_curve": [{"depth": 1, "danger_budget": 99, "loot_tier": 1, "loot_count": 0}],
            "tiles": [{"name": "pit", "symbol": "O", "move": "hazard"},
                      {"name": "bog", "symbol": "~", "move": "floor", "properties": {"speed": "0.5"}}]})");
        folder_.write(
            "catalog/entities.txt",
            "entity gargoyle class=monster behaviour=sentry\nentity chest class=prop\nentity lever class=prop\n"
            "entity grate class=prop blocks=1 behaviour=portcullis\nentity rubble class=prop behaviour=crate\n"
            "entity bow class=loot behaviour=shotgun\nentity trigger class=marker\n"
            "field contents type=entity\nfield opens type=ref\nfield wave type=int\n");
        folder_.write("rooms/west.room", "size 5 3\ntiles\n#####\n#...+\n#####\n");
        folder_.write("rooms/east.room", fmt::format("size 11 {}\ntiles\n###########\n{}\n###########\n{}",
                                                     3 + std::ranges::count(inner_rows, '\n'), inner_rows, points));
        folder_.write("rooms/end.room", "size 5 3\ntiles\n#####\n+...#\n#####\n");
        folder_.write("flows/row.flow",
                      "corridor 2 2\nnode a room=west start\nnode b room=east\nnode c room=end exit\n"
                      "link b c\nlink a b " +
                          link_options + "\n");
        const Report report = [](const std::string& line) { FAIL(line); };
        Campaign campaign(open_rooms(folder_.path(), report), {}, report);
        raid = campaign.raid();
        east_ = std::ranges::find(raid.level->rooms, "east", &NamedArea::name)->area.origin();
        raid.squad[1].health = raid.squad[2].health = 0;
        raid.squad[0].health = raid.squad[0].max_health = 10'000;
    }

    /// The leader's column, counted from the east room's door.
    int column() const { return cell_of(raid.leader().position).x - east_.x; }
    Orders shoot_east() const { return {.aim = raid.leader().position + Vec2{9, 0}, .fire = true}; }

    Raid raid;

private:
    tile2d::test::TemporaryFolder folder_;
    Point east_;
};

const std::string open_row = "+.........+";

Campaign keep_at(tile2d::Seed seed, int depth) {
    const Report report = [](const std::string& line) { FAIL(line); };
    return {open_rooms(tile2d::test::source_path("projects/keep"), report), {seed, depth, {}}, report};
}

}  // namespace

TEST_CASE("a hazard stops walkers and not shots", "[descent]") {
    TwoRooms rooms("+.....O...+\n#.....O...#\n#.........#", "spawn 9 1 1 gargoyle\n");
    REQUIRE(rooms.raid.monsters.size() == 1);
    run_for(rooms.raid, 4, {.move = {1, 0}, .dash = true});
    CHECK(rooms.column() == 5);
    CHECK(run_until(
        rooms.raid, [&] { return rooms.raid.monsters.empty(); }, rooms.shoot_east()));
}

TEST_CASE("a kind's `speed` slows those who wade through it", "[descent]") {
    const auto ticks_to_cross = [](const std::string& row) {
        TwoRooms rooms(row, "");
        REQUIRE(run_until(
            rooms.raid, [&] { return rooms.column() == 8; }, walk_east));
        return rooms.raid.tick;
    };
    CHECK(ticks_to_cross("+~~~~~~~..+") > ticks_to_cross(open_row) * 5 / 4);
}

TEST_CASE("a monster borrows the behaviour that the catalog names", "[descent]") {
    TwoRooms rooms(open_row, "spawn 8 1 1 gargoyle\n");
    CHECK(rooms.raid.monsters.at(0).behaviour.mind == leader_in({"@.y"}).monsters.at(0).behaviour.mind);
}

TEST_CASE("a chest gives its contents", "[descent]") {
    TwoRooms rooms(open_row, "spawn 3 1 1 chest contents=bow\n");
    CHECK(run_until(
        rooms.raid, [&] { return rooms.raid.kit.weapon == Weapon::shotgun; }, walk_east));
    CHECK(rooms.column() >= 1);
}

TEST_CASE("a lever opens its gate", "[descent]") {
    TwoRooms rooms(open_row + "\n#.........#", "spawn 2 1 1 lever opens=bars\nspawn 8 2 1 grate name=bars\n");
    const auto grate = std::ranges::find(rooms.raid.props, true, &Prop::blocks);
    REQUIRE(grate != rooms.raid.props.end());
    const Point cell = grate->cell;
    CHECK(rooms.raid.solid(cell));
    REQUIRE(run_until(
        rooms.raid, [&] { return rooms.column() == 2; }, walk_east));
    CHECK(!rooms.raid.solid(cell));
}

TEST_CASE("a trigger shuts the doors until the last wave is dead", "[descent]") {
    TwoRooms rooms(open_row,
                   "spawn 2 1 1 trigger size=2x1\nspawn 7 1 1 gargoyle wave=1\nspawn 8 1 1 gargoyle wave=2\n");
    Raid& raid = rooms.raid;
    CHECK(raid.monsters.empty());
    REQUIRE(run_until(
        raid, [&] { return rooms.column() == 2; }, walk_east));
    for (int wave = 1; wave <= 2; ++wave) {
        REQUIRE(run_until(raid, [&] { return raid.monsters.size() == 1; }));
        run_for(raid, 1, walk_west);
        CHECK(rooms.column() == 1);
        REQUIRE(run_until(
            raid, [&] { return raid.monsters.empty(); }, rooms.shoot_east()));
    }
    CHECK(run_until(
        raid, [&] { return rooms.column() < 0; }, walk_west));
}

TEST_CASE("a one-way door lets the squad through and not back", "[descent]") {
    TwoRooms rooms(open_row, "", "one_way fill=grate");
    REQUIRE(run_until(
        rooms.raid, [&] { return rooms.column() == 2; }, walk_east));
    run_for(rooms.raid, 4, {.move = {-1, 0}, .dash = true});
    CHECK(rooms.raid.level->room_at(cell_of(rooms.raid.leader().position)) !=
          rooms.raid.level->room_at(rooms.raid.level->start));
}

TEST_CASE("a secret wall holds until it is shot", "[descent]") {
    TwoRooms rooms(open_row, "", "fill=rubble");
    run_for(rooms.raid, 3, walk_east);
    CHECK(rooms.column() < 0);
    Orders orders = rooms.shoot_east();
    orders.move = {1, 0};
    CHECK(run_until(
        rooms.raid, [&] { return rooms.column() == 2; }, orders));
}

TEST_CASE("a squad that cannot die finishes Keep, and never stands in a wall", "[descent]") {
    const int depth = GENERATE(1, 2, 3, 4);
    const tile2d::Seed seed = GENERATE(1U, 2U);
    CAPTURE(depth, seed);
    Raid raid = keep_at(seed, depth).raid();
    for (Member& member : raid.squad) member.health = member.max_health = 1'000'000;
    const Trial trial = run_trial(raid);
    CHECK(trial.raid.outcome == Outcome::descended);
    CHECK(trial.ticks_in_walls == 0);
}
