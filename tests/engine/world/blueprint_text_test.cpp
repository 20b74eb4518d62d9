#include <rapidcheck.h>

#include <catch2/catch.hpp>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/world.hpp>

namespace tile2d {
namespace {

Blueprint sound_blueprint(const std::string& text) {
    const BlueprintFile file = read_blueprint("a.blueprint", text);
    for (const Diagnostic& problem : check_blueprint(file, nullptr, nullptr)) FAIL(to_string(problem));
    return file.value;
}

TEST_CASE("any visible character is a symbol, even one that looks like syntax", "[blueprint]") {
    const Blueprint blueprint = sound_blueprint(
        "#=Keep\n-=Clear\n==Keep\n| = Set(Rock)@7 | "
        "Clear\n@=Keep\n/=Keep\n岩=Keep\n🌲=Keep\n（=Keep\n---\n#岩🌲\n---\n=|@\n//（\n");
    CHECK(blueprint.size() == Size{3, 4});
    CHECK(blueprint.tiles.cells[{2, 0}] == U'🌲');
    CHECK(blueprint.tiles.cells[{0, 1}] == U'-');
    CHECK(blueprint.tiles.cells[{1, 3}] == U'/');
    CHECK(blueprint.tiles.find(U'|')->actions ==
          std::vector<BlueprintAction>{{BlueprintVerb::set, "Rock", 7}, {BlueprintVerb::clear}});
    CHECK_FALSE(blueprint.has_prefabs());
}

TEST_CASE("a blueprint as people type it reads like a clean one, and is written back as it was", "[blueprint]") {
    const std::string typed = GENERATE(
        "\xef\xbb\xbfs=SetIfEmpty(Old Oak)@2|Keep\r\n---\r\nss\r\n[Prefabs]\r\ns=SpawnOnce(crate)\r\n---\r\nss\r\n",
        "s=SetIfEmpty(Old Oak)@2|Keep\r---\rss\r[Prefabs]\rs=SpawnOnce(crate)\r---\rss\r",
        "// hut\n\n\ts\t= setifempty ( Old Oak ) @ 2 |KEEP() // why\n ----- \n\n  ss \n\n// next\n[ prefab "
        "]\n//x\ns=spawnonce(crate)@1\n---\nss\n\n");
    const Blueprint blueprint = sound_blueprint(typed);
    CHECK(write_blueprint(blueprint) ==
          "s=SetIfEmpty(Old Oak)@2|Keep@1\n---\nss\n[Prefabs]\ns=SpawnOnce(crate)\n---\nss\n");
    CHECK(write_blueprint(blueprint, typed) == typed);
}

TEST_CASE("an edit changes its own line and keeps every comment", "[blueprint]") {
    const std::string text = "// hut\r\na = Keep // air\r\n// walls\r\nb = Clear\r\nc = Keep\r\n---\r\nab\r\nba";
    Blueprint blueprint = sound_blueprint(text);
    blueprint.tiles.cells[{0, 0}] = U'c';
    blueprint.tiles.rules[0] = {U'a', {{BlueprintVerb::set, "Rock"}}};
    blueprint.tiles.rules.erase(blueprint.tiles.rules.begin() + 1);
    blueprint.tiles.rules.push_back({U'd', {{}}});
    CHECK(write_blueprint(blueprint, text) ==
          "// hut\r\na=Set(Rock) // air\r\n// walls\r\nc = Keep\r\nd=Keep\r\n---\r\ncb\r\nba\r\n");
}

BlueprintLayer any_blueprint_layer(bool prefabs) {
    const auto symbol = rc::gen::elementOf(std::u32string(U"-/=|@#[]<(.a岩＝"));
    BlueprintLayer layer;
    for (int rule = *rc::gen::inRange(0, 5); rule > 0; --rule) {
        layer.rules.push_back({*symbol});
        for (int action = *rc::gen::inRange(1, 4); action > 0; --action) {
            const auto verb = static_cast<BlueprintVerb>(prefabs ? *rc::gen::inRange(4, 7) : *rc::gen::inRange(0, 4));
            const std::string target = *rc::gen::element<std::string>("", "Rock", "a|b@2", "старый дуб", "// x");
            layer.rules.back().actions.push_back(
                {verb, names_tile(verb) || names_entity(verb) ? target : "", *rc::gen::element(0, 1, 1'000'000)});
        }
    }
    layer.cells = Grid<char32_t>({*rc::gen::inRange(1, 9), *rc::gen::inRange(1, 4)});
    for (char32_t& cell : layer.cells.cells()) cell = *symbol;
    return layer;
}

TEST_CASE("any work in progress reads back as it was written, over any earlier text", "[blueprint]") {
    CHECK(rc::check([] {
        std::string text = "// kept\nx=Keep\n---\nx\n";
        for (int edit = 0; edit < 4; ++edit) {
            const Blueprint blueprint{any_blueprint_layer(false),
                                      *rc::gen::arbitrary<bool>() ? any_blueprint_layer(true) : BlueprintLayer{}};
            text = write_blueprint(blueprint, text);
            const BlueprintFile file = read_blueprint("a", text);
            RC_LOG(text);
            RC_ASSERT(file.parsed);
            RC_ASSERT(file.value == blueprint);
            RC_ASSERT(text.starts_with("// kept\n"));
        }
    }));
}

TEST_CASE("each fault of a blueprint is reported once, with its place and cause", "[blueprint]") {
    const auto [text, expected] = GENERATE(table<std::string, std::string>({
        {"a=Keep\n---\naa\n aq\n", "4:3: error: the symbol `q` has no rule"},
        {"a=Keep\n---\na\n[Prefabs]\n.=None\n---\na\n", "7:1: error: the symbol `a` has no rule"},
        {"a=Keep\na=Clear\n---\na\n", "2:1: error: the symbol `a` is defined twice, first on line 1"},
        {"a=Keep\n---\naaa\naa\naa\n", "3:1: error: this row has 3 symbols and the others have 2"},
        {"a=Keep\n---\na a\n", "3:2: error: a row holds a space"},
        {"a=Keep\n---\naa\n[Prefabs]\n.=None\n---\n.\n", "7:1: error: the prefab grid is 1x1 and the tile grid 2x1"},
        {"a=Keep@0|Clear@0\n---\na\n", "1:1: error: the weights of `a` total 0"},
        {"a=Keep@0.5\n---\na\n", "1:8: error: a weight is a whole number from 0 to 1000000, not `0.5`"},
        {"a=Keep@1000001\n---\na\n", "1:8: error: a weight is a whole number"},
        {"岩=Keep | Claer\n---\n岩\n", "1:10: error: unknown action `Claer`; did you mean `Clear`?"},
        {"a=Spawn(crate)\n---\na\n", "1:3: error: `Spawn` belongs under `[Prefabs]`"},
        {"a=Keep|\n---\na\n", "1:8: error: an action is missing"},
        {"a=Keep Clear\n---\na\n", "1:8: error: `Clear` follows an action"},
        {"a=Set\n---\na\n", "1:6: error: `Set` needs a name in brackets"},
        {"a=Set(Rock\n---\na\n", "1:11: error: the bracket after `Set` is not closed"},
        {"a=Set()\n---\na\n", "1:3: error: `Set()` names nothing"},
        {"ab=Keep\n---\na\n", "1:2: error: a rule is one symbol"},
        {"a=Set(rock)\n---\na\n", "1:3: error: unknown tile type `rock`; did you mean `Rock`?"},
        {"a=Keep\n---\na\n[Prefabs]\nc=Spawn(crat)\n---\nc\n",
         "5:3: error: unknown entity `crat`; did you mean `crate`?"},
        {"a=Keep\naa\naa\n", "2:1: error: `---` is missing"},
        {"a=Keep\n==Keep\n=a\na=\n==\n", "3:1: error: `---` is missing"},
        {"a=Keep\n—\naa\n", "2:1: error: `---` is missing"},
        {"a=Keep\n---\na\n[Prefabs]\n.=None\n.\n", "6:1: error: `---` is missing"},
        {"", "1:1: error: `---` is missing"},
        {"a=Keep\n---\n", "2:1: error: the grid has no rows"},
        {"a＝Keep\n---\na\n", "1:2: error: `＝` is full-width punctuation from an input method; type `=`"},
        {"a=Set（Rock）\n---\na\n", "1:6: error: `（` is full-width"},
        {"a=Set(Rock）\n---\na\n", "1:11: error: `）` is full-width"},
        {"a=Keep＠2\n---\na\n", "1:7: error: `＠` is full-width"},
        {"a=Keep@2｜Clear\n---\na\n", "1:9: error: `｜` is full-width"},
        {"a=Keep@２\n---\na\n", "1:8: error: `２` is full-width"},
        {"a=Keep\n－－－\na\n", "2:1: error: `－` is full-width"},
        {"a=Keep\n---\na\n【Prefabs】\n.=None\n---\n.\n", "4:1: error: `【` is full-width"},
        {".=Keep\n---\n.。\n", "3:2: error: `。` is full-width"},
        {"／／ note\na=Keep\n---\na\n", "1:2: error: `／` is full-width"},
        {"a=Set(\xe9)\n---\na\n", "1:7: error: the file is not UTF-8"},
        {"a=Keep\n---\n" + std::string(1025, 'a'), "3:1: error: the grid is too wide"},
    }));
    const World world{.tiles = {{"Rock"}}};
    const Catalog catalog{{{.id = "crate"}}};
    const Diagnostics problems = check_blueprint(read_blueprint("a.blueprint", text), &world, &catalog);
    CAPTURE(text);
    REQUIRE(problems.size() == 1);
    CHECK_THAT(to_string(problems[0]), Catch::StartsWith("a.blueprint:" + expected));
}

TEST_CASE("a blueprint may be 1024 cells each way and no more", "[blueprint]") {
    std::string text = "a=Keep\n---\n";
    for (int row = 0; row < 1024; ++row) text += std::string(1024, 'a') + '\n';
    CHECK(sound_blueprint(text).size() == Size{1024, 1024});
    CHECK_FALSE(read_blueprint("a", text + std::string(1024, 'a')).parsed);
}

}  // namespace
}  // namespace tile2d
