#include "side/delve.hpp"

#include <fmt/core.h>
#include <rapidcheck.h>

#include <algorithm>
#include <array>
#include <catch2/catch.hpp>
#include <string_view>
#include <tile2d/floor/generator.hpp>
#include <tile2d/floor/walk.hpp>

#include "route_follower.hpp"
#include "side/delve_picture.hpp"
#include "test_files.hpp"

namespace hollow::side {
namespace {

const tile2d::Project& mine() {
    static const tile2d::Project project = tile2d::load_project(tile2d::test::source_path("projects/mine"));
    return project;
}

tile2d::FloorContent mine_at(int depth) {
    const auto content = compile_floor_content(mine(), depth);
    REQUIRE(content.value);
    return *content.value;
}

Course drawn_course(const std::vector<std::string_view>& rows, const tile2d::Moves& moves = {}) {
    Course course{tile2d::Grid<Move>({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}), {}, moves};
    constexpr std::array by_symbol{Move::wall, Move::floor, Move::hazard, Move::platform, Move::ladder};
    for_each_cell(course.cells.bounds(), [&](Point cell) {
        course.cells[cell] = by_symbol.at(std::string_view("#.^=H").find(rows[cell.y][cell.x]));
    });
    return course;
}

std::string described(const tile2d::Hop& hop) {
    return fmt::format("the move from {},{} by {},{} to {},{}", hop.from.x, hop.from.y, hop.turn.x, hop.turn.y,
                       hop.to.x, hop.to.y);
}

/// Stops at the first mishap.
Mishap hold(Body& body, const Course& course, const Controls& controls, int ticks) {
    Mishap mishap = Mishap::none;
    for (int tick = 0; tick < ticks && mishap == Mishap::none; ++tick) mishap = move(body, course, controls);
    return mishap;
}

const tile2d::PlacedEntity& first_from(const tile2d::Floor& floor, tile2d::EntitySource source) {
    const auto found = std::ranges::find(floor.entities, source, &tile2d::PlacedEntity::source);
    REQUIRE(found != floor.entities.end());
    return *found;
}

}  // namespace

TEST_CASE("a scripted player follows the engine's route through 1,000 floors", "[hollow]") {
    for (int depth = 1; depth <= 4; ++depth) {
        tile2d::FloorGenerator generator(mine_at(depth));
        for (tile2d::Seed seed = 1; seed <= 250; ++seed) {
            CAPTURE(depth, seed);
            Delve delve = begin_delve(generator.generate(seed));
            for (const tile2d::Hop& hop : moves_to_finish(delve.floor)) {
                if (follow(hop, delve.body, [&](const Controls& controls) { advance(delve, controls); })) continue;
                FAIL("missed " << described(hop));
            }
            advance(delve, {.climb = -1});
            REQUIRE(delve.finished);
            REQUIRE(delve.mishaps == 0);
            REQUIRE(!delve.keys.empty());
        }
    }
}

TEST_CASE("the body can make every move of the model, whatever the cells and the moves", "[hollow]") {
    const auto roll = [](int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); };
    int made = 0;
    CHECK(rc::check([&] {
        Course course{tile2d::Grid<Move>({12, 12}),
                      {},
                      {roll(1, 3), {{roll(0, 5), roll(0, 4)}, {roll(0, 1), roll(0, 7)}}, roll(0, 4)}};
        constexpr std::array obstacles{Move::wall, Move::wall, Move::hazard, Move::platform, Move::ladder};
        const int sparseness = roll(6, 30);
        for (Move& cell : course.cells.cells()) {
            const auto pick = static_cast<std::size_t>(roll(0, sparseness));
            cell = pick < obstacles.size() ? obstacles[pick] : Move::floor;
        }
        const tile2d::MoveMap model(course.cells, course.moves);
        for_each_cell(course.cells.bounds(), [&](Point place) {
            if (!model.stands(place)) return;
            model.for_each_hop(place, [&](const tile2d::Hop& hop) {
                Body body = body_at(place);
                bool hurt = false;
                const auto tick = [&](const Controls& controls) {
                    hurt |= move(body, course, controls) != Mishap::none;
                };
                if (!follow(hop, body, tick) || hurt)
                    RC_FAIL(fmt::format("missed {}, and ended at {},{}", described(hop), body.feet.x, body.feet.y));
                ++made;
            });
        });
    }));
    CHECK(made > 1000);
}

