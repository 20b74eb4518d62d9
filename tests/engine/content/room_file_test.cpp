#include <catch2/catch.hpp>

#include "content_samples.hpp"

using namespace tile2d;
using namespace tile2d::test;

namespace {

Room room_from_text(const std::string& text) {
    const RoomFile file = read_room("rooms/post.room", text);
    INFO(text);
    REQUIRE(places_and_codes(file.diagnostics).empty());
    return file.value;
}

}  // namespace

TEST_CASE("a room reads with every key", "[room]") {
    const Room room =
        room_from_text(with(post_room, "depth 1 0",
                            "depth 2 5\nkey old\ntransform mirror\nlimit 2\ntags boss, \"a b\"\nmusic slow  waltz"));
    CHECK(room.name == "post");
    CHECK(room.seed_key() == "old");
    CHECK((room.weight == 3 && room.theme == 1 && room.start && room.limit == 2 && room.mirror && !room.rotate));
    CHECK(room.depth == DepthRange{2, 5});
    CHECK(room.tags == std::vector<std::string>{"boss", "a b"});
    CHECK(room.properties == Properties{{"music", "slow waltz"}});
    CHECK((room.tiles.size() == Size{7, 5} && room.tiles[{2, 0}] == Tile::door && room.tiles[{3, 2}] == Tile::wall));
    CHECK(room.spawns[0] == SpawnPoint{{2, 1}, Fixed{9000}, {{"rat", 4}, {"urn", 1}}});
}

TEST_CASE("a room as people save or type it reads like the clean one", "[room]") {
    const std::string clean = post_room;
    const std::string typed = GENERATE_COPY(
        "\xef\xbb\xbf" + with_line_ends(clean, "\r\n"), with_line_ends(clean, "\r"), with_line_ends(clean, " \t\n\n  "),
        clean.substr(0, clean.size() - 1), with(clean, "name post\n", ""), with(clean, "size 7 5", "SIZE\t7X5"),
        with(clean, "size 7 5", "size 7 × 5"), with(clean, "size 7 5\n", "") + "size\u00a07\u00a05",
        with(clean, "theme 1", "Theme rust # ржавчина"), with(clean, "0.90", "0,9"), with(clean, "urn:1", "urn"),
        with(clean, "start 1", "start yes"), with(clean, "+..#..+", "# a pillar\n+..#..+"), "#top\n" + clean);
    CHECK(room_from_text(typed) == room_from_text(clean));
}

TEST_CASE("a room that cannot be read says where and why", "[room]") {
    const auto [from, to, problem, words] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"name post", "name p\xf6st", "1:7 not-utf8", "UTF-8"},
        {"name", std::string("n\0a\0", 4), "1:2 not-utf8", "UTF-8"},
        {"weight 3", "<<<<<<< HEAD", "3:1 conflict-marker", "conflict"},
        {"weight 3", "||||||| base", "3:1 conflict-marker", "conflict"},
        {"theme 1", "Weight 2", "4:1 duplicate-key", "line 3"},
        {"weight 3", "weight 1000001", "3:8 out-of-range", "1000000"},
        {"weight 3", "weight 1.5", "3:8 bad-value", "whole number"},
        {"weight 3", "weight=3", "3:1 bad-line", "`weight 3`"},
        {"weight 3", "weight 1 000", "3:10 bad-line", "too many"},
        {"theme 1", "theme rsut", "4:7 unknown-theme", "did you mean `RUST`?"},
        {"name post", "name \"пост", "1:6 open-quote", "never closed"},
        {"size 7 5\n", "", "1:1 missing-key", "`size 7 5`"},
        {"0.90", "90%", "13:11 chance-as-percent", "`0.90`"},
        {"+..#..+", "+..#.+", "10:7 row-length", "6 tiles"},
        {"+..#..+", "+..о..+", "10:4 bad-row", "`о`"},
        {"###++##", "###++##\n#######", "13:1 row-count", "6 rows"},
        {"#.....#", "#.. ..#", "7:1 row-count", "line 9 holds a space"},
        {"spawn 5", "#todo\nspawn 5", "14:2 bad-row", "space after `#`"},
    }));
    const RoomFile file = read_room("post.room", with(post_room, from, to));
    CHECK_FALSE(file.parsed);
    REQUIRE(places_and_codes(file.diagnostics) == problem);
    CHECK_THAT(file.diagnostics[0].message, Catch::Contains(words));
}

TEST_CASE("a key one slip from a known one is a warning and is kept", "[room]") {
    const RoomFile file = read_room("post.room", with(post_room, "weight", "wieght"));
    CHECK(file.parsed);
    REQUIRE(places_and_codes(file.diagnostics) == "3:1 misspelt-key");
    CHECK(file.diagnostics[0].suggestion == "weight");
    CHECK(write_room(file.value, file.text) == file.text);
}

TEST_CASE("painting one tile changes one line, whatever the line ends", "[room]") {
    const std::string end = GENERATE("\n", "\r\n", "\r");
    const std::string text =
        "\xef\xbb\xbf" +
        with_line_ends("# a post\n\n" + with(post_room, "weight 3", "weight 3  # rare\nmusic  calm"), end);
    Room room = room_from_text(text);
    CHECK(write_room(room, text) == text);
    room.tiles[{3, 2}] = Tile::floor;
    CHECK(write_room(room, text) == with(text, "+..#..+", "+.....+"));
}

TEST_CASE("a spawn point keeps its comment when it moves, and leaves it behind when it goes", "[room]") {
    const std::string text = with(with(post_room, "urn:1", "urn:1 #guard"), "urn:2", "urn:2 # loot");
    Room room = room_from_text(text);
    room.spawns[0].cell = {1, 1};
    CHECK(write_room(room, text) == with(text, "spawn 2 1", "spawn 1 1"));
    room.spawns[0].table.clear();
    CHECK(write_room(room, text) == with(text, "spawn 2 1 0.90 rat:4 urn:1 #guard", "# guard"));
}

TEST_CASE("the writer spells lines one way, and adds none for a default", "[room]") {
    const std::string text = "Theme Rust  # why\nSIZE 5x5 \ntiles\n#####\n#...#\n#...#\n#...#\n#####\nspawn 1 1 ,5 rat";
    const std::string spelt =
        "theme 1  # why\nsize 5 5\ntiles\n#####\n#...#\n#...#\n#...#\n#####\nspawn 1 1 0.50 rat:1\n";
    CHECK(write_room_at("rooms/post.room", room_from_text(text), text) == spelt);
    CHECK(write_room(room_from_text(text), text) == "name post\n" + spelt);
    CHECK(write_room(room_from_text(post_room)) == post_room);
}
