#include <catch2/catch.hpp>
#include <tile2d/core/random.hpp>
#include <tile2d/floor/generator.hpp>
#include <tile2d/render/pictures.hpp>
#include <tile2d/render/scene.hpp>

#include "test_files.hpp"
#include "test_images.hpp"

using namespace tile2d;
using namespace tile2d::test;

namespace {

/// An open map, seen whole at zoom 1.
struct Stage {
    explicit Stage(View view, Size size = {7, 7})
        : map{Grid<Tile>(size, Tile::floor), Grid<std::uint8_t>(size)},
          art(make_art({.view = view})),
          camera(view, {240, 160}) {
        camera.centre_on({size.width / 2.0, size.height / 2.0});
    }

    Framebuffer drawn() const {
        Framebuffer target;
        SceneRenderer().draw(target, map, scene, art, camera);
        return target;
    }

    void scatter_walls() {
        const Dice dice{static_cast<Seed>(any_int(0, 1'000'000))};
        for_each_cell(map.tiles.bounds(),
                      [&](Point cell) { map.tiles[cell] = dice.with(cell).below(3) == 0 ? Tile::floor : Tile::wall; });
        scene.walls = static_cast<WallStyle>(any_int(0, 2));
        scene.hide_rock = any_int(0, 1) == 0;
    }

    TileMap map;
    Art art;
    Camera camera;
    Scene scene;
};

}  // namespace

TEST_CASE("the picked cell is the drawn cell, pixel for pixel, at every whole zoom", "[render]") {
    Stage stage(GENERATE(View::isometric, View::top_down));
    stage.camera.zoom_by(GENERATE(0, 2, 3, 6), {101, 77});
    stage.camera.pan({-3, 5});
    const auto color_of = [](Point cell) {
        return Color{static_cast<std::uint8_t>(cell.x), static_cast<std::uint8_t>(cell.y), 200};
    };
    for_each_cell(stage.map.tiles.bounds(), [&](Point cell) { stage.scene.marks.push_back({cell, color_of(cell)}); });
    Framebuffer picked(stage.camera.viewport());
    for_each_cell(picked.bounds(), [&](Point pixel) {
        const Point cell = stage.camera.cell_at(pixel);
        picked[pixel] = stage.map.tiles.contains(cell) ? color_of(cell) : stage.scene.background;
    });
    CHECK(stage.drawn() == picked);
}

TEST_CASE("panning moves the picture and changes nothing in it", "[render]") {
    Stage stage(GENERATE(View::isometric, View::top_down), {24, 24});
    REQUIRE(rc::check([&] {
        stage.scatter_walls();
        stage.scene.see_through = {any_point(5, 18)};
        const Point by = any_point(0, 60);
        const Framebuffer before = stage.drawn();
        stage.camera.pan(by);
        const Framebuffer after = stage.drawn();
        stage.camera.pan(Point{} - by);
        RC_ASSERT(cropped(before, {0, 0, 180, 100}) == cropped(after, {by.x, by.y, 180, 100}));
    }));
}

TEST_CASE("leaving out hidden sides changes no pixel", "[render]") {
    Stage stage(View::isometric);
    Stage all_sides_drawn = stage;
    for (Tileset& tiles : all_sides_drawn.art.tilesets) tiles.wall_tops = tiles.walls;
    // One variant, so that a wall and its top alone look the same.
    for (Stage* each : {&stage, &all_sides_drawn}) {
        Tileset& tiles = each->art.tilesets.front();
        for (auto* variants : {&tiles.walls, &tiles.wall_tops, &tiles.low_walls}) variants->resize(1);
    }
    REQUIRE(rc::check([&] {
        stage.scatter_walls();
        all_sides_drawn.map = stage.map;
        all_sides_drawn.scene = stage.scene;
        RC_ASSERT(stage.drawn() == all_sides_drawn.drawn());
    }));
}

TEST_CASE("a figure is hidden by a whole wall before it, and not by one that is cut away", "[render]") {
    Stage stage(View::isometric);
    const Sprite post(Framebuffer({4, 12}, red), {2, 12});
    stage.scene.figures = {{.position = {3.5, 3.5}, .sprite = &post}};
    stage.map.tiles[{2, 2}] = Tile::wall;
    CHECK(count_of(stage.drawn(), red) == 48);
    stage.map.tiles[{4, 4}] = Tile::wall;
    CHECK(count_of(stage.drawn(), red) == 0);
    stage.scene.walls = GENERATE(WallStyle::cutaway, WallStyle::low);
    CHECK(count_of(stage.drawn(), red) == 48);
}

TEST_CASE("all of a see-through cell shows, whatever the walls round it", "[render]") {
    Stage stage(View::isometric);
    stage.scene.walls = GENERATE(WallStyle::whole, WallStyle::low);
    std::ranges::fill(stage.map.tiles.cells(), Tile::wall);
    stage.map.tiles[{3, 3}] = Tile::floor;
    const auto pixels_that_show = [&] {
        stage.scene.marks = {{{3, 3}, red}};
        const Framebuffer reddened = stage.drawn();
        stage.scene.marks = {{{3, 3}, blue}};
        const Framebuffer blued = stage.drawn();
        int count = 0;
        for_each_cell(blued.bounds(), [&](Point pixel) { count += reddened[pixel] != blued[pixel]; });
        return count;
    };
    CHECK(pixels_that_show() < 256);
    stage.scene.see_through = {{3, 3}};
    CHECK(pixels_that_show() == 256);
}

