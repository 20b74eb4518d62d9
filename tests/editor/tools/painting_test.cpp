#include <rapidcheck.h>

#include <catch2/catch.hpp>
#include <cstdlib>

#include "studio.hpp"

using namespace tile2d;
using namespace tile2d::editor;
using namespace tile2d::editor::test_tools;

TEST_CASE("a line joins its ends without a gap", "[tools]") {
    CHECK(rc::check([] {
        const auto anywhere = [] { return Point{*rc::gen::inRange(-40, 40), *rc::gen::inRange(-40, 40)}; };
        const Point from = anywhere();
        const Point to = anywhere();
        for (const Joined joined : {Joined::by_edges, Joined::by_corners}) {
            const std::vector<Point> cells = line_cells(from, to, joined);
            RC_ASSERT(cells.front() == from && cells.back() == to);
            for (std::size_t index = 1; index < cells.size(); ++index) {
                const int across = std::abs(cells[index].x - cells[index - 1].x);
                const int down = std::abs(cells[index].y - cells[index - 1].y);
                RC_ASSERT((joined == Joined::by_edges ? across + down : std::max(across, down)) == 1);
            }
        }
    }));
}

TEST_CASE_METHOD(RoomStudio, "painting one tile changes one character of the file", "[tools]") {
    drag({{3, 2}});
    std::string expected(hall_room);
    expected.replace(expected.find("#.....+"), 7, "#..#..+");
    CHECK(text() == expected);
}

TEST_CASE_METHOD(RoomStudio, "a fast stroke has no gaps, may leave the room, and is one undo step", "[tools]") {
    drag({{1, 3}}, {{30, 3}, {30, -9}});
    CHECK(rows() == "###+### #.....# #.....+ ####### #######");
    CHECK(workspace.undo_label(sheet.path()) == "Paint");
    REQUIRE(undo());
    CHECK(text() == hall_room);
    CHECK_FALSE(undo());
}

TEST_CASE_METHOD(RoomStudio, "a shape leaves no trace of where the pointer has been", "[tools]") {
    SECTION("line") {
        hold(U'#', Shape::line);
        drag({{2, 1}}, {{5, 3}, {2, 3}});
        CHECK(rows() == "###+### #.#...# #.#...+ #.#...# #######");
    }
    SECTION("rectangle") {
        hold(U'#', Shape::rectangle);
        drag({{4, 3}}, {{1, 1}, {2, 1}});
        CHECK(rows() == "###+### #.###.# #.#.#.+ #.###.# #######");
    }
    SECTION("filled rectangle") {
        hold(U'#', Shape::filled_rectangle);
        drag({{4, 3}}, {{1, 1}, {2, 1}});
        CHECK(rows() == "###+### #.###.# #.###.+ #.###.# #######");
    }
}

TEST_CASE_METHOD(RoomStudio, "a fill does not leak between corners", "[tools]") {
    for (const Point cell : {Point{2, 3}, {3, 2}, {4, 1}}) drag({cell});
    hold(U'#', Shape::fill);
    drag({{5, 3}});
    CHECK(rows() == "###+### #...### #..###+ #.##### #######");
}

TEST_CASE_METHOD(RoomStudio, "mirrors repeat a stroke across either axis or both", "[tools]") {
    const auto [mirror, expected] = GENERATE(table<Mirror, std::string>({
        {Mirror{true, false}, "###+### #.#.#.# #.....+ #.....# #######"},
        {Mirror{false, true}, "###+### #.#...# #.....+ #.#...# #######"},
        {Mirror{true, true}, "###+### #.#.#.# #.....+ #.#.#.# #######"},
    }));
    easel.toolbox.mirror = mirror;
    drag({{2, 1}});
    CHECK(rows() == expected);
}

