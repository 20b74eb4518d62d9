#include <catch2/catch.hpp>
#include <tile2d/map/circle.hpp>
#include <tile2d/map/distance_field.hpp>

#include "drawn_map.hpp"

using namespace tile2d;

TEST_CASE("a circle overlaps a wall by its distance, not by its bounding box", "[map]") {
    const TileMap map = test::drawn_map({"...", "...", "..#"});
    CHECK_FALSE(overlaps(walls_of(map), {{1.7, 1.7}, 0.4}));
    CHECK(overlaps(walls_of(map), {{1.75, 1.75}, 0.4}));
    CHECK_FALSE(overlaps(walls_of(map), {{1.5, 2.5}, 0.5}));
    CHECK(overlaps(walls_of(map), {{0.25, 0.5}, 0.3}));
}

TEST_CASE("a circle slides along the wall that stops it", "[map]") {
    const TileMap map = test::drawn_map({"......", "......"});
    const Vec2 end = slide(walls_of(map), {{0.5, 0.5}, 0.3}, {4, -2});
    CHECK(end.x == Approx(4.5));
    CHECK(end.y == Approx(0.3).margin(0.001));
}

TEST_CASE("a circle rounds a corner into a doorway, unless it is too wide", "[map]") {
    const TileMap map = test::drawn_map({"...", "...", "#.#", "..."});
    CHECK(slide(walls_of(map), {{1.1, 1}, 0.35}, {0, 3}).y > 3);
    CHECK(slide(walls_of(map), {{1.5, 1}, 0.6}, {0, 3}).y < 2);
}

TEST_CASE("no motion takes a circle into a wall or through one", "[map]") {
    REQUIRE(rc::check([] {
        TileMap map = test::any_map();
        const Point start = cell_of(test::any_place());
        map.tiles[start] = Tile::floor;
        const SolidTest solid = walls_of(map);
        const DistanceField connected(map.tiles.bounds(), solid, {&start, 1});
        Circle circle{centre_of(start), test::any_int(1, 11) / 20.0};
        for (int move = 0; move < 20; ++move) {
            circle.centre = slide(solid, circle, test::any_place() - Vec2{5, 5});
            RC_ASSERT(!overlaps(solid, circle));
            RC_ASSERT(connected.steps(cell_of(circle.centre)).has_value());
        }
    }));
}
