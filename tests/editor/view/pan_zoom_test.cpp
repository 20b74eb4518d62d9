#include "model/view/pan_zoom.hpp"

#include <array>
#include <catch2/catch.hpp>

namespace tile2d::editor {
namespace {

constexpr std::array<double, 4> test_zooms{0.5, 1, 2, 4};

PanZoom sized_view() {
    PanZoom view(test_zooms, 1);
    view.resize({200, 100});
    return view;
}

TEST_CASE("a view zooms about a place, and stops at its last step", "[view]") {
    PanZoom view = sized_view();
    view.centre_on({-300, -40});
    const Vec2 pointer{30, 70};
    const Vec2 under = view.to_content(pointer);
    for (const auto& [steps, zoom] : {std::pair{1, 2.0}, {9, 4.0}, {-9, 0.5}}) {
        view.zoom_by(steps, pointer);
        CHECK(view.zoom() == zoom);
        CHECK(view.to_screen(under) == pointer);
    }
}

TEST_CASE("from a fitted zoom between two steps, each neighbour is one step away", "[view]") {
    const auto [from, steps, to] =
        GENERATE(table<double, int, double>({{1.3, 1, 2}, {1.3, -1, 1}, {0.2, 1, 0.5}, {0.2, -1, 0.2}, {9, 1, 9}}));
    PanZoom view = sized_view();
    view.fit({}, from);
    view.zoom_by(steps);
    CHECK(view.zoom() == to);
}

TEST_CASE("a view is fitted until it is moved, and keeps its middle when resized", "[view]") {
    PanZoom view = sized_view();
    CHECK(view.zoom_to_fit({40, 25}) == 4);
    CHECK(view.zoom_to_fit({40, 25}, 1) == 2);
    CHECK(view.zoom_to_fit({4000, 25}) == 0.5);
    view.fit({20, 10}, 2);
    view.resize({301, 77});
    view.pan({});
    CHECK(view.fitted());
    CHECK(view.centre() == Vec2{20, 10});
    view.confine({{0, 0}, {40, 25}});
    view.pan({1000, -6});
    CHECK_FALSE(view.fitted());
    CHECK(view.centre() == Vec2{0, 13});
}

TEST_CASE("fractions of a turn of the wheel add up to steps", "[view]") {
    WheelSteps wheel;
    CHECK(wheel.add(0.75F) == 0);
    CHECK(wheel.add(0.5F) == 1);
    CHECK(wheel.add(-2.25F) == -2);
}

}  // namespace
}  // namespace tile2d::editor
