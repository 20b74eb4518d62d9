#include <catch2/catch.hpp>

#include "format2_studio.hpp"
#include "model/tools/point_edits.hpp"
#include "model/tools/room_variants.hpp"
#include "model/workspace/kind_edits.hpp"
#include "model/workspace/refactoring.hpp"

namespace tile2d::editor::test_tools {

TEST_CASE_METHOD(Format2Studio, "A kind is a brush, and is renamed and removed in every file as one step", "[kinds]") {
    REQUIRE(workspace.diagnostics("rooms/hall.room").empty());
    hold(U'~', Shape::line);
    drag({{5, 4}}, {{6, 4}});
    CHECK_THAT(text(), Catch::Contains("#....~~.#"));
    const auto before = workspace.files();
    CHECK(kind_users(workspace, "water") == std::vector<std::string>{"rooms/hall.room", "catalog/entities.txt"});

    REQUIRE(rename_tile_kind(workspace, "water", "lava"));
    CHECK_THAT(text(), Catch::Contains("floor:3 lava:1"));
    CHECK(workspace.catalog().value.find("fish")->on == std::vector<std::string>{"lava"});
    REQUIRE(workspace.undo("project.json"));
    CHECK(workspace.files() == before);

    REQUIRE(remove_kind(workspace, "water"));
    CHECK_THAT(text(), Catch::Contains("#....##.#"));
    REQUIRE(workspace.undo("project.json"));
    CHECK(workspace.files() == before);
    CHECK(add_kind(workspace, {"water", U'?'}) == U'^');
    CHECK(workspace.manifest().value.tiles.back().name == "water_2");
}

TEST_CASE_METHOD(Format2Studio, "An entity is placed only where it may stand", "[kinds]") {
    easel.drop_entity({2, 2}, "rat");
    CHECK_THAT(easel.take_remark(), Catch::Contains("needs floor"));
    easel.drop_entity({2, 2}, "fish");
    CHECK(point({2, 2}).table.front().id == "fish");
}

TEST_CASE_METHOD(Format2Studio, "Turning, moving, copying and resizing keep fields and references right", "[points]") {
    SECTION("turning") {
        easel.pose({1, false});
        CHECK(point({5, 1}).fields ==
              Properties{{"facing", "south"}, {"goal", "5,3"}, {"holds", "rat"}, {"opens", "west"}});
    }
    SECTION("moving") {
        select({1, 1}, {3, 1});
        easel.nudge_selection({1, 3});
        CHECK(point({2, 4}).fields.at("goal") == "4,4");
        CHECK(point({4, 4}).name == "west");
    }
    SECTION("copying") {
        select({1, 1}, {3, 3});
        easel.paste(easel.copy(), Point{4, 2});
        CHECK(point({6, 2}).name != "west");
        CHECK(point({4, 2}).fields.at("opens") == point({6, 2}).name);
        CHECK(point({1, 1}).fields.at("opens") == "west");
    }
    SECTION("copying to a room without the varying tile") {
        select({2, 2}, {2, 3});
        const std::string copied = easel.copy();
        open("rooms/vault.room");
        easel.paste(copied, Point{1, 1});
        CHECK((room().variations.size() == 1 && symbol_at(room(), {1, 2}) == U'?'));
        REQUIRE(undo());
        CHECK(room().variations.empty());
    }
    SECTION("resizing") {
        pull_edge(Side::west, 2);
        CHECK(point({3, 1}).fields ==
              Properties{{"facing", "east"}, {"goal", "5,1"}, {"holds", "rat"}, {"opens", "west"}});
    }
    SECTION("renaming") {
        Room edited = room();
        rename_point(edited, 1, "portcullis", workspace.catalog().value);
        CHECK(edited.spawns[0].fields.at("opens") == "portcullis");
        REQUIRE(rename_entity(workspace, "rat", "mouse"));
        REQUIRE(rename_field(workspace, 0, "lifts"));
        CHECK((point({1, 1}).fields.at("holds") == "mouse" && point({1, 1}).fields.at("lifts") == "west"));
        CHECK(workspace.catalog().value.find("mouse")->seed_key() == "rat");
    }
    CHECK_FALSE(has_errors(
        Diagnostics(workspace.diagnostics(sheet.path()).begin(), workspace.diagnostics(sheet.path()).end())));
}

TEST_CASE_METHOD(Format2Studio, "Dragging a reference onto a point names it, as one step", "[points]") {
    easel.drop_entity({6, 5}, "gate");
    const std::string before = text();
    easel.grab(aiming_field(*sheet.sketch(), 0, workspace.catalog().value.fields[0]), {1, 1});
    easel.move_to({3, 1});
    easel.move_to({6, 5});
    easel.release();
    CHECK((point({6, 5}).name == "gate" && point({1, 1}).fields.at("opens") == "gate"));
    REQUIRE(undo());
    CHECK(text() == before);
}

TEST_CASE_METHOD(Format2Studio, "The odds shown for a group are those that seeds give", "[points]") {
    Room edited = room();
    edited.spawns = {{.cell = {5, 2}, .table = {{"rat"}}, .group = "b"}};
    edited.groups = {{.name = "a", .choice = "fight", .weight = 3},
                     {.name = "other", .choice = "fight"},
                     {.name = "b", .chance = Fixed{6000}, .needs = {"a"}}};
    REQUIRE(workspace.set_room(sheet.path(), edited, "Group"));
    RoomVariants variants(workspace);
    int rats = 0;
    for (Seed seed = 1; seed <= 2000; ++seed) rats += static_cast<int>(variants.roll(seed, 1)->entities.size());
    CHECK(group_odds(edited, edited.groups[2]) == Approx(0.45));
    CHECK(rats / 2000.0 == Approx(0.45).margin(0.04));
}

TEST_CASE_METHOD(Format2Studio, "Painted layers take stamps, turn with the room and can be locked", "[art]") {
    Room edited = room();
    edited.layers.push_back({.name = "details", .tilesets = {"props"}, .cells = Grid<PaintedTile>({9, 7})});
    REQUIRE(workspace.set_room(sheet.path(), edited, "Add layer"));
    Grid<RuleTile> stamp({2, 1}, {4, {}});
    stamp[{1, 0}].tile = 5;
    easel.toolbox.art = {"details", "props", stamp};
    drag({{2, 4}});
    const auto tile = [&](Point cell) { return room().layers[0].cells[cell]; };
    CHECK((tile({2, 4}).tile == 4 && tile({3, 4}).tile == 5 && tile({4, 4}).tile == -1));
    easel.pose({0, true});
    CHECK((tile({6, 4}).tile == 4 && tile({6, 4}).flips.x));

    workspace.selection().locked_layers = {"details"};
    drag({{1, 5}});
    CHECK_THAT(easel.take_remark(), Catch::Contains("locked"));
    select({5, 4}, {6, 4});
    easel.delete_selection();
    CHECK((tile({6, 4}).tile == 4 && tile({1, 5}).tile == -1));
}

}  // namespace tile2d::editor::test_tools