TEST_CASE("an unlit cell hides itself and what stands on it, and a dim one dims both", "[render]") {
    Stage stage(View::top_down);
    const Sprite dot(Framebuffer({2, 2}, red), {1, 2});
    Grid<std::uint8_t> light({7, 7});
    stage.scene = {.figures = {{.position = {3.5, 3.5}, .sprite = &dot}}, .light = &light};
    CHECK(count_of(stage.drawn(), stage.scene.background) == 240 * 160);
    light[{3, 3}] = 100;
    CHECK(count_of(stage.drawn(), stage.scene.background) == 240 * 160 - 256);
    CHECK(count_of(stage.drawn(), lit(red, 100)) == 4);
}

TEST_CASE("an entity without a sprite is drawn from its colour and radius", "[render]") {
    Stage stage(GENERATE(View::isometric, View::top_down));
    const auto pixels_at = [&](Fixed radius) {
        const Entity entity{.radius = radius, .color = green, .sprite = "absent"};
        stage.scene.figures = {figure_of(entity, stage.art.sprites, {3.5, 3.5})};
        return count_of(stage.drawn(), green);
    };
    CHECK(pixels_at(Fixed{0}) > 0);
    CHECK(pixels_at(Fixed{8000}) > 3 * pixels_at(Fixed{4000}));
    CHECK(pixels_at(Fixed::whole(1'000'000)) > 0);
}

TEST_CASE("each theme has its own colours, and an unknown one is drawn as the first", "[render]") {
    Stage stage(GENERATE(View::isometric, View::top_down));
    const Framebuffer first = stage.drawn();
    for (const int theme : {1, 2, 3, 200}) {
        std::ranges::fill(stage.map.themes.cells(), theme);
        CHECK((stage.drawn() == first) == (theme == 200));
    }
}

TEST_CASE("a zoom that is no whole number shows the map where it picks it", "[render]") {
    Stage stage(View::top_down, {30, 30});
    stage.camera.zoom_by(GENERATE(1, -1, -2), {120, 80});
    stage.camera.pan(Point{1, 1} * GENERATE(0, 1, 2));
    stage.scene.marks = {{{14, 16}, red}};
    const Framebuffer drawn = stage.drawn();
    CHECK(count_of(drawn, red) == 256 * stage.camera.zoom() * stage.camera.zoom());
    CHECK(count_of(drawn, Color{}) == 0);
    for_each_cell(drawn.bounds(), [&](Point pixel) {
        if (drawn[pixel] == red) CHECK(stage.camera.cell_at(pixel) == Point{14, 16});
    });
}

TEST_CASE("a floor picture marks the start, the exit and every entity in their cells", "[render]") {
    const Floor floor =
        generate_floor(*compile_floor_content(load_project(source_path("tests/data/crypt")), 1).value, 7);
    const int scale = GENERATE(1, 3, 4, 16);
    const Framebuffer picture = floor_picture(floor, default_themes(), scale);
    CHECK(picture.size() == Size{floor.size.width * scale, floor.size.height * scale});
    CHECK(picture[{0, 0}] == picture_background);

    Floor bare = floor;
    bare.entities.clear();
    bare.start = bare.exit = {-9, -9};
    const Framebuffer unmarked = floor_picture(bare, default_themes(), scale);
    std::vector<Point> marked{floor.start, floor.exit};
    for (const PlacedEntity& entity : floor.entities) marked.push_back(entity.cell);
    for (const Point cell : marked) {
        const Point middle = cell * scale + Point{scale / 2, scale / 2};
        CHECK(picture[middle] != unmarked[middle]);
    }
}

TEST_CASE("a room picture shows the likeliest entity and survives work in progress", "[render]") {
    const Catalog catalog{{{.id = "rare", .entity_class = EntityClass::monster, .color = red},
                           {.id = "common", .entity_class = EntityClass::monster, .color = green}}};
    Room room{.theme = 30, .tiles = Grid<Tile>({5, 5}, Tile::floor)};
    room.spawns = {{.cell = {1, 2}, .table = {{"rare", 1}, {"common", 5}}},
                   {.cell = {2, 2}},
                   {.cell = {3, 2}, .table = {{"unknown"}}},
                   {.cell = {90, -4}, .table = {{"rare"}}}};
    const Framebuffer picture = room_picture(room, catalog, default_themes(), 1);
    CHECK(picture[{1, 2}] == green);
    CHECK(count_of(picture, red) == 0);
    CHECK(room_picture({}, catalog, {}, 8).bounds().empty());
    CHECK(picture_scale({4096, 64}, 16) == 2);
}
