#include <catch2/catch.hpp>
#include <tile2d/content/room_checks.hpp>
#include <tile2d/content/room_shape.hpp>

#include "content_samples.hpp"

using namespace tile2d;
using namespace tile2d::test;

TEST_CASE("a sound room has no problems", "[checks]") {
    const Project project = project_from_files({{"rooms/post.room", post_room}});
    CHECK(places_and_codes(check_content(project)).empty());
    CHECK(usable_rooms(project).size() == 1);
}

TEST_CASE("each fault of a room is found at its place, and only some leave the room out", "[checks]") {
    const auto [from, to, problem, usable] = GENERATE(table<std::string, std::string, std::string, bool>({
        {"##++###", "#.++###", "8:2 floor-on-border", false},
        {"##++###", "##++##+", "8:7 door-in-corner", false},
        {"+..#..+", "+..+..+", "10:4 door-off-border", false},
        {"#.....#\n+..#..+\n#.....#", "#...#.#\n+...#.+\n#...#.#",
         "10:7 doors-apart, 12:5 blind-door, 14:7 spawn-sealed", false},
        {"#.....#\n+..#..+\n#.....#", "#.....#\n+#.#..+\n#.....#", "10:1 blind-door", true},
        {"+..#..+\n#.....#\n###++##", "+..####\n#...#.#\n###+###", "14:7 spawn-sealed", true},
        {"##++###\n#.....#\n+..#..+\n#.....#\n###++##", "#######\n#.....#\n#..#..#\n#.....#\n#######", "7:1 no-door",
         true},
        {"spawn 2 1", "spawn 3 2", "13:7 spawn-off-floor", false},
        {"spawn 2 1", "spawn -1 9", "13:7 spawn-off-floor", false},
        {"spawn 5 3", "spawn 2 1", "14:7 spawn-twice", false},
        {"urn:1", "Urn:1", "13:22 unknown-id", false},
        {"urn:2", "", "14:7 spawn-empty", true},
        {"urn:2", "urn:0", "14:7 spawn-weightless", true},
        {"spawn 5 3 0.40 urn:2", "spawn 5 2 0.40 rock", "14:7 spawn-blocks-way", true},
        {"theme 1", "theme 4", "4:7 unknown-theme", false},
        {"depth 1 0", "depth 4 2", "6:7 depth-backwards", false},
    }));
    const Project project = project_from_files({{"rooms/post.room", with(post_room, from, to)}});
    const Diagnostics problems = check_content(project);
    CHECK(project.rooms[0].parsed);
    CHECK(places_and_codes(problems) == problem);
    CHECK(usable_rooms(project).size() == (usable ? 1U : 0U));
    CHECK(std::ranges::none_of(problems, leaves_room_out) == usable);
}

TEST_CASE("the largest room depends on the slot and the corridor", "[checks]") {
    const auto problems = [](const std::string& floor) {
        return places_and_codes(check_content(project_from_files(
            {{"rooms/post.room", post_room}, {"project.json", R"({"format": 1, "floor": )" + floor + "}"}})));
    };
    CHECK(problems(R"({"slot_size": 9})").empty());
    CHECK(problems(R"({"slot_size": 10, "corridor_width": 3})") == "2:6 room-size");
    CHECK(problems(R"({"slot_size": 8, "corridor_width": 3})") == "1:25 no-room-fits, 2:6 room-size");
}

TEST_CASE("points that block the way only together get one warning with all their cells", "[checks]") {
    const std::string room =
        post_room + std::string("spawn 1 1 1 rock\nspawn 4 1 1 rock\nspawn 5 1 1 rat\nspawn 4 2 1 rock\n");
    CHECK(check_content(project_from_files({{"rooms/post.room", room}})).empty());
    const Diagnostics problems = check_content(project_from_files({{"rooms/post.room", room + "spawn 2 3 1 rock\n"}}));
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].cells == std::vector<Point>{{4, 1}, {2, 3}});
}

TEST_CASE("doors are runs of cells with floor behind them", "[checks]") {
    const RoomShape shape =
        shape_of(read_room("r", "size 7 5\ntiles\n#+++++#\n#..#..#\n#.....+\n#######\n#######").value.tiles);
    CHECK(shape.doors == std::vector<Door>{{Side::north, 1, 2}, {Side::north, 4, 2}, {Side::east, 2, 1}});
    CHECK(shape.blind == std::vector<Point>{{3, 0}});
    CHECK(shape_of({}).main_patch == 0);
}

TEST_CASE("rooms of one name or key are all left out", "[checks]") {
    const Project project = project_from_files({{"rooms/a.room", post_room},
                                                {"rooms/b.room", post_room},
                                                {"rooms/c.room", with(post_room, "name post", "key post")},
                                                {"rooms/deep/d.ROOM", with(post_room, "name post", "")},
                                                {"rooms/.e.room", "hidden"},
                                                {"rooms/.old/f.room", "hidden"}});
    CHECK(places_and_codes(check_content(project)) ==
          "1:6 duplicate-name, 1:6 duplicate-name, 1:5 duplicate-room-key, 1:1 room-is-copy, 1:1 room-is-copy");
    REQUIRE(usable_rooms(project).size() == 1);
    CHECK(usable_rooms(project)[0]->value.name == "d");
}

TEST_CASE("an unreadable catalog is one problem, not one for each spawn point", "[checks]") {
    const Project project = project_from_files({{"rooms/post.room", post_room}, {"catalog/entities.txt", "\xff"}});
    CHECK(places_and_codes(check_content(project)) == "1:1 not-utf8");
    CHECK(usable_rooms(project).empty());
}

TEST_CASE("a missing path is an error only when the manifest chose it", "[checks]") {
    const auto problems = [](const std::string& manifest) {
        return places_and_codes(check_content(load_project(
            std::make_shared<MemorySource>(std::map<std::string, std::string>{{"project.json", manifest}}))));
    };
    CHECK(problems(R"({"format": 1})").empty());
    CHECK(problems(R"({"format": 1, "rooms": "halls"})") == "1:15 missing-path");
}

TEST_CASE("nothing is read from a project of a newer format", "[checks]") {
    const Project project =
        project_from_files({{"rooms/post.room", post_room}, {"project.json", R"({"format": 3, "new": 1})"}});
    CHECK(places_and_codes(check_content(project)) == "1:2 newer-format");
    CHECK((project.rooms.empty() && !project.manifest.parsed && !project.catalog.parsed));
}

TEST_CASE("blocking entities that could shut off the place of a start or an exit are a warning", "[content]") {
    const auto [points, cells] = GENERATE(table<std::vector<Point>, std::size_t>({
        {{{3, 1}}, 1},
        {{{3, 2}, {2, 3}, {4, 3}, {3, 4}}, 4},
        {{{3, 2}, {2, 3}, {4, 3}}, 0},
        {{{3, 3}}, 0},
        {{{1, 2}, {2, 1}}, 0},
    }));
    std::string room = "size 7 7\ntiles\n###+###\n#.....#\n#.....#\n#.....#\n#.....#\n#.....#\n#######\n";
    for (const Point cell : points)
        room += "spawn " + std::to_string(cell.x) + " " + std::to_string(cell.y) + " 0.5 rock\n";
    const Diagnostics problems = check_content(project_from_files({{"rooms/cell.room", room}}));
    REQUIRE(problems.size() == (cells > 0 ? 1U : 0U));
    for (const Diagnostic& problem : problems) {
        CHECK(problem.code == "spawn-blocks-way");
        CHECK(problem.cells.size() == cells);
        CHECK_THAT(problem.message, Catch::Contains("where a start or an exit goes"));
    }
}
