#include "view/game.hpp"

#include <algorithm>
#include <catch2/catch.hpp>
#include <tile2d/window/fixed_step.hpp>

#include "arena.hpp"
#include "test_files.hpp"

using namespace descent;
using namespace descent::test;
using Catch::Contains;

namespace {

/// One room, on floors 1 and 2, with two monsters that the table lacks.
struct Cellar {
    explicit Cellar(const std::string& view = "isometric") {
        folder.write("project.json", R"({"format": 1, "floor": {"slots": [2, 1]}, "view": ")" + view + "\"}");
        folder.write("catalog/entities.txt", "entity rat class=monster\n");
        folder.write("rooms/cellar.room",
                     "size 9 7\nstart 1\ndepth 1 2\ntiles\n#########\n#.......#\n#.......#\n+.......+\n#.......#\n"
                     "#.......#\n#########\nspawn 1 1 1 rat\n");
    }

    Campaign campaign(const Departure& departure = {}) {
        return {open_rooms(folder.path() / "rooms", report), departure, report};
    }

    tile2d::test::TemporaryFolder folder;
    std::string said;
    Report report = [this](const std::string& line) { said += line + '\n'; };
};

void hold(Game& game, const Controls& controls, int ticks) {
    game.control(controls);
    for (int tick = 0; tick < ticks; ++tick) game.tick();
}

}  // namespace

TEST_CASE("an id that the table lacks is reported once", "[descent]") {
    Cellar cellar;
    Campaign campaign = cellar.campaign();
    CHECK(campaign.raid().monsters.size() == 2);
    campaign.new_raid();
    campaign.descend();
    CHECK_THAT(cellar.said,
               Catch::StartsWith("note: no behaviour `rat` for the monster `rat`") && Contains("shambler"));
    CHECK(std::ranges::count(cellar.said, '\n') == 1);
}

TEST_CASE("trying again keeps seed, start and kit; a new raid takes the next seed", "[descent]") {
    Cellar cellar;
    Campaign campaign = cellar.campaign({7, 1, Point{22, 8}});
    const std::uint64_t fresh = state_hash(campaign.raid());
    CHECK(cell_of(campaign.raid().leader().position) == Point{22, 8});
    run_for(campaign.raid(), 1, {.move = {1, 0}, .grenade = true});
    campaign.try_again();
    CHECK(state_hash(campaign.raid()) == fresh);

    campaign.raid().kit.power = 33;
    campaign.descend();
    CHECK((campaign.seed() == 7 && campaign.depth() == 2 && campaign.raid().kit.power == 33));
    CHECK(cell_of(campaign.raid().leader().position) == campaign.raid().level->start);

    campaign.new_raid();
    CHECK((campaign.seed() == tile2d::next_seed(7) && campaign.depth() == 1 && campaign.raid().kit == Kit{}));
}

TEST_CASE("a floor that cannot be built gives the built-in map, with none of the project's monsters", "[descent]") {
    Cellar cellar;
    const Campaign campaign = cellar.campaign({1, 3});
    CHECK(campaign.project() == nullptr);
    CHECK_THAT(cellar.said, Contains("depth 3"));
    CHECK_FALSE(campaign.raid().monsters.empty());
    for (const Monster& monster : campaign.raid().monsters) CHECK(campaign.raid().entity(monster.kind).id != "rat");
}

TEST_CASE("the built-in map is the same for every seed, and the table knows all on it", "[descent]") {
    Cellar cellar;
    const Campaign one({}, {1}, cellar.report);
    const Campaign other({}, {99}, cellar.report);
    CHECK(one.raid().level->map == other.raid().level->map);
    CHECK(state_hash(one.raid()) == state_hash(other.raid()));
    CHECK(cellar.said.empty());
}

TEST_CASE("the table knows every id of the Descent catalog that no lock places", "[descent]") {
    const tile2d::Project project = tile2d::load_project(tile2d::test::source_path("projects/descent"));
    REQUIRE_FALSE(project.catalog.value.entities.empty());
    for (const tile2d::Entity& entity : project.catalog.value.entities) {
        CAPTURE(entity.id);
        const auto names_it = [&](const tile2d::Lock& lock) { return lock.key == entity.id || lock.door == entity.id; };
        CHECK((find_behaviour(entity) || std::ranges::any_of(project.manifest.value.floor.locks, names_it)));
    }
}

TEST_CASE("a start in a wall is reported and the floor's own is used", "[descent]") {
    Cellar cellar;
    const Campaign campaign = cellar.campaign({1, 1, Point{0, 0}});
    CHECK_THAT(cellar.said, Contains("0,0 is not open floor"));
    CHECK(cell_of(campaign.raid().leader().position) == campaign.raid().level->start);
}

TEST_CASE("the keys move the leader by the screen's directions in either view", "[descent]") {
    const bool isometric = GENERATE(true, false);
    Cellar cellar(isometric ? "isometric" : "top_down");
    Game game(cellar.campaign(), cellar.report);
    const Vec2 start = game.campaign().raid().leader().position;
    hold(game, {.move = {1, 0}}, 10);
    const Vec2 moved = game.campaign().raid().leader().position - start;
    CHECK(moved.x > 0.3);
    CHECK(moved.y == Approx(isometric ? -moved.x : 0));
}

