#include <tile2d/content/catalog.hpp>

#include "test_worlds.hpp"

namespace tile2d {
namespace {

std::string world_with_layer(const std::string& keys) {
    return "{\"format\": 1, \"tiles\": [{\"name\": \"Rock\"}],\n\"layers\": [{\"name\": \"A\", \"top\": 0, \"fill\": "
           "\"Rock\",\n" +
           keys + "}]}";
}

TEST_CASE("a world reads back as it was written, and an unchanged one keeps its bytes", "[world]") {
    const WorldFile file = *test::strata_files().world;
    CHECK(file.diagnostics.empty());
    CHECK(read_world("w", write_world(file.value)).value == file.value);
    CHECK(write_world(file.value, file.text) == file.text);
}

TEST_CASE("an edit to a world keeps unknown keys and changes only its own value", "[world]") {
    const std::string text = world_with_layer(R"("music": "drip", "veins": [{"tile": "Rock",   "chance": 0.50}])");
    World world = read_world("w", text).value;
    world.layers[0].veins[0].chance = Fixed{2500};
    CHECK(write_world(world, text) ==
          world_with_layer(R"("music": "drip", "veins": [{"tile": "Rock",   "chance": 0.25}])"));
}

TEST_CASE("spaces round a name change no shape", "[world]") {
    CHECK(read_world("w", world_with_layer(R"("caves": [{"name": " halls "}])")).value.layers[0].caves[0].name ==
          "halls");
}

TEST_CASE("lists of a world can grow, shrink and vanish in place", "[world]") {
    const WorldFile file = *test::strata_files().world;
    World world = file.value;
    world.sea.reset();
    world.layers[0].veins.clear();
    world.layers[0].patches[0].tile = "Copper";
    world.layers[0].patches[0].noise.size = {9, 9};
    world.layers[1].pillars[0].replace.clear();
    world.layers[1].blueprints.erase(world.layers[1].blueprints.begin());
    world.layers[2].cover.push_back({"Dirt", 3});
    world.layers[2].caves[0].margin = 4;
    world.tiles[6].solid = true;
    world.layers.insert(world.layers.begin() + 1, {.name = "New", .top = -30, .fill = "Rock"});
    CHECK(read_world("w", write_world(world, file.text)).value == world);
}

TEST_CASE("each fault of a world is reported once, on its line", "[world]") {
    const auto [keys, expected] = GENERATE(table<std::string, std::string>({
        {R"("floor": "Rokc")", "unknown tile type `Rokc`; did you mean `Rock`?"},
        {R"("pillars": [{"tile": "Rock", "replace": [{"tile": "Tin"}]}])", "unknown tile type `Tin`"},
        {R"("veins": [{"tile": "Rock", "spacing": 0}])", "8 to 4096"},
        {R"("veins": [{"tile": "Rock", "length": [9, 3]}])", "runs backwards"},
        {R"("veins": [{"spacing": 9}])", "tile"},
        {R"("caves": [{"size": [10, 1e30]}])", "size"},
        {R"("caves": [{"amount": 35}])", "amount"},
        {R"("caves": [{"octave": 3}])", "did you mean `octaves`?"},
        {R"("blueprints": [{"blueprint": "hut"}])", "unknown blueprint `hut`"},
        {R"("blueprints": [{"blueprint": "hut", "placement": "floor"}])", "`cave_floor`"},
        {R"("relief": 1}, {"name": "B", "top": 40, "fill": "Rock")", "must start below"},
    }));
    const WorldFiles files{std::make_shared<WorldFile>(read_world("world.json", world_with_layer(keys)))};
    const Diagnostics problems = check_world_files(files, {});
    CAPTURE(keys);
    REQUIRE(problems.size() == 1);
    CHECK_THAT(to_string(problems[0]), Catch::StartsWith("world.json:3:") && Catch::Contains(expected));
    CHECK(WorldGenerator(files).generate(1, {0, -9, 1, 1}).tiles[{0, 0}] <= 1);
}

TEST_CASE("tile types need names of their own that a blueprint can write", "[world]") {
    for (const char* name : {"", "Rock", "empty", " Tin", "Tin (old)"}) {
        World world = test::bare_rock();
        world.tiles.push_back({name});
        CHECK(count(check_world_files(test::world_files_of(world), {}), Severity::error) == 1);
    }
}

TEST_CASE("a world of a newer format is refused and never rewritten", "[world]") {
    const WorldFile file = read_world("world.json", R"({"format": 2, "layers": 7})");
    CHECK_FALSE(file.parsed);
    REQUIRE(file.diagnostics.size() == 1);
    CHECK(file.diagnostics[0].code == "newer-format");
}

TEST_CASE("a blueprint that no layer lists is warned of, and two of one name are an error", "[world]") {
    const std::string dot = "x=Keep\n---\nx\n";
    const Diagnostics problems =
        check_world_files(test::world_files_of(test::bare_rock(), {{"a/dot", dot}, {"b/dot", dot}}), {});
    REQUIRE(problems.size() == 2);
    CHECK_THAT(to_string(problems[0]),
               Catch::StartsWith("a/dot.blueprint:1:1: warning: blueprint `dot` is never placed"));
    CHECK(problems[1].code == "duplicate-blueprint");
}

}  // namespace
}  // namespace tile2d
