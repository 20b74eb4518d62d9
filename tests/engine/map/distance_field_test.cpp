#include <array>
#include <catch2/catch.hpp>
#include <tile2d/map/distance_field.hpp>

#include "drawn_map.hpp"

using namespace tile2d;

TEST_CASE("a distance field counts the steps round walls to the nearest goal", "[map]") {
    const TileMap map = test::drawn_map({".#...#.", ".#.#.##", "...#..."});
    const std::array<Point, 3> goals{{{0, 0}, {6, 2}, {-1, 9}}};
    const DistanceField field(map.tiles.bounds(), walls_of(map), goals);
    CHECK(field.steps({0, 0}) == 0);
    CHECK(field.steps({2, 1}) == 5);
    CHECK(field.steps({3, 0}) == 5);
    CHECK_FALSE(field.steps({1, 0}));
    CHECK_FALSE(field.steps({6, 0}));
    CHECK_FALSE(field.steps({-1, 9}));
    CHECK_FALSE(field.next({0, 0}));
    CHECK_FALSE(field.next({6, 0}));
}

TEST_CASE("a flood starts from a solid goal and keeps to its area", "[map]") {
    const TileMap map = test::drawn_map({".#...."});
    const Point gate{1, 0};
    const DistanceField field({1, 0, 3, 1}, walls_of(map), {&gate, 1});
    CHECK(field.steps({3, 0}) == 2);
    CHECK_FALSE(field.steps({4, 0}));
    CHECK_FALSE(field.steps({0, 0}));
}

TEST_CASE("a walker goes diagonally in the open", "[map]") {
    const TileMap map = test::drawn_map({"...", "...", "..."});
    const Point goal{0, 0};
    CHECK(DistanceField(map.tiles.bounds(), walls_of(map), {&goal, 1}).next({2, 2}) == Point{1, 1});
}

TEST_CASE("following a field reaches the goal and cuts no corner", "[map]") {
    REQUIRE(rc::check([] {
        TileMap map = test::any_map();
        const Point goal = cell_of(test::any_place());
        map.tiles[goal] = Tile::floor;
        const DistanceField field(map.tiles.bounds(), walls_of(map), {&goal, 1});
        for_each_cell(map.tiles.bounds(), [&](Point cell) {
            if (!field.steps(cell)) return;
            while (const auto next = field.next(cell)) {
                RC_ASSERT(*field.steps(*next) < *field.steps(cell));
                RC_ASSERT(!map.solid(*next) && !map.solid({cell.x, next->y}) && !map.solid({next->x, cell.y}));
                cell = *next;
            }
            RC_ASSERT(cell == goal);
        });
    }));
}
