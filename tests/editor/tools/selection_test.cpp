#include <catch2/catch.hpp>

#include "model/tools/spawn_table.hpp"
#include "studio.hpp"

using namespace tile2d;
using namespace tile2d::editor;
using namespace tile2d::editor::test_tools;

TEST_CASE_METHOD(RoomStudio, "the spawn brush places one point a click, never a stroke", "[tools]") {
    workspace.selection().entity = "bat";
    easel.toolbox.tool = Tool::spawn;
    drag({{2, 2}}, {{3, 2}, {4, 2}});
    REQUIRE(room().spawns.size() == 2);
    CHECK(*spawn_at(room().spawns, {2, 2}) == SpawnPoint{{2, 2}, Fixed::whole(1), {{"bat", 1}}});
    CHECK(workspace.selection().spawn == Point{2, 2});

    drag({{0, 0}});
    CHECK(room().spawns.size() == 2);
    CHECK(easel.take_remark() == "A spawn point needs a floor tile.");

    drag({.cell = {2, 2}, .erase = true}, {{1, 1}});
    CHECK(text() == hall_room);
}

TEST_CASE_METHOD(RoomStudio, "a dragged spawn point keeps its table and comment, and stays off walls", "[tools]") {
    easel.toolbox.tool = Tool::spawn;
    drag({{1, 1}}, {{5, 3}, {6, 3}});
    CHECK_THAT(text(), Catch::EndsWith("spawn 5 3 0.90 rat:4 bat:1 # by the wall\n"));
}

TEST_CASE_METHOD(RoomStudio, "a dropped entity joins the table under it, or starts one", "[tools]") {
    easel.drop_entity({1, 1}, "bat");
    easel.drop_entity({4, 2}, "rat");
    CHECK(spawn_at(room().spawns, {1, 1})->table == std::vector<SpawnEntry>{{"rat", 4}, {"bat", 2}});
    CHECK(spawn_at(room().spawns, {4, 2})->table == std::vector<SpawnEntry>{{"rat", 1}});
}

TEST_CASE_METHOD(RoomStudio, "a moved selection carries its points, and gives back what it passed over", "[tools]") {
    drag({{2, 1}});
    drag({{4, 2}});
    select({2, 2}, {1, 1});
    drag({{2, 2}}, {{5, 3}});
    CHECK(rows() == "###+### #.....# #....#+ #.....# #######");
    drag({{4, 2}}, {{2, 1}});
    CHECK(rows() == "###+### #..#..# #...#.+ #.....# #######");
    CHECK(room().spawns.front().cell == Point{2, 1});
}

TEST_CASE_METHOD(RoomStudio, "a selection cannot be pushed out of the room", "[tools]") {
    select({2, 2}, {1, 1});
    drag({{2, 2}}, {{-20, -20}});
    CHECK(sheet.sketch()->area == Rect{0, 0, 2, 2});
    CHECK(room().spawns.front().cell == Point{0, 0});
}

TEST_CASE_METHOD(RoomStudio, "dragging a copy leaves the original", "[tools]") {
    select({2, 2}, {1, 1});
    drag({.cell = {1, 1}, .duplicate = true}, {{4, 2}});
    CHECK(spawn_at(room().spawns, {1, 1}));
    CHECK(spawn_at(room().spawns, {4, 2}));
}

TEST_CASE_METHOD(RoomStudio, "a selection flips and turns alone, and four turns restore it", "[tools]") {
    drag({{2, 2}});
    select({2, 2}, {4, 2});
    easel.pose({0, true});
    const std::string flipped = "###+### #.....# #...#.+ #.....# #######";
    CHECK(rows() == flipped);
    easel.pose({1});
    CHECK(rows() == "###+### #.....# #.....+ #..#..# #######");
    for (int turn = 0; turn < 3; ++turn) easel.pose({1});
    CHECK(rows() == flipped);
}

TEST_CASE_METHOD(RoomStudio, "tiles and spawn points go between rooms as readable text", "[tools]") {
    drag({{2, 2}});
    select({2, 2}, {1, 1});
    const std::string clipboard = easel.cut();
    CHECK(clipboard == "size 2 2\ntiles\n..\n.#\nspawn 0 0 0.90 rat:4 bat:1\n");
    CHECK(rows() == "###+### #.....# #.....+ #.....# #######");
    CHECK(room().spawns.empty());

    open("rooms/vault.room");
    easel.paste(clipboard, Point{2, 2});
    CHECK(rows() == "##+## #...# #...# #..## #####");
    CHECK(room().spawns == std::vector<SpawnPoint>{{{2, 2}, Fixed{9000}, {{"rat", 4}, {"bat", 1}}}});
    REQUIRE(undo());
    CHECK_FALSE(workspace.modified(sheet.path()));
}

TEST_CASE_METHOD(RoomStudio, "bare rows of tiles paste, however their lines end", "[tools]") {
    easel.paste(GENERATE("#.#\n.#.\n", "\r\n#.#  \r\n.#.", "#.#\r.#.\r"), Point{2, 2});
    CHECK(rows() == "###+### #.....# #.#.#.+ #..#..# #######");
}

TEST_CASE_METHOD(RoomStudio, "other text on the clipboard changes nothing and gets a hint", "[tools]") {
    easel.paste(GENERATE("", " \n", "milk\neggs\n", "###\n#\n", "\xff\xfe", "k=Keep\n---\nkk\n"), Point{1, 1});
    CHECK(text() == hall_room);
    CHECK_THAT(easel.take_remark(), Catch::StartsWith("The clipboard holds no part of a room."));
    CHECK_FALSE(undo());
}

TEST_CASE_METHOD(RoomStudio, "a piece too large for the room is said to be, and can be slid", "[tools]") {
    open("rooms/vault.room");
    easel.paste(hall_room, {});
    CHECK_THAT(easel.take_remark(), Catch::Contains("7 x 5"));
    drag({{3, 3}}, {{0, 3}});
    CHECK(rows() == "#+### ....# ....+ ....# #####");
}

TEST_CASE_METHOD(RoomStudio, "a selected point is copied and deleted without the tiles round it", "[tools]") {
    select({1, 1}, {1, 1});
    CHECK(easel.cut() == "size 1 1\ntiles\n.\nspawn 0 0 0.90 rat:4 bat:1\n");
    CHECK(room().spawns.empty());
    CHECK_FALSE(easel.has_selection());
}

TEST_CASE_METHOD(RoomStudio, "the likeliest entity of a point depends on the depth", "[tools]") {
    const Catalog& catalog = workspace.catalog().value;
    const SpawnPoint point{{}, Fixed{5000}, {{"rat", 1}, {"bat", 9}}};
    CHECK(likeliest_entry(point, catalog, 2)->id == "rat");
    CHECK(likeliest_entry(point, catalog, 3)->id == "bat");
    CHECK_FALSE(likeliest_entry({.table = {{"bat"}}}, catalog, 1));
}

TEST_CASE_METHOD(RoomStudio, "stepping through the palette goes round at its ends", "[tools]") {
    const auto monsters = palette_entities(workspace.catalog().value, EntityClass::monster, "");
    CHECK(stepped_entity(monsters, "rat", 1) == "bat");
    CHECK(stepped_entity(monsters, "rat", -1) == "bat");
    CHECK(stepped_entity(monsters, "bat", 1) == "rat");
    CHECK(stepped_entity(monsters, "crate", 1) == "rat");
    CHECK(palette_entities(workspace.catalog().value, EntityClass::monster, " BA").size() == 1);
}
