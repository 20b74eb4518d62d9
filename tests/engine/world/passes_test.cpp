#include <algorithm>
#include <cmath>
#include <set>

#include "test_worlds.hpp"

namespace tile2d {
namespace {

constexpr TileId rock_tile = 1;
constexpr TileId ore_tile = 2;
constexpr TileId rust_tile = 3;
constexpr Rect deep_square{-512, -1100, 1024, 1024};

double share_of(const WorldRegion& region, TileId tile) {
    return static_cast<double>(std::ranges::count(region.tiles.cells(), tile)) /
           static_cast<double>(region.tiles.cells().size());
}

WorldRegion region_of(const World& world, Rect area, const std::map<std::string, std::string>& blueprints = {}) {
    return WorldGenerator(test::world_files_of(world, blueprints)).generate(1, area);
}

/// How many cells of `area` pass `test`.
template <class Test>
int cells_where(Rect area, Test test) {
    int count = 0;
    for_each_cell(area, [&](Point cell) { count += test(cell) ? 1 : 0; });
    return count;
}

TEST_CASE("caves take the share of a layer that their amount says", "[world]") {
    World world = test::bare_rock();
    const FieldShape shape = GENERATE(FieldShape::blobs, FieldShape::bands);
    for (const int octaves : {1, 4}) {
        for (const double amount : {0.0, 0.05, 0.3, 0.7, 1.0}) {
            world.layers[0].caves = {{.shape = shape, .amount = Fixed::nearest(amount), .noise = {{14, 10}, octaves}}};
            CAPTURE(octaves, amount);
            const double margin = amount == 0 || amount == 1 ? 0 : octaves == 1 ? 0.035 : 0.02;
            CHECK(share_of(region_of(world, deep_square), empty_tile) == Approx(amount).margin(margin));
        }
    }
}

TEST_CASE("the surface stays within its relief, under its cover and under the sea", "[world]") {
    World world = test::bare_rock();
    world.sea = {"Rust", 3};
    world.layers[0].top = 5;
    world.layers[0].relief = 20;
    world.layers[0].cover = {{"Ore", 2}};
    const WorldGenerator generator(test::world_files_of(world));
    const WorldRegion region = generator.generate(1, {-2000, -30, 4000, 70});
    std::set<int> heights;
    CHECK(cells_where(region.area, [&](Point cell) {
              const int surface = region.edges[{cell.x + 2000, 0}];
              heights.insert(surface);
              const TileId above = cell.y <= 3 ? rust_tile : empty_tile;
              return region.at(cell) != (cell.y > surface ? above : cell.y > surface - 2 ? ore_tile : rock_tile);
          }) == 0);
    CHECK(*heights.begin() == -15);
    CHECK(*heights.rbegin() == 25);
    CHECK(generator.surface(1, -1234) == region.edges[{766, 0}]);
}

TEST_CASE("floors lie under every empty cell, and a flood never hangs over a cave", "[world]") {
    const WorldGenerator generator(test::strata_files());
    const World& world = generator.world();
    const WorldRegion region = generator.generate(1, {-1000, -220, 2000, 250}, {{true, false, false, false}});
    const Rect area{-1000, -219, 2000, 248};
    const auto under_air = [&](Point cell) { return region.at(cell + Point{0, 1}) == empty_tile; };
    const auto is = [&](Point cell, const char* name) { return region.at(cell) == world.find_tile(name); };
    CHECK(cells_where(area, [&](Point cell) { return region.layer_at(cell) == 1 && is(cell, "Grass"); }) > 1000);
    CHECK(cells_where(area, [&](Point cell) {
              return region.layer_at(cell) == 1 &&
                     is(cell, "Grass") != (under_air(cell) && world.solid(region.at(cell)));
          }) == 0);
    CHECK(cells_where(area, [&](Point cell) { return is(cell, "Water"); }) > 1000);
    CHECK(cells_where(area, [&](Point cell) { return is(cell, "Water") && is(cell - Point{0, 1}, "Empty"); }) == 0);
}

TEST_CASE("veins start at the rate of their chance and fill no cave", "[world]") {
    World world = test::bare_rock();
    world.layers[0].veins = {{"Ore", "Ore", 8, Fixed{3000}, {1, 1}, 1}};
    CHECK(share_of(region_of(world, deep_square), ore_tile) * 64 == Approx(0.3).margin(0.015));

    world.layers[0].caves = {{}};
    world.layers[0].veins[0] = {"Ore", "Ore", 8, Fixed::whole(1), {20, 40}, 3};
    const WorldRegion with = region_of(world, deep_square);
    world.layers[0].veins.clear();
    CHECK(share_of(with, ore_tile) > 0.3);
    CHECK(share_of(with, empty_tile) == share_of(region_of(world, deep_square), empty_tile));
}

TEST_CASE("pillars have gaps and replaced blocks at their rates, within their layer", "[world]") {
    World world = test::bare_rock();
    world.layers[0].pillars = {{"p", "Ore", 8, Fixed{5000}, 2, Fixed{2500}, 4, {{"Rust", Fixed{1000}}}}};
    world.layers.push_back({.name = "Below", .top = -256, .fill = "Rock"});
    const WorldRegion region = region_of(world, {-4096, -255, 8192, 256});
    const double blocks = share_of(region, ore_tile) + share_of(region, rust_tile);
    const int columns = cells_where({-4096, 0, 8192, 1}, [&](Point top) {
        return cells_where({top.x, -255, 1, 256}, [&](Point cell) { return region.at(cell) != rock_tile; }) > 0;
    });
    CHECK(columns / 2.0 / 1024 == Approx(0.5).margin(0.05));
    CHECK(blocks / (columns / 8192.0) == Approx(0.75).margin(0.01));
    CHECK(share_of(region, rust_tile) / blocks == Approx(0.1).margin(0.005));
    CHECK(share_of(region_of(world, {0, -300, 512, 45}), rock_tile) == 1);
    CHECK(share_of(region_of(world, {0, 1, 512, 45}), empty_tile) == 1);
}

TEST_CASE("buried blueprints appear at the rate of their chance", "[world]") {
    World world = test::bare_rock();
    world.layers[0].blueprints = {{"dot", "dot", Footing::buried, 16, Fixed{4000}}};
    const WorldRegion region = region_of(world, {0, -1023, 1024, 1024}, {{"dot", "x=Set(Ore)\n---\nxx\nxx\n"}});
    CHECK(static_cast<double>(region.structures.size()) / (64 * 64) == Approx(0.4).margin(0.025));
    CHECK(share_of(region, ore_tile) * 1024 * 1024 == 4.0 * static_cast<double>(region.structures.size()));
}

TEST_CASE("structures never overlap, and each has the footing that it asks for", "[world]") {
    const WorldGenerator generator(test::strata_files());
    const Seed seed = GENERATE(1U, 2U, 3U);
    const WorldRegion region = generator.generate(seed, {-500, -500, 1000, 560});
    const WorldRegion bare = generator.generate(seed, {-520, -520, 1040, 600}, {{true, false, false, false}});
    const auto solid = [&](Point cell) { return generator.world().solid(bare.at(cell)); };
    Grid<std::uint8_t> taken(bare.area.size());
    std::map<std::string, int> counts;
    int overlaps = 0;
    for (const Structure& structure : region.structures) {
        const Rect area = structure.area;
        ++counts[structure.blueprint];
        overlaps += cells_where(area, [&](Point cell) { return taken[bare.index_of(cell)]++ != 0; });
        bool footed = cells_where(area, solid) >= 60;
        if (structure.blueprint == "post") footed = solid({area.x + 1, area.y - 1}) && !solid({area.x + 1, area.y});
        if (structure.blueprint == "root")
            footed = cells_where({area.x, area.bottom(), 2, 1}, solid) == 2 && cells_where(area, solid) <= 1;
        if (structure.blueprint == "hut")
            footed = cells_where({area.x, area.y - 1, 5, 1}, solid) == 5 && !solid({area.x + 2, area.y + 1});
        if (!footed) FAIL(structure.blueprint << " at " << area.x << "," << area.y);
    }
    CHECK(overlaps == 0);
    for (const char* name : {"vault", "post", "root", "hut"}) CHECK(counts[name] > 20);
}

TEST_CASE("an edit to one feature moves no other", "[world]") {
    WorldFiles files = test::strata_files();
    const Rect area{-300, -400, 600, 440};
    const WorldRegion before = WorldGenerator(files).generate(1, area);
    World world = files.world->value;
    world.tiles.push_back({"Gold"});
    auto& veins = world.layers[2].veins;
    veins.insert(veins.begin(), {"Gold", "Gold"});
    std::ranges::reverse(world.layers[2].blueprints);
    std::ranges::reverse(world.layers[1].caves);
    std::ranges::reverse(files.blueprints);
    files.world = test::world_files_of(world).world;
    const WorldRegion after = WorldGenerator(files).generate(1, area);
    const auto gold = [&](Point cell) { return after.at(cell) == world.find_tile("Gold"); };
    CHECK(cells_where(area, gold) > 100);
    CHECK(cells_where(area, [&](Point cell) { return !gold(cell) && after.at(cell) != before.at(cell); }) == 0);
    CHECK(after.structures == before.structures);
    CHECK(after.entities == before.entities);
}

TEST_CASE("switching a pass off leaves the others where they were", "[world]") {
    const WorldGenerator generator(test::strata_files());
    const Rect area{0, -300, 300, 320};
    const WorldRegion all = generator.generate(1, area);
    CHECK(generator.generate(1, area, {{false, false, false, true}}).structures == all.structures);
    CHECK(share_of(generator.generate(1, area, {{false, false, false, false}}), empty_tile) == 1);
    const TileId copper = *generator.world().find_tile("Copper");
    const WorldRegion veins = generator.generate(1, area, {{false, true, false, false}});
    CHECK(share_of(veins, copper) > 0);
    CHECK(cells_where(area, [&](Point cell) {
              return all.at(cell) == copper && !all.structure_at(cell) && veins.at(cell) != copper;
          }) == 0);
}

TEST_CASE("the nearest instances are those that a look at everything finds", "[world]") {
    const WorldGenerator generator(test::strata_files());
    const Point from = GENERATE(Point{0, 0}, Point{1'000'000'000, -700}, Point{-77, 150});
    const WorldRegion all = generator.generate(5, {from.x - 500, from.y - 600, 1000, 1000});
    const auto distance = [from](const Structure& s) {
        return std::hypot(s.area.x + s.area.width / 2 - from.x, s.area.y + s.area.height / 2 - from.y);
    };
    for (const char* name : {"vault", "hut", "root"}) {
        std::vector<double> expected;
        for (const Structure& structure : all.structures) {
            if (structure.blueprint == name) expected.push_back(distance(structure));
        }
        std::ranges::sort(expected);
        expected.resize(4);
        std::vector<double> found;
        for (const Structure& structure : generator.nearest(5, name, from, 4)) found.push_back(distance(structure));
        CHECK(found == expected);
    }
    CHECK(generator.nearest(5, "nothing", from).empty());
}

TEST_CASE("a blueprint that finds no place is warned of, with the reason", "[world]") {
    CHECK(check_placements(test::strata_files()).empty());
    World world = test::bare_rock();
    world.layers[0].blueprints = {
        {"a", "dot", Footing::buried}, {"b", "dot", Footing::cave_floor, 8}, {"c", "dot", Footing::buried, 8, Fixed{}}};
    const Diagnostics warnings = check_placements(test::world_files_of(world, {{"dot", "x=Clear\n---\nx\n"}}));
    REQUIRE(warnings.size() == 2);
    CHECK(warnings[0].severity == Severity::warning);
    CHECK_THAT(warnings[0].message, Catch::Contains("`dot` is never placed") && Catch::Contains("no cave"));
    CHECK_THAT(warnings[1].message, Catch::Contains("`chance` is 0"));
    CHECK(warnings[0].location.line < warnings[1].location.line);
}

}  // namespace
}  // namespace tile2d