TEST_CASE_METHOD(RoomStudio, "erasing takes away what the brush lays and never opens the outer wall", "[tools]") {
    drag({{3, 1}});
    drag({.cell = {3, 0}, .erase = true}, {{3, 4}});
    CHECK(rows() == "####### #.....# #.....+ #.....# #######");
    hold(U'.');
    drag({.cell = {2, 2}, .erase = true});
    CHECK(rows() == "####### #.....# #.#...+ #.....# #######");
}

TEST_CASE_METHOD(RoomStudio, "cancelling a drag restores the bytes and leaves no undo step", "[tools]") {
    easel.press({{2, 2}});
    easel.move_to({5, 2});
    REQUIRE(text() != hall_room);
    easel.escape();
    easel.move_to({5, 3});
    easel.release();
    CHECK(text() == hall_room);
    CHECK_FALSE(workspace.modified(sheet.path()));
    CHECK_FALSE(undo());
}

TEST_CASE_METHOD(RoomStudio, "opening another room in mid-stroke paints nothing there", "[tools]") {
    easel.press({{2, 2}});
    open("rooms/vault.room");
    easel.move_to({3, 3});
    easel.release();
    CHECK(workspace.modified_paths() == std::vector<std::string>{"rooms/hall.room"});
    CHECK_FALSE(workspace.in_gesture());
}

TEST_CASE_METHOD(RoomStudio, "the picker takes up a tile, or a point's heaviest entity, and changes nothing",
                 "[tools]") {
    drag({.cell = {3, 0}, .pick = true});
    CHECK(easel.toolbox.symbol == U'+');
    easel.toolbox.tool = Tool::pick;
    drag({{1, 1}});
    CHECK(easel.toolbox.tool == Tool::spawn);
    CHECK(workspace.selection().entity == "rat");
    CHECK(text() == hall_room);
}

TEST_CASE_METHOD(RoomStudio, "a room that does not parse cannot be drawn in", "[tools]") {
    workspace.set_text(sheet.path(), "<<<<<<< HEAD\n" + std::string(hall_room), "Break");
    const std::string broken = text();
    drag({{2, 2}});
    easel.pose({1});
    easel.paste("##\n##\n", {});
    CHECK_FALSE(sheet.sketch());
    CHECK(text() == broken);
}

TEST_CASE_METHOD(RoomStudio, "resizing moves the wall with its doors and keeps the spawn points in place", "[tools]") {
    const auto [side, cells, expected, spawn] = GENERATE(table<Side, int, std::string, Point>({
        {Side::east, 1, "###+#### #......# #......+ #......# ########", Point{1, 1}},
        {Side::west, 2, "#####+### #.......# #.......+ #.......# #########", Point{3, 1}},
        {Side::north, 1, "###+### #.....# #.....# #.....+ #.....# #######", Point{1, 2}},
        {Side::south, 1, "###+### #.....# #.....+ #.....# #.....# #######", Point{1, 1}},
        {Side::east, -1, "###+## #....# #....+ #....# ######", Point{1, 1}},
        {Side::west, -9, "#+### #...# #...+ #...# #####", Point{-1, 1}},
    }));
    pull_edge(side, cells);
    CHECK(rows() == expected);
    REQUIRE(room().spawns.size() == 1);
    CHECK(room().spawns.front().cell == spawn);
}

TEST_CASE_METHOD(RoomStudio, "an edge stops at the largest room, and loses nothing when dragged back", "[tools]") {
    easel.grab_edge(Side::east);
    easel.move_to({50, 0});
    CHECK(room().tiles.width() == 14);
    easel.move_to({-2, 0});
    easel.move_to({0, 0});
    easel.release();
    CHECK(text() == hall_room);
}

TEST_CASE_METHOD(RoomStudio, "turning a room takes its spawn points and the selected one along", "[tools]") {
    workspace.selection().spawn = Point{1, 1};
    easel.refresh();
    easel.pose({1});
    CHECK(rows() == "##### #...# #...# #...+ #...# #...# ##+##");
    CHECK(room().spawns.front().cell == Point{3, 1});
    CHECK(workspace.selection().spawn == Point{3, 1});
}