TEST_CASE("a jump is no higher than `moves` says", "[hollow]") {
    const int up = GENERATE(2, 3);
    const Course course = drawn_course({"....", "..##", "..##", "..##"}, {1, {{up, 2}}, 0});
    Body body = body_at({1, 3});
    hold(body, course, {.walk = 1, .jump = true}, 90);
    CHECK(body.cell() == (up == 3 ? Point{3, 0} : Point{1, 3}));
}

TEST_CASE("a pit much wider than the longest jump is not cleared", "[hollow]") {
    const int across = GENERATE(2, 7);
    const Course course = drawn_course({"........", "#^^^^^^#"}, {1, {{0, across}}, 0});
    Body body = body_at({0, 0});
    CHECK(hold(body, course, {.walk = 1, .jump = true}, 120) == (across == 7 ? Mishap::none : Mishap::hazard));
}

TEST_CASE("a fall hurts when it is much deeper than `fall`", "[hollow]") {
    const int fall = GENERATE(0, 1, 3);
    const Course course = drawn_course({"..", "#.", "#.", "#."}, {1, {}, fall});
    Body body = body_at({0, 0});
    CHECK(hold(body, course, {.walk = 1}, 90) == (fall == 1 ? Mishap::long_fall : Mishap::none));
}

TEST_CASE("a one-way door lets a body through and not back", "[hollow]") {
    Course course = drawn_course({"....."});
    course.one_ways = {{{2, 0, 1, 1}, {1, 0}}};
    Body body = body_at({0, 0});
    hold(body, course, {.walk = 1}, 90);
    CHECK(body.cell().x == 4);
    hold(body, course, {.walk = -1}, 90);
    CHECK(body.cell().x == 3);
}

TEST_CASE("a hazard puts the explorer back on the last foothold", "[hollow]") {
    Delve delve = begin_delve(generate_floor(mine_at(1), 1));
    delve.floor.entities.clear();
    delve.gone.clear();
    delve.course = drawn_course({".....", "###^#"});
    delve.body = body_at({0, 0});
    for (int tick = 0; tick < 120 && delve.mishaps == 0; ++tick) advance(delve, {.walk = 1});
    CHECK(delve.mishaps == 1);
    CHECK(delve.body.cell() == Point{2, 0});
}

TEST_CASE("a gate is wall until its key is taken", "[hollow]") {
    Delve delve = begin_delve(generate_floor(mine_at(1), 1));
    const Point gate = first_from(delve.floor, tile2d::EntitySource::lock).cell;
    CHECK(delve.course.at(gate) == Move::wall);
    delve.body = body_at(first_from(delve.floor, tile2d::EntitySource::key).cell);
    advance(delve, {});
    CHECK(delve.course.at(gate) != Move::wall);
    CHECK(delve.satchel.at("Iron key") == 1);
}

TEST_CASE("a start behind gates comes with their keys, and one in rock moves to a standing place", "[hollow]") {
    const tile2d::Floor floor = generate_floor(mine_at(3), 1);
    CHECK(begin_delve(floor, floor.start).keys.empty());
    CHECK(begin_delve(floor, floor.exit).keys.size() == 2);
    const Delve in_rock = begin_delve(floor, Point{-50, -50});
    CHECK(tile2d::MoveMap(in_rock.course.cells, in_rock.course.moves).stands(in_rock.body.cell()));
}

TEST_CASE("a floor is drawn in its project's look", "[hollow]") {
    const Delve delve = begin_delve(generate_floor(mine_at(1), 1));
    const auto drawn_in = [&](const tile2d::Looks& looks) {
        tile2d::Framebuffer frame(frame_size);
        DelvePicture(delve, load_art(mine()), looks).draw(frame, delve, false);
        return frame;
    };
    const bool same = drawn_in(tile2d::Looks(mine())) == drawn_in(tile2d::Looks());
    CHECK(!same);
}

}  // namespace hollow::side
