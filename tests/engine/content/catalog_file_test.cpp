#include <catch2/catch.hpp>

#include "content_samples.hpp"

using namespace tile2d;
using namespace tile2d::test;

TEST_CASE("an entity takes the defaults of its class", "[catalog]") {
    const Catalog catalog = read_catalog("c", post_catalog).value;
    CHECK(*catalog.find("rat") ==
          Entity{.id = "rat", .entity_class = EntityClass::monster, .name = "rat", .danger = Fixed::whole(1)});
    CHECK(catalog.find("urn")->danger == Fixed{});
    CHECK(catalog.find("Rat") == nullptr);
}

TEST_CASE("an entity reads alike however its pairs are typed", "[catalog]") {
    const std::string line = GENERATE(
        R"(entity coin class=loot tier=2 depth=3 last_depth=5 danger=0.5 color=230,200,80 name="Old coin" value=12)",
        "ENTITY\tcoin value=12 Name=\"Old coin\" color=#E6C850 danger=0,5 LAST_DEPTH=5 depth=3 tier=2 class=Loot # "
        "shiny\r\n",
        R"(entity coin class = loot tier =2 depth= 3 last_depth=5 danger=.5 color=230, 200, 80 name = "Old coin" value = 12)");
    const CatalogFile file = read_catalog("c", line);
    CHECK(places_and_codes(file.diagnostics).empty());
    CHECK(file.value.entities == std::vector<Entity>{{.id = "coin",
                                                      .entity_class = EntityClass::loot,
                                                      .name = "Old coin",
                                                      .depth = {3, 5},
                                                      .danger = Fixed{5000},
                                                      .tier = 2,
                                                      .color = {230, 200, 80},
                                                      .properties = {{"value", "12"}}}});
}

TEST_CASE("a faulty catalog line says where and why, and the other lines still read", "[catalog]") {
    const auto [line, problem] = GENERATE(table<std::string, std::string>({
        {"entity ox", "1:8 missing-key"},
        {"entity ox class=monstr", "1:11 bad-value"},
        {"entity ox class=prop name=Big ox", "1:31 bad-line"},
        {"entity ox class=prop tier=1 Tier=2", "1:29 duplicate-key"},
        {"entity ox class=prop color=300,0,0", "1:22 bad-value"},
        {"entity ox class=prop weight=1000001", "1:22 out-of-range"},
        {"entity class=prop", "1:1 bad-line"},
        {"entitty ox class=prop", "1:1 bad-line"},
    }));
    const CatalogFile file = read_catalog("c", line + '\n' + post_catalog);
    CHECK(places_and_codes(file.diagnostics) == problem);
    CHECK_FALSE(file.parsed);
    CHECK(file.value.find("rock") != nullptr);
}

TEST_CASE("editing a catalog changes only the words concerned", "[catalog]") {
    const std::string text =
        "# mobs\r\nentity rat   class=monster  danger=1.50 color=#102030 fur=grey  # small\r\n\r\nentity urn   "
        "class=prop\r\n";
    Catalog catalog = read_catalog("c", text).value;
    CHECK(write_catalog(catalog, text) == text);
    catalog.entities[0].id = catalog.entities[0].name = "mouse";
    catalog.entities[0].color.r = 255;
    catalog.entities[0].properties = {{"tail", "long one"}};
    catalog.entities.push_back({.id = "jar", .name = "jar", .blocks = true});
    CHECK(write_catalog(catalog, text) ==
          "# mobs\r\nentity mouse   class=monster  danger=1.50 color=#ff2030 tail=\"long one\"  # small\r\n\r\n"
          "entity urn   class=prop\r\nentity jar class=prop blocks=1\r\n");
}
