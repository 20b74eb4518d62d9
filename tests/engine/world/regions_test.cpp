#include <rapidcheck.h>

#include <algorithm>
#include <future>
#include <nlohmann/json.hpp>
#include <tile2d/export/world_json.hpp>
#include <tile2d/world/picture.hpp>
#include <tile2d/world/stamp.hpp>

#include "test_worlds.hpp"

namespace tile2d {
namespace {

int some_int(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }

WorldRegion cut_out(const WorldRegion& whole, Rect area) {
    WorldRegion part = filled_region(whole.seed, area);
    for_each_cell(area, [&](Point cell) { part.at(cell) = whole.at(cell); });
    for (const WorldEntity& entity : whole.entities) {
        if (area.contains(entity.cell)) part.entities.push_back(entity);
    }
    for (const Structure& structure : whole.structures) {
        if (!intersection(structure.area, area).empty()) part.structures.push_back(structure);
    }
    part.edges = Grid<int>({area.width, whole.edges.height()});
    for_each_cell(part.edges.bounds(), [&](Point at) {
        part.edges[at] = whole.edges[{at.x + area.x - whole.area.x, at.y}];
    });
    return part;
}

TEST_CASE("any region, in any order on any threads, equals the same cells of a larger one", "[world]") {
    const WorldGenerator generator(test::strata_files());
    CHECK(rc::check([&] {
        constexpr int last = world_limits::coordinate - 700;
        const Point base{*rc::gen::element(0, -1'000'000'000, 1'000'000'000, last, -last),
                         *rc::gen::element(0, 0, 0, -1'000'000'000, -last)};
        const Size size = *rc::gen::element(Size{600, 90}, Size{70, 600}, Size{160, 160});
        const Rect area{base.x + some_int(-600, 100), base.y + some_int(-300, 40) - size.height / 2, size.width,
                        size.height};
        const Seed seed = *rc::gen::arbitrary<Seed>();
        const WorldRegion whole = generator.generate(seed, area, {.threads = some_int(1, 8)});

        std::vector<std::future<WorldRegion>> parts;
        for (int count = some_int(1, 8); count > 0; --count) {
            const Point from{some_int(0, size.width - 1), some_int(0, size.height - 1)};
            const Rect part{area.x + from.x, area.y + from.y, some_int(1, size.width - from.x),
                            some_int(1, size.height - from.y)};
            parts.push_back(std::async(std::launch::async, [&, part] { return generator.generate(seed, part); }));
        }
        for (auto& future : parts) {
            const WorldRegion part = future.get();
            RC_ASSERT(part == cut_out(whole, part.area));
        }
    }));
}

TEST_CASE("a seed gives the pinned world on every instruction set and thread count", "[world]") {
    const WorldGenerator generator(test::strata_files());
    const auto hash = [&](Seed seed, Rect area, int threads) {
        const std::string line =
            world_json(generator.generate(seed, area, {.threads = threads}), generator.world(), nullptr);
        REQUIRE(line.ends_with("}\n"));
        return hash_text(line.substr(0, line.size() - 1));
    };
    test::on_each_simd_target([&] {
        for (const int threads : {1, 3, 8}) {
            CHECK(hash(7, {-600, -320, 1200, 360}, threads) == 0x69c1cd5b91486869U);
            CHECK(hash(4294967295, {999'999'900, -1'000'000'100, 200, 600}, threads) == 0x41dafe78feb0506dU);
        }
    });
}

TEST_CASE("a blueprint over four chunks is whole, and its SpawnOnce fires once", "[world]") {
    const WorldFiles files = test::strata_files();
    const WorldGenerator generator(files);
    const Stamp stamp("vault", files.find_blueprint("vault")->value, generator.world());
    int straddling = 0;
    for (const Structure& vault : generator.generate(3, {0, -2300, 2048, 2048}).structures) {
        const Point low = chunk_of(vault.area.origin());
        const Point high = chunk_of({vault.area.right() - 1, vault.area.bottom() - 1});
        if (vault.blueprint != "vault" || low.x == high.x || low.y == high.y) continue;
        ++straddling;
        WorldRegion alone = filled_region(3, vault.area);
        stamp.apply(vault.area.origin(), alone);
        std::vector<WorldEntity> crates;
        for (const Point chunk : {high, low, Point{low.x, high.y}, Point{high.x, low.y}}) {
            const Rect area = intersection(chunk_area(chunk), vault.area);
            const WorldRegion part = cut_out(generator.generate(3, chunk_area(chunk)), area);
            CHECK(part.tiles == cut_out(alone, area).tiles);
            CHECK(part.structures == std::vector{vault});
            crates.insert(crates.end(), part.entities.begin(), part.entities.end());
        }
        CHECK(crates.size() == 1);
        CHECK(crates == alone.entities);
    }
    CHECK(straddling >= 2);
}

TEST_CASE("JSON written band by band equals that of the whole region", "[world]") {
    const WorldGenerator generator(test::strata_files());
    const Rect area{-2100, -600, 4200, 620};
    std::string text;
    WorldJsonWriter writer([&](std::string_view part) { text += part; }, 2, area, generator.world(), nullptr);
    int bands = 0;
    generator.generate_bands(2, area, {}, [&](const WorldRegion& band) {
        writer.add(band);
        ++bands;
    });
    writer.finish();
    CHECK(bands >= 3);
    CHECK((text == world_json(generator.generate(2, area), generator.world(), nullptr)));
}

TEST_CASE("world JSON lists rows from the top and quotes names", "[world]") {
    const World world{.tiles = {{"Wet \"Rock\""}}};
    WorldRegion region = filled_region(7, {-1, -64, 2, 2}, 1);
    region.at({-1, -63}) = empty_tile;
    region.entities = {{"crate", {0, -63}}};
    region.structures = {{"a\\b", {0, -65, 9, 12}}};
    CHECK(nlohmann::json::parse(world_json(region, world, nullptr)) == nlohmann::json::parse(R"({
        "format": 1, "seed": 7, "x": -1, "y": -64, "width": 2, "height": 2,
        "legend": ["Empty", "Wet \"Rock\""], "tiles": [[0, 1], [1, 1]], "entities": [{"id": "crate", "x": 0, "y": -63}],
        "structures": [{"blueprint": "a\\b", "x": 0, "y": -65, "width": 9, "height": 12}]})"));
}

TEST_CASE("a region past the limits is refused", "[world]") {
    const WorldGenerator generator(test::strata_files());
    for (const Rect area : {Rect{0, 0, 0, 5}, Rect{0, 0, 8193, 1}, Rect{2'000'000'000, 0, 2, 1},
                            Rect{0, -2'000'000'001, 1, 1}, Rect{INT32_MAX, INT32_MAX, 8, 8}}) {
        CHECK_THROWS_AS(generator.generate(1, area), std::invalid_argument);
    }
    CHECK(generator.generate(1, {2'000'000'000, 2'000'000'000, 1, 1}).tiles[{0, 0}] == empty_tile);
}

TEST_CASE("a world at the ends of every range still generates alike in parts", "[world]") {
    namespace most = world_limits;
    World world = test::bare_rock();
    const bool low = GENERATE(true, false);
    const auto end = [low](Interval range) { return low ? range.min : range.max; };
    const NoiseShape noise{{end(most::noise_size), end(most::noise_size)}, 6, Fixed::whole(1)};
    world.layers[0] = {
        .name = "Ground",
        .top = end(most::height),
        .relief = most::relief.max,
        .edge = noise,
        .fill = "Rock",
        .cover = std::vector<Cover>(most::features, {"Ore", most::cover_depth.max}),
        .patches = {{"a", "Rust", FieldShape::bands, Fixed::whole(1), noise, 1},
                    {"b", "Rock", FieldShape::blobs, Fixed::whole(1), noise, 256}},
        .caves = {{"c", "Empty", FieldShape::blobs, Fixed{4000}, noise, end(most::margin)}},
        .veins = {{"v", "Ore", end(most::spacing), Fixed::whole(1), {128, 128}, 4}},
        .pillars = {{"p", "Rust", end(most::spacing), Fixed::whole(1), end(most::pillar_width), Fixed{5000},
                     end(most::gap_height)}},
        .blueprints = {{"b", "bar", Footing::cave_floor, end(most::spacing), Fixed::whole(1), end(most::sink)},
                       {"s", "bar", Footing::surface, end(most::spacing), Fixed::whole(1), end(most::sink)}}};
    const WorldGenerator generator(
        test::world_files_of(world, {{"bar", "x=Set(Ore)\n---\n" + std::string(1024, 'x')}}));
    for (const Point at : {Point{0, end(most::height) - 100}, Point{-most::coordinate, -most::coordinate}}) {
        const Rect part{at.x + 3, at.y + 5, 70, 9};
        CHECK(generator.generate(1, part) == cut_out(generator.generate(1, {at.x, at.y, 130, 130}), part));
        for (const Structure& found : generator.nearest(1, "bar", at)) CHECK_FALSE(region_fault(found.area));
    }
}

TEST_CASE("a picture shows tile colours, the sky, each layer's background and entities", "[world]") {
    World world = test::bare_rock();
    world.tiles[0].color = {10, 20, 30};
    world.layers[0].background = {1, 2, 3};
    WorldRegion region = WorldGenerator(test::world_files_of(world)).generate(1, {0, -2, 3, 200});
    region.at({1, -2}) = empty_tile;
    region.entities = {{"lamp", {2, -2}}};
    const Catalog catalog{{{.id = "lamp", .color = {250, 240, 0}}}};
    const Framebuffer image = WorldPainter(world, catalog, {}, 1).picture(region);
    CHECK(image[{0, 199}] == Color{10, 20, 30});
    CHECK(image[{1, 199}] == Color{1, 2, 3});
    CHECK(image[{2, 199}] == Color{250, 240, 0});
    CHECK(image[{0, 0}] == world.sky);

    world.tiles[0].sprite = "rock";
    const Color green{0, 200, 0};
    const SpriteSheet sheet{{{Sprite(Framebuffer({16, 16}, green), {8, 16}), {16, 16}}}};
    const SpriteLibrary sprites{{{"rock", std::make_shared<SpriteSheet>(sheet)}}};
    CHECK(WorldPainter(world, catalog, sprites, 8).picture(region)[{3, 198 * 8 + 3}] == green);
}

}  // namespace
}  // namespace tile2d
