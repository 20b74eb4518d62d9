#include "sim/expedition.hpp"

#include <rapidcheck.h>

#include <algorithm>
#include <catch2/catch.hpp>
#include <tile2d/content/project.hpp>
#include <tile2d/content/world_files.hpp>

#include "test_files.hpp"
#include "view/picture.hpp"

using namespace hollow;

namespace {

/// Rock from y = 0 down, and sky above.
Expedition on_a_plain(std::optional<Point> at = {}) {
    auto file = std::make_shared<tile2d::WorldFile>();
    file->parsed = true;
    file->value.tiles = {{"Rock"}};
    file->value.layers = {{.name = "ground", .fill = "Rock"}};
    return begin_expedition(Terrain(tile2d::WorldGenerator({file, {}}), 1), {}, at);
}

Expedition in_hollow(std::optional<Point> at) {
    const tile2d::Project project = tile2d::load_project(tile2d::test::source_path("projects/hollow"));
    REQUIRE(project.world);
    return begin_expedition(Terrain(tile2d::WorldGenerator(*project.world), 1), project.catalog.value, at);
}

void keep_on(Expedition& expedition, int ticks, const Orders& orders = {}) {
    for (int tick = 0; tick < ticks; ++tick) advance(expedition, orders);
}

constexpr Orders dig_down{.dig = Vec2{0, -1}};

}  // namespace

TEST_CASE("the explorer falls to the ground and walks along it, however far out", "[hollow]") {
    const int x = GENERATE(0, -1'000'000'000);
    Expedition expedition = on_a_plain(Point{x, 40});
    keep_on(expedition, 180);
    CHECK(expedition.explorer.position == Vec2{x + 0.5, 1});
    keep_on(expedition, 60, {.walk = -1});
    CHECK(expedition.explorer.position.x < x - 6);
    CHECK(expedition.explorer.grounded);
}

TEST_CASE("a held jump goes higher than a tap", "[hollow]") {
    const auto peak = [](int held) {
        Expedition expedition = on_a_plain();
        keep_on(expedition, 2);
        double highest = 0;
        for (int tick = 0; tick < 40; ++tick) {
            advance(expedition, {.jump = tick < held});
            highest = std::max(highest, expedition.explorer.position.y - 1);
        }
        return highest;
    };
    CHECK(peak(40) > 3);
    CHECK(peak(2) < 2);
}

TEST_CASE("a shaft can be dug and climbed out of", "[hollow]") {
    Expedition expedition = on_a_plain();
    keep_on(expedition, 8 * ticks_to_dig, dig_down);
    keep_on(expedition, 60);
    const int dug = expedition.satchel["Rock"];
    CHECK(dug >= 5);
    CHECK(expedition.explorer.position.y == 1 - dug);
    keep_on(expedition, 30, {.walk = 1});
    CHECK(expedition.explorer.position.x < 1);
    keep_on(expedition, 120, {.walk = 1, .jump = true});
    CHECK(expedition.explorer.position.x > 2);
}

TEST_CASE("digging ahead makes a tunnel that the explorer fits through", "[hollow]") {
    Expedition expedition = on_a_plain(Point{0, -50});
    CHECK(expedition.explorer.position == Vec2{0.5, -50});
    keep_on(expedition, 20 * ticks_to_dig, {.walk = 1, .dig = Vec2{1, 0}});
    CHECK(expedition.explorer.position.x > 6);
}

TEST_CASE("far chunks are let go, and come back with their digs", "[hollow]") {
    Expedition expedition = on_a_plain();
    keep_on(expedition, ticks_to_dig, dig_down);
    Terrain& terrain = expedition.terrain;
    for (int x = 0; x < 20 * tile2d::chunk_side; x += 16) {
        terrain.stream_around({x, 0});
        REQUIRE(terrain.chunks_held() <= 12);
    }
    const std::size_t held = terrain.chunks_held();
    CHECK_FALSE(terrain.solid({0, 0}));
    CHECK(terrain.solid({1, 0}));
    CHECK(terrain.chunks_held() == held + 1);
}

TEST_CASE("the rim of the world stops the explorer, and can be drawn", "[hollow]") {
    Expedition expedition = on_a_plain(Point{tile2d::world_limits::coordinate, 1});
    keep_on(expedition, 60, {.walk = 1, .dig = Vec2{1, 0}});
    CHECK(cell_of(expedition.explorer.position).x == Terrain::rim);

    tile2d::Framebuffer frame(screen_size);
    const Picture picture(expedition, {});
    picture.draw(frame, expedition);
    CHECK(frame[{100, 100}] != frame[{100, 300}]);
    CHECK(cell_of(picture.place_at({screen_size.width / 2, screen_size.height / 2})) ==
          cell_of(expedition.explorer.middle()));
}

TEST_CASE("loot is taken once and stays taken", "[hollow]") {
    Expedition survey = in_hollow({});
    std::optional<tile2d::WorldEntity> loot;
    for (int x = 0; x < 100 * tile2d::chunk_side && !loot; x += tile2d::chunk_side) {
        for (const tile2d::WorldEntity& entity : survey.terrain.chunk_at({x, -64}).entities) {
            const bool is_loot = survey.catalog.find(entity.id)->entity_class == tile2d::EntityClass::loot;
            if (is_loot && fits(survey.terrain, {entity.cell.x + 0.5, entity.cell.y + 0.0})) loot = entity;
        }
    }
    REQUIRE(loot);
    Expedition expedition = in_hollow(loot->cell);
    advance(expedition, {});
    CHECK(expedition.satchel[expedition.catalog.find(loot->id)->name] >= 1);
    expedition.terrain.stream_around({0, 10'000});
    CHECK(std::ranges::count(expedition.terrain.chunk_at(loot->cell).entities, *loot) == 0);
}

TEST_CASE("no orders put the explorer inside a solid cell", "[hollow]") {
    const Expedition start = in_hollow(Point{0, -60});
    REQUIRE(rc::check([&, expedition = std::make_shared<Expedition>(start)](std::uint32_t seed) {
        for (int tick = 0; tick < 120; ++tick) {
            const tile2d::Dice dice = tile2d::Dice(seed).with(tick / 20);
            const auto roll = [&](int key) { return static_cast<int>(dice.with(key).below(3)) - 1; };
            advance(*expedition, {roll(0), roll(1) > 0, Vec2{roll(2) * 1.0, roll(3) * 1.0}});
            RC_ASSERT(fits(expedition->terrain, expedition->explorer.position));
        }
    }));
}
