#include <catch2/catch.hpp>
#include <tile2d/render/camera.hpp>

#include "test_images.hpp"

using namespace tile2d;
using namespace tile2d::test;

TEST_CASE("a projection and its inverse agree, at negative places too", "[render]") {
    const Projection projection(GENERATE(View::isometric, View::top_down));
    REQUIRE(rc::check([&] {
        const Point pixel = any_point(-5000, 5000);
        const Vec2 middle{pixel.x + 0.5, pixel.y + 0.5};
        const Point cell = projection.cell_at(pixel);
        RC_ASSERT(projection.to_pixels(projection.to_position(middle)) == middle);
        RC_ASSERT(cell_of(projection.to_position(middle)) == cell);
        RC_ASSERT(projection.bounds({cell.x, cell.y, 1, 1}).contains(pixel));
        RC_ASSERT(
            projection.cells_under({pixel.x - any_int(0, 99), pixel.y - any_int(0, 99), 100, 100}).contains(cell));
    }));
}

TEST_CASE("cells_behind() names exactly the cells that a whole wall covers", "[render]") {
    const Projection projection(GENERATE(View::isometric, View::top_down));
    std::vector<Point> covered;
    for_each_cell({0, -64, 32, 96}, [&](Point pixel) {
        const Point cell = projection.cell_at(projection.bounds({0, 0, 1, 1}).origin() + pixel);
        const auto texel = projection.texel_at(pixel, projection.wall_height());
        // The outermost columns stand between two floor tiles and only graze them.
        const bool grazes = pixel.x == 0 || pixel.x == 31;
        if (texel && !grazes && cell != Point{} && std::ranges::count(covered, cell) == 0) covered.push_back(cell);
    });
    CHECK(std::ranges::is_permutation(covered, projection.cells_behind()));
}

TEST_CASE("a fitted room is centred at the greatest zoom that shows all of it", "[render]") {
    Camera camera(View::top_down, {700, 500});
    camera.fit({0, 0, 10, 10}, 10);
    CHECK(camera.zoom() == 3);
    CHECK(camera.corners({0, 0, 10, 10}) == std::array<Point, 4>{{{110, 10}, {590, 10}, {590, 490}, {110, 490}}});
    camera.fit({0, 0, 10, 10}, 11);
    CHECK(camera.zoom() == 2);

    Camera small(View::isometric, {600, 400});
    small.fit({0, 0, 62, 62});
    for (const Point corner : small.corners({0, 0, 62, 62})) CHECK(Rect{0, 0, 600, 400}.contains(corner));
}

TEST_CASE("zooming keeps the place under the pointer and stops at its limits", "[render]") {
    const View view = GENERATE(View::isometric, View::top_down);
    REQUIRE(rc::check([&] {
        Camera camera(view, {640, 480});
        camera.pan(any_point(-500, 500));
        const Point pointer = any_point(0, 479);
        const Vec2 before = camera.to_position(pointer);
        camera.zoom_by(any_int(-20, 20), pointer);
        RC_ASSERT(distance(camera.to_position(pointer), before) < 0.1 / std::min(camera.zoom(), 1.0));
        RC_ASSERT(camera.zoom() >= 0.25 && camera.zoom() <= 16);
    }));
}

TEST_CASE("resizing a viewport keeps what is in its middle", "[render]") {
    Camera camera(View::isometric, {640, 480});
    camera.centre_on({12.5, 3.25});
    camera.resize({301, 900});
    CHECK(camera.to_screen({12.5, 3.25}) == Point{150, 450});
}
