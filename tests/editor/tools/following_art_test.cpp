#include "model/tools/following_art.hpp"

#include <catch2/catch.hpp>
#include <string>
#include <vector>

namespace tile2d::editor::test_tools {
namespace {

using Rows = std::vector<std::string>;

/// Each digit of `tiles` is the tile that is painted on its cell.
Drawing painted_room(const Rows& kinds, const Rows& tiles) {
    const Size size{static_cast<int>(kinds[0].size()), static_cast<int>(kinds.size())};
    Drawing drawing{.layers = {{Grid<Symbol>(size)}},
                    .art = {{.name = "all", .tilesets = {"stone"}, .cells = Grid<PaintedTile>(size)}},
                    .art_shows_kinds = true};
    for_each_cell(drawing.bounds(), [&](Point cell) {
        drawing.layers[0].cells[cell] = static_cast<unsigned char>(kinds[cell.y][cell.x]);
        drawing.art[0].cells[cell].tile = tiles[cell.y][cell.x] - '0';
    });
    return drawing;
}

}  // namespace

TEST_CASE("A painted cell takes the tiles of the likest cell of its kind", "[tools]") {
    const Drawing before = painted_room({"#######", "#.....#", "#.#...#", "#.....#", "#######"},
                                        {"1222221", "3000003", "3070003", "3000003", "1222221"});
    const auto tile_after_painting = [&](Point cell, Symbol kind) {
        Drawing after = before;
        after.layers[0].cells[cell] = kind;
        return with_following_art(before, after).art[0].cells[cell].tile;
    };
    CHECK(tile_after_painting({4, 2}, U'#') == 7);
    CHECK(tile_after_painting({2, 2}, U'.') == 0);
    CHECK(tile_after_painting({3, 0}, U'+') == 0);
    CHECK(tile_after_painting({4, 2}, U'~') == -1);
}

TEST_CASE("The tiles of a room that no rule dresses move with its outer wall", "[tools]") {
    const Drawing narrow = painted_room({"####", "+..#", "####"}, {"1234", "5678", "1234"});
    const Drawing wide = painted_room({"######", "+....#", "######"}, {"122234", "566678", "122234"});
    CHECK(resized(narrow, Side::west, 2) == wide);
    CHECK(resized(wide, Side::west, -2) == narrow);
}

}  // namespace tile2d::editor::test_tools
