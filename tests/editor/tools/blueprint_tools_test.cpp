#include <catch2/catch.hpp>
#include <set>

#include "format2_studio.hpp"
#include "model/tools/blueprint_rules.hpp"
#include "model/tools/blueprint_variants.hpp"
#include "model/tools/field_text.hpp"

using namespace tile2d;
using namespace tile2d::editor;
using namespace tile2d::editor::test_tools;

TEST_CASE_METHOD(BlueprintStudio, "painting a blueprint changes its rows and nothing else", "[tools]") {
    hold(U'石', Shape::line);
    drag({{2, 0}}, {{4, 2}});
    drag({.cell = {1, 1}, .erase = true});
    CHECK(text() == "// a hut\nk=Keep\n石 = Set(Rock)@7 | Clear@1\n---\nkk石kk\nkk石石k\nkkkk石\n");
}

TEST_CASE_METHOD(BlueprintStudio, "a cancelled stroke leaves a blueprint as it was", "[tools]") {
    const Drawing before = sheet.sketch()->drawing;
    hold(U'石');
    easel.press({{0, 0}});
    REQUIRE(sheet.sketch()->drawing != before);
    easel.escape();
    CHECK(sheet.sketch()->drawing == before);
    CHECK(text() == hut_blueprint);
}

TEST_CASE_METHOD(BlueprintStudio, "the first prefab rule makes the layer, which then resizes with the tiles",
                 "[tools]") {
    Blueprint changed = blueprint();
    hold(add_rule(changed, prefab_layer, {{BlueprintVerb::spawn, "rat"}}));
    REQUIRE(set_blueprint(workspace, sheet.path(), changed, "Add rule"));
    easel.toolbox.layer = prefab_layer;
    drag({{1, 0}});
    pull_edge(Side::west, 1);
    pull_edge(Side::south, -1);
    CHECK_THAT(text(), Catch::Contains("---\nkkkkkk\nkk石石kk\n"));
    CHECK_THAT(text(), Catch::EndsWith("[Prefabs]\n.=None\nr=Spawn(rat)\n---\n..r...\n......\n"));
}

TEST_CASE_METHOD(BlueprintStudio, "erasing adds a Keep rule when there is none", "[tools]") {
    workspace.set_text(sheet.path(), ".=Clear\n---\n...\n", "Type");
    drag({.cell = {1, 0}, .erase = true});
    CHECK(text() == ".=Clear\nk=Keep\n---\n.k.\n");
}

TEST_CASE_METHOD(BlueprintStudio, "a pasted piece brings its rules, under other symbols where they clash", "[tools]") {
    open("blueprints/shrine.blueprint");
    easel.select_all();
    const std::string clipboard = easel.copy();
    CHECK(clipboard == text());

    open("blueprints/hut.blueprint");
    easel.paste(clipboard, Point{0, 1});
    const Blueprint& pasted = blueprint();
    CHECK(to_string(*pasted.tiles.find(pasted.tiles.cells[{0, 1}])) == "g=Set(Gold)");
    CHECK(pasted.tiles.cells[{1, 1}] == U'k');
    CHECK(to_string(*pasted.prefabs.find(pasted.prefabs.cells[{1, 1}])) == "L=SpawnOnce(rat)");
    CHECK(check_blueprint(*find_blueprint(workspace, sheet.path()), nullptr, nullptr).empty());
    REQUIRE(undo());
    CHECK(text() == hut_blueprint);
}

TEST_CASE_METHOD(BlueprintStudio, "a piece without prefabs gives the blueprint no prefab layer", "[tools]") {
    select({1, 1}, {2, 1});
    easel.paste(easel.copy(), Point{3, 0});
    CHECK(text() == "// a hut\nk=Keep\n石 = Set(Rock)@7 | Clear@1\n---\nkkk石石\nk石石kk\nkkkkk\n");
    easel.paste("size 1 1\ntiles\n.\n", {});
    CHECK_THAT(easel.take_remark(), Catch::StartsWith("The clipboard holds no part of a blueprint."));
}

TEST_CASE_METHOD(BlueprintStudio, "grids of different sizes are not drawn, so that neither is cut", "[tools]") {
    workspace.set_text(sheet.path(), "k=Keep\n---\nk\n[Prefabs]\n.=None\n---\n...\n", "Type");
    easel.refresh();
    CHECK_FALSE(sheet.sketch());
}

TEST_CASE_METHOD(BlueprintStudio, "a blueprint grows to the limit and no further, and fills at that size", "[tools]") {
    pull_edge(Side::east, 5000);
    pull_edge(Side::south, 5000);
    CHECK(blueprint().size() == Size{1024, 1024});
    hold(U'石', Shape::fill);
    drag({{1000, 1000}});
    CHECK(blueprint().tiles.cells == Grid<Symbol>({1024, 1024}, U'石'));
}

TEST_CASE_METHOD(BlueprintStudio, "a rule takes its cells along when its symbol changes or it goes", "[tools]") {
    Blueprint hut = blueprint();
    CHECK(action_odds(hut.tiles.rules[1]) == std::vector{0.875, 0.125});
    CHECK_FALSE(change_symbol(hut.tiles, 1, U'k'));
    CHECK(change_symbol(hut.tiles, 1, *last_symbol("石# ")));
    CHECK(hut.tiles.cells[{1, 1}] == U'#');
    remove_rule(hut, tile_layer, 1);
    CHECK(write_blueprint(hut) == "k=Keep\n---\nkkkkk\nkkkkk\nkkkkk\n");
}

TEST_CASE("a new blueprint has no problems", "[tools]") {
    const BlueprintFile file =
        read_blueprint("new.blueprint", write_blueprint(starter_blueprint(GENERATE("", "Rock"))));
    CHECK(check_blueprint(file, nullptr, nullptr).empty());
}

TEST_CASE_METHOD(BlueprintStudio, "the variants of a blueprint differ where its rules roll", "[tools]") {
    const BlueprintVariants variants =
        VariantRoller().roll(*workspace.project(), *find_blueprint(workspace, sheet.path()), 1, 24);
    REQUIRE(variants.regions.size() == 24);
    CHECK_FALSE(variants.placed);
    std::set<std::vector<TileId>> looks;
    for (const WorldRegion& region : variants.regions)
        looks.emplace(region.tiles.cells().begin(), region.tiles.cells().end());
    CHECK(looks.size() > 1);
    CHECK(looks.size() <= 4);
}

TEST_CASE("typed text keeps the file's line ends and byte order mark", "[tools]") {
    const std::string file = GENERATE("a\nb\n", "a\r\nb\r\n", "a\rb\r",
                                      "\xEF\xBB\xBF"
                                      "a\r\nb\r\n");
    CHECK(to_field_text(file) == "a\nb\n");
    CHECK(from_field_text("a\nb\n", file) == file);
    CHECK(fits_field("石"));
    CHECK_FALSE(fits_field("🌲"));
}

TEST_CASE_METHOD(Format2Studio, "a piece is shown in the colours of the kinds that it sets", "[tools]") {
    workspace.set_text("blueprints/pool.blueprint", "w=Set(water)\n---\nw\n", "Add");
    const BlueprintVariants variants =
        VariantRoller().roll(*workspace.project(), *find_blueprint(workspace, "blueprints/pool.blueprint"), 1, 1);
    const TileType* water = variants.world.type(variants.regions.at(0).at({0, 0}));
    CHECK((water != nullptr && water->color == workspace.manifest().value.tiles.at(0).color));
}