TEST_CASE("a tap between two ticks still counts", "[descent]") {
    Cellar cellar;
    Game game(cellar.campaign(), cellar.report);
    const Vec2 start = game.campaign().raid().leader().position;
    game.control({.move = {1, 0}, .grenade = true});
    hold(game, {}, 1);
    CHECK(game.campaign().raid().leader().position != start);
    CHECK(game.campaign().raid().kit.grenades == Kit{}.grenades - 1);
}

TEST_CASE("the menu pauses the game, and its items do as they say", "[descent]") {
    Cellar cellar;
    Game game(cellar.campaign({5}), cellar.report);
    hold(game, {}, 3);
    hold(game, {.menu = true}, 3);
    CHECK(game.campaign().raid().tick == 3);
    hold(game, {.menu = true}, 1);
    CHECK(game.campaign().raid().tick == 4);
    game.control({.retry = true});
    CHECK((game.campaign().raid().tick == 0 && game.campaign().seed() == 5));

    for (const Controls& press : {Controls{.menu = true}, {.menu_step = 1}, {.menu_step = 1}, {.confirm = true}})
        game.control(press);
    CHECK(game.campaign().seed() == tile2d::next_seed(5));
    for (const Controls& press : {Controls{.menu = true}, {.menu_step = -1}, {.confirm = true}}) game.control(press);
    CHECK(game.over());
}

TEST_CASE("defeat offers another try on the same seed", "[descent]") {
    Cellar cellar;
    Campaign campaign = cellar.campaign({5});
    for (Member& member : campaign.raid().squad) member.health = 0;
    Game game(campaign, cellar.report);
    game.tick();
    REQUIRE(game.menu());
    game.control({.menu = true});
    game.control({.confirm = true});
    CHECK((game.campaign().seed() == 5 && game.campaign().raid().leader().alive()));
}

TEST_CASE("walls hide what is behind them, and what was seen stays dimly lit", "[descent]") {
    Raid raid = leader_in({"@...........", "###########.", "............"});
    Fog fog(raid);
    const auto settle = [&] {
        for (int tick = 0; tick < 30; ++tick) fog.update(raid, {});
    };
    fog.update(raid, {});
    const int lit = fog.light()[{1, 0}];
    CHECK((fog.in_sight({8, 0}) && fog.in_sight({8, 1})));
    CHECK((!fog.explored({1, 2}) && fog.light()[{1, 2}] == 0));
    raid.squad[0].position = {1.5, 2.5};
    settle();
    CHECK((fog.explored({1, 0}) && !fog.in_sight({1, 0})));
    CHECK((fog.light()[{1, 0}] > 0 && fog.light()[{1, 0}] < lit));
}

TEST_CASE("a shadow on the floor has a soft edge and stays well lit, unlike a pit", "[descent]") {
    const auto level = drawn_level({".........", ".........", ".@.#.....", "...#.....", ".........", "........."});
    level->rooms.push_back({"hall", level->map.tiles.bounds()});
    level->room_indexes = tile2d::Grid<int>(level->map.tiles.size(), 0);
    const Raid raid = begin_raid(level, {});
    Fog fog(raid);
    fog.update(raid, {});
    REQUIRE_FALSE(fog.in_sight({5, 3}));
    CHECK(fog.light()[{5, 3}] > 128);
    tile2d::for_each_cell({4, 0, 5, 5}, [&](Point cell) {
        CAPTURE(cell.x, cell.y);
        CHECK(std::abs(fog.light()[cell] - fog.light()[cell + Point{0, 1}]) < 40);
    });
}

TEST_CASE("a raid that starts among monsters waits for the player's first order", "[descent]") {
    const Orders first = GENERATE(walk_east, fire_east, Orders{.dash = true}, Orders{.grenade = true});
    Raid raid = begin_raid(drawn_level({"@.......B"}), {}, Point{5, 0});
    run_for(raid, 20, {.aim = {8.5, 0.5}});
    CHECK(raid.monsters[0].phase == Phase::asleep);
    CHECK(raid.monsters[0].health == raid.monsters[0].max_health);
    CHECK(raid.leader().health == raid.leader().max_health);

    advance(raid, first);
    run_for(raid, 2);
    CHECK(raid.monsters[0].phase != Phase::asleep);
}

TEST_CASE("steps fall due by the clock, and a stall is not made up for", "[descent]") {
    using namespace std::chrono_literals;
    tile2d::FixedStep pace(100);
    const auto start = tile2d::FixedStep::Clock::time_point{} + 1h;
    CHECK(pace.take_due(start) == 8);
    CHECK(pace.take_due(start + 4ms) == 0);
    CHECK(pace.until_next(start + 4ms) == 6ms);
    CHECK(pace.take_due(start + 35ms) == 3);
}
