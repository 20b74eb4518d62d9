#include <catch2/catch.hpp>
#include <set>
#include <tile2d/look/dress.hpp>
#include <tile2d/render/png.hpp>

#include "../tools/format2_studio.hpp"
#include "model/look/coverage.hpp"
#include "model/look/look_edits.hpp"
#include "model/look/rule_templates.hpp"
#include "model/workspace/typed_documents.hpp"

namespace tile2d::editor::test_tools {
namespace {

/// With a tileset of 12 by 4 tiles of 8 pixels, from outside the project.
struct ArtStudio : Format2Studio {
    ArtStudio() {
        elsewhere.write("My Tiles.png", write_png(Framebuffer({96, 32}, {90, 90, 90})));
        REQUIRE(add_tileset(workspace, elsewhere.path() / "My Tiles.png", {.name = "tiles", .tile_size = {8, 8}}));
    }

    void use(RuleTemplate shape, const std::string& what) {
        Look look = edited_file<Look>(workspace, workspace.selection().look)->value;
        add_template(look, {shape, what, look.tilesets.front(), 12, {0, 0}});
        REQUIRE(set_document(workspace, workspace.selection().look, look, "Template"));
        REQUIRE(workspace.diagnostics(workspace.selection().look).empty());
    }

    /// The tiles on a water cell whose neighbours are water where `mask` says: bit 0 is north, then clockwise.
    std::vector<int> tiles_for(unsigned mask) const {
        constexpr std::array<Point, 8> ring{{{2, 1}, {3, 1}, {3, 2}, {3, 3}, {2, 3}, {1, 3}, {1, 2}, {1, 1}}};
        BareMap map{Grid<KindIndex>({5, 5}, 1), Grid<std::uint8_t>({5, 5}, 0)};
        map.kinds[{2, 2}] = TileKinds::built_in;
        for (unsigned bit = 0; bit < 8; ++bit)
            map.kinds[ring.at(bit)] = (mask >> bit & 1U) != 0 ? TileKinds::built_in : 1;
        std::vector<int> tiles;
        for (const Dressing dressing = dress(*workspace.looks(), map);
             const ArtTile& tile : dressing.layers.at(0).tiles) {
            if (tile.cell == Point{2, 2}) tiles.push_back(tile.tile);
        }
        std::ranges::sort(tiles);
        return tiles;
    }

    tile2d::test::TemporaryFolder elsewhere;
};

struct Expected {
    RuleTemplate shape;
    std::size_t distinct;
    /// For a lone cell, one in the middle of a lake, and one at a lake's top left corner.
    std::vector<int> lone, middle, corner;
};

}  // namespace

TEST_CASE_METHOD(ArtStudio, "The first tileset makes a look for every theme, as one step", "[art]") {
    CHECK(edited_file<Look>(workspace, "looks/tiles.look")->value.tilesets.at(0).image == "My_Tiles.png");
    CHECK((workspace.manifest().value.themes.back().look == "tiles" &&
           workspace.manifest().value.tile_size == Size{8, 8}));
    CHECK(workspace.looks()->tilesets().front()->count() == 48);
    REQUIRE(workspace.undo("project.json"));
    CHECK((workspace.paths(DocumentKind::look).empty() && workspace.looks()->empty()));
}

TEST_CASE_METHOD(ArtStudio, "Each template dresses all 256 neighbourhoods, with every one of its tiles", "[art]") {
    const Expected expected =
        GENERATE(Expected{RuleTemplate::box, 9, {0}, {13}, {0}}, Expected{RuleTemplate::edges, 16, {36}, {14}, {1}},
                 Expected{RuleTemplate::corners, 16, {36}, {14}, {37}},
                 Expected{RuleTemplate::dual, 8, {37}, {14}, {37}}, Expected{RuleTemplate::blob, 47, {36}, {33}, {8}},
                 Expected{RuleTemplate::quarters, 47, {48, 51, 120, 123}, {73, 74, 97, 98}, {48, 49, 72, 73}});
    INFO(rule_templates()[static_cast<int>(expected.shape)].title);
    use(expected.shape, "water");
    std::set<std::vector<int>> seen;
    for (unsigned mask = 0; mask < 256; ++mask) {
        const std::vector<int> tiles = tiles_for(mask);
        REQUIRE(tiles.size() == expected.lone.size());
        seen.insert(tiles);
    }
    CHECK(seen.size() == expected.distinct);
    CHECK(tiles_for(0) == expected.lone);
    CHECK(tiles_for(255) == expected.middle);
    CHECK(tiles_for(4 + 8 + 16) == expected.corner);
}

TEST_CASE_METHOD(ArtStudio, "The report of bare cells shrinks as rules cover them", "[art]") {
    const auto bare_kinds = [&] {
        std::set<std::string> kinds;
        for (const BareSpot& spot : bare_spots(workspace.project(), *workspace.looks(), 1, [] { return false; }))
            kinds.insert(spot.kinds[4]);
        return kinds;
    };
    use(RuleTemplate::box, "wall");
    CHECK(bare_kinds() == std::set<std::string>{"door", "floor", "water"});
    use(RuleTemplate::box, "walkable");
    CHECK(bare_kinds() == std::set<std::string>{"water"});
}

}  // namespace tile2d::editor::test_tools
