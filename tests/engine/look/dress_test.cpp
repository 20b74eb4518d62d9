#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <catch2/catch.hpp>
#include <set>
#include <tile2d/analysis/check.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/floor/generator.hpp>
#include <tile2d/world/generator.hpp>
#include <tuple>

#include "../floor/floor_projects.hpp"
#include "../flow/flow_projects.hpp"
#include "plain_matcher.hpp"

namespace tile2d::test {
namespace {

std::string random_rule(Numbers& numbers, int index) {
    constexpr std::array options{"flip=x",
                                 "flip=y",
                                 "flip=xy",
                                 "turn",
                                 "stop=0",
                                 "chance=0.4",
                                 "modulo=3,2 phase=1,0",
                                 "checker=horizontal",
                                 "noise=0.2",
                                 "offset=1,-2",
                                 "jitter=-1..2,0..1",
                                 "alpha=0.5",
                                 "edge=none",
                                 "edge=water",
                                 "pivot=1,0"};
    std::string text = fmt::format("rule r{}", index);
    std::set<std::string> keys;
    for (int option = numbers.between(0, 4); option > 0; --option) {
        const std::string chosen = options[numbers.between(0, options.size() - 1)];
        if (keys.insert(chosen.substr(0, 4)).second) text += ' ' + chosen;
    }
    const int width = 2 * numbers.between(0, 4) + 1;
    const int height = 2 * numbers.between(0, 4) + 1;
    for (int cell = 0; cell < width * height; ++cell) {
        constexpr std::array words{"#", "!#", ".", "!.", "wet", "!water", "walkable", "any"};
        text += fmt::format("{} {}", cell % width == 0 ? "\n|" : "",
                            numbers.between(0, width * height) < 3 ? words[numbers.between(0, words.size() - 1)] : "_");
    }
    return text + fmt::format("\ntiles {}:3 {}\n", index, numbers.one_in(3) ? "1,2x/_,4d" : "63");
}

using TileAt = std::tuple<std::string, int, int, int>;

std::set<TileAt> tiles_of(const Dressing& dressing, Point shift = {}) {
    std::set<TileAt> tiles;
    for (const ArtLayer& layer : dressing.layers) {
        for (const ArtTile& tile : layer.tiles)
            tiles.insert({layer.name, tile.cell.x + shift.x, tile.cell.y + shift.y, tile.tile});
    }
    return tiles;
}

constexpr const char* boulders =
    "layer rocks\nrule boulder reserve chance=0.6\n| #\ntiles 0,1/8,9\nrule pebble chance=0.5\n| !#\n| #\n| _\ntiles 2 "
    "3\n";

}  // namespace

TEST_CASE("Compiled rules give the tiles of a cell-by-cell matcher") {
    std::size_t tiles = 0;
    for (Seed trial = 0; trial < 40; ++trial) {
        Numbers numbers(trial);
        std::string layers = "layer a\n";
        for (int rule = 0; rule < 8; ++rule) layers += random_rule(numbers, rule);
        const Project project = project_with_look(trial == 0 ? forty_rules() : layers);
        INFO(layers);
        REQUIRE(project.looks->looks[0]->parsed);
        const Looks looks(project);
        const int width = trial % 4 == 0 ? 64 : numbers.between(1, 140);
        BareMap map = cave_map({width, numbers.between(1, 12)}, trial);
        map.origin = {-70, 5};
        Dressing dressing = dress(looks, map);
        const auto expected = match_plainly(project, project.looks->looks[0]->value, looks, map);
        for (std::size_t layer = 0; layer < expected.size(); ++layer) {
            for (ArtTile& tile : dressing.layers.at(layer).tiles) tile.rule = -1;
            REQUIRE((dressing.layers[layer].tiles == expected[layer]));
            tiles += expected[layer].size();
        }
    }
    CHECK(tiles > 10'000);
}

TEST_CASE("Reserving stamps never overlap, and a change to the map changes art only near it") {
    const Looks looks(project_with_look(boulders));
    BareMap map = cave_map({90, 40}, 3);
    const std::set<TileAt> before = tiles_of(dress(looks, map));
    std::set<std::pair<int, int>> cells;
    for (const auto& [layer, x, y, tile] : before) cells.insert({x, y});
    CHECK((cells.size() == before.size() && cells.size() > 500));
    for_each_cell({2, 2, 9, 9}, [&](Point cell) { map.kinds[cell] = map.kinds[cell] == 0 ? 1 : 0; });
    std::vector<TileAt> changed;
    std::ranges::set_symmetric_difference(before, tiles_of(dress(looks, map)), std::back_inserter(changed));
    CHECK((!changed.empty() && std::ranges::all_of(changed, [](const TileAt& tile) {
        return std::get<1>(tile) < 26 && std::get<2>(tile) < 26;
    })));
}

TEST_CASE("Editing one rule moves the rolls of no other") {
    const std::string moss = "rule moss chance=0.3\n| #\ntiles 4 5 6\n";
    const BareMap map = cave_map({40, 40}, 1);
    std::set<TileAt> after =
        tiles_of(dress(Looks(project_with_look("layer a\nrule weed chance=0.5\n| .\ntiles 9\n" + moss)), map));
    CHECK(std::erase_if(after, [](const TileAt& tile) { return std::get<3>(tile) == 9; }) > 0);
    CHECK(after == tiles_of(dress(Looks(project_with_look("layer a\n" + moss)), map)));
}

TEST_CASE("A room's art turns and flips with it, pixel for pixel") {
    const Project project = project_with_look(
        "layer a\n",
        {{"rooms/r.room", box_room(7, 5, "layer decor t\npaint decor 1 1 3 4x . 5d\npaint decor 2 3 6xy 7yd\n")}});
    const Looks looks(project);
    const auto picture = [&](Pose pose) {
        return art_picture(dress(looks, bare_map(project.rooms[0].value, TileKinds(), pose)));
    };
    const Framebuffer drawn = picture({});
    CHECK((drawn[{4, 4}] == Color{12, 0, 0} && drawn[{0, 0}].a == 0));
    for (int pose = 1; pose < 8; ++pose) CHECK((picture({pose % 4, pose >= 4}) == posed(drawn, {pose % 4, pose >= 4})));
}

TEST_CASE("What was painted on a door goes when the door stays shut, and the rules dress it") {
    const Project project =
        project_with_look("layer a yields_to=*\nrule wall\n| #\ntiles 0\n",
                          {{"rooms/r.room", box_room(6, 6, "start 1\nlayer decor t\npaint decor 2 0 9\n")}});
    const Floor floor = generate_floor(compile_floor_content(project, 1).value.value(), 1);
    const std::set<TileAt> tiles = tiles_of(dress(Looks(project), floor));
    for (const PlacedRoom& room : floor.rooms) {
        const Point door = room.area.origin() + Point{2, 0};
        CHECK(tiles.contains({"decor", door.x, door.y, 9}) == floor.open.test(door));
        CHECK(tiles.contains({"a", door.x, door.y, 0}) != floor.open.test(door));
    }
}

TEST_CASE("The world's art has no seams between chunks") {
    const Project project = project_with_look(
        boulders,
        {{"world.json",
          R"({"format": 1, "look": "stone", "tiles": [{"name": "Rock"}], "layers": [{"name": "stone", "top": 10, "fill": "Rock", "caves": [{"amount": 0.4, "size": 12}]}]})"}});
    const Looks looks(project);
    const WorldGenerator world(*project.world);
    std::set<TileAt> pieces;
    for_each_cell({0, 0, 2, 2}, [&](Point part) {
        pieces.merge(tiles_of(dress(looks, world, 7, {-20 + 20 * part.x, -20 * part.y, 20, 20}, {}), part * 20));
    });
    CHECK((pieces.size() > 300 && pieces == tiles_of(dress(looks, world, 7, {-20, -20, 40, 40}, {}))));
}

TEST_CASE("A missing image and a tile outside its atlas get a located error and a magenta check") {
    const auto [layers, code] = GENERATE(table<std::string, std::string>(
        {{"layer a\nrule r\ntiles 64\n", "unknown-tile"},
         {"tileset u image=gone.png\nlayer a tileset=u\nrule r\ntiles 0\n", "missing-image"}}));
    const Project project = project_with_look(layers);
    const Looks looks(project);
    const Diagnostics problems = check_art(project, looks);
    REQUIRE(problems.size() == 1);
    CHECK((problems[0].code == code && problems[0].location.line >= 3));
    CHECK(art_picture(dress(looks, cave_map({1, 1}, 1)))[{0, 0}] == Color{255, 0, 255});
}

}  // namespace tile2d::test
