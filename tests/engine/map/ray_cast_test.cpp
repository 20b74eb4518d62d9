#include <algorithm>
#include <catch2/catch.hpp>
#include <cstdlib>
#include <tile2d/map/ray_cast.hpp>

#include "drawn_map.hpp"

using namespace tile2d;

TEST_CASE("a ray stops on the face of the first wall", "[map]") {
    const TileMap map = test::drawn_map({"...#.#", "......"});
    const auto hit = cast_ray(walls_of(map), {0.5, 0.5}, {5.5, 0.5});
    REQUIRE(hit);
    CHECK(hit->cell == Point{3, 0});
    CHECK(hit->point == Vec2{3, 0.5});
    CHECK(hit->normal == Point{-1, 0});

    const auto from_below = cast_ray(walls_of(map), {3.25, 1.75}, {3.25, 0.5});
    REQUIRE(from_below);
    CHECK(from_below->normal == Point{0, 1});
    CHECK(line_of_sight(walls_of(map), {0.5, 0.5}, {2.99, 0.5}));
}

TEST_CASE("a ray that begins in a wall hits it at once", "[map]") {
    const TileMap map = test::drawn_map({"#."});
    const auto hit = cast_ray(walls_of(map), {0.5, 0.5}, {1.5, 0.5});
    REQUIRE(hit);
    CHECK(hit->point == Vec2{0.5, 0.5});
    CHECK(hit->normal == Point{});
}

TEST_CASE("no ray slips between walls that touch at a corner", "[map]") {
    const TileMap map = test::drawn_map({".#", "#."});
    CHECK_FALSE(line_of_sight(walls_of(map), {0.5, 0.5}, {1.5, 1.5}));
    CHECK_FALSE(line_of_sight(walls_of(map), {1.5, 1.5}, {0.5, 0.5}));
}

TEST_CASE("rays work at negative coordinates and with any test", "[map]") {
    const auto hit = cast_ray([](Point cell) { return cell.x == -4; }, {-0.5, -7.5}, {-8.5, -7.5});
    REQUIRE(hit);
    CHECK(hit->cell == Point{-4, -8});
    CHECK(hit->point.x == -3);
}

TEST_CASE("a ray visits a chain of cells that covers its segment", "[map]") {
    REQUIRE(rc::check([] {
        const Vec2 from = test::any_place();
        const Vec2 to = test::any_place();
        std::vector<Point> cells;
        const auto note = [&](Point cell) {
            cells.push_back(cell);
            return false;
        };
        RC_ASSERT(!cast_ray(note, from, to));
        RC_ASSERT(cells.front() == cell_of(from));
        RC_ASSERT(cells.back() == cell_of(to));
        for (std::size_t i = 1; i < cells.size(); ++i) {
            RC_ASSERT(std::abs(cells[i].x - cells[i - 1].x) + std::abs(cells[i].y - cells[i - 1].y) == 1);
        }
        for (int sample = 0; sample <= 256; ++sample) {
            const Vec2 place = from + (to - from) * (sample / 256.0);
            RC_ASSERT(std::any_of(cells.begin(), cells.end(), [&](Point cell) {
                const Vec2 offset = place - centre_of(cell);
                return std::abs(offset.x) <= 0.5 && std::abs(offset.y) <= 0.5;
            }));
        }
    }));
}
