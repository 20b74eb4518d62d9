#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <tile2d/render/art.hpp>
#include <tile2d/render/png.hpp>
#include <tile2d/render/shapes.hpp>

#include "test_files.hpp"
#include "test_images.hpp"

using namespace tile2d;
using namespace tile2d::test;
using Catch::Contains;

namespace {

std::string frame_json(int x, int milliseconds = 100) {
    return fmt::format(R"({{"frame": {{"x": {}, "y": 0, "w": 1, "h": 1}}, "duration": {}}})", x, milliseconds);
}

/// For an image of three pixels: a red frame, a green one that lasts twice as long, and a blue one.
std::string three_frames(std::string_view meta) {
    return fmt::format(R"({{"frames": [{}, {}, {}], "meta": {{{}}}}})", frame_json(0), frame_json(1, 200),
                       frame_json(2), meta);
}

SpriteSheet sheet_from(const std::string& json, const Rows& image = {"rgb"}) {
    Result<SpriteSheet> sheet = read_sprite_sheet("a.json", json, image_of(image));
    INFO((sheet.diagnostics.empty() ? "" : to_string(sheet.diagnostics.front())));
    REQUIRE(sheet.value);
    return *sheet.value;
}

/// The colour that shows at each tenth of a second.
std::string played(const SpriteSheet& sheet, std::string_view animation) {
    std::string colors;
    for (int time = 0; time < 800; time += 100) colors += rows_of(to_image(sheet.at(animation, time)))[0];
    return colors;
}

Project project_of(std::map<std::string, std::string> files) {
    files.emplace("project.json", R"({"format": 1})");
    return load_project(std::make_shared<MemorySource>(std::move(files)));
}

Project project_with_tileset(const Framebuffer& image, const std::string& json = {}) {
    std::map<std::string, std::string> files{
        {"project.json",
         R"({"format": 1, "view": "top_down", "themes": [{"name": "OWN", "tint": "#808080", "tileset": "own"}]})"},
        {"sprites/own.png", write_png(image)}};
    if (!json.empty()) files["sprites/own.json"] = json;
    return project_of(files);
}

}  // namespace

TEST_CASE("frames in hash form keep the order of the file, not of their names", "[render]") {
    const SpriteSheet sheet =
        sheet_from(fmt::format(R"({{"frames": {{"a 9.ase": {}, "a 10.ase": {}, "a 11.ase": {}}}}})", frame_json(0),
                               frame_json(1), frame_json(2)));
    CHECK(played(sheet, "") == "rgbrgbrg");
}

TEST_CASE("a tag plays in its direction, each frame for its duration", "[render]") {
    const auto [direction, colors] = GENERATE(table<std::string, std::string>({{"forward", "rggbrggb"},
                                                                               {"reverse", "bggrbggr"},
                                                                               {"pingpong", "rggbggrg"},
                                                                               {"pingpong_reverse", "bggrggbg"}}));
    const std::string tag = R"("frameTags": [{"name": "Walk", "from": 0, "to": 2, "direction": ")" + direction + "\"}]";
    CHECK(played(sheet_from(three_frames(tag)), "walk") == colors);
}

TEST_CASE("an animation that a sheet lacks plays its idle", "[render]") {
    const SpriteSheet sheet = sheet_from(
        three_frames(R"("frameTags": [{"name": "walk", "from": 0, "to": 1}, {"name": "idle", "from": 2, "to": 2}])"));
    CHECK(played(sheet, "fly") == "bbbbbbbb");
    CHECK(&sheet.at("walk", -1) == &sheet.frames[1].sprite);
}

TEST_CASE("a trimmed frame is drawn where it stood before trimming", "[render]") {
    const SpriteSheet sheet = sheet_from(R"({"frames": [{"frame": {"x": 1, "y": 0, "w": 2, "h": 1}, "trimmed": true,
        "spriteSourceSize": {"x": 5, "y": 3, "w": 2, "h": 1}, "sourceSize": {"w": 8, "h": 6}}]})");
    CHECK(sheet.frames[0].sprite.bounds() == Rect{1, -3, 2, 1});
    CHECK(rows_of(to_image(sheet.frames[0].sprite)) == Rows{"gb"});
}

TEST_CASE("a pivot counts from its slice and holds until the next key", "[render]") {
    const SpriteSheet sheet = sheet_from(three_frames(R"("slices": [
        {"name": "hitbox", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 0, "w": 1, "h": 1}}]},
        {"name": "foot", "keys": [
            {"frame": 0, "bounds": {"x": 2, "y": 3, "w": 4, "h": 4}, "pivot": {"x": 1, "y": 1}},
            {"frame": 2, "bounds": {"x": 0, "y": 0, "w": 4, "h": 4}, "pivot": {"x": -1, "y": 0}}]}])"));
    CHECK(sheet.frames[0].sprite.bounds().origin() == Point{-3, -4});
    CHECK(sheet.frames[1].sprite.bounds().origin() == Point{-3, -4});
    CHECK(sheet.frames[2].sprite.bounds().origin() == Point{1, 0});
}

TEST_CASE("a faulty sheet is refused with its place and cause", "[render]") {
    const auto [json, cause] = GENERATE(table<std::string, std::string>({
        {"{\"frames\": [", "JSON"},
        {"{}", "frames"},
        {"null", "missing"},
        {R"({"frames": []})", "no frames"},
        {R"({"frames": [null]})", "frames[0]"},
        {"{\"frames\": [" + frame_json(3) + "]}", "outside the 3x1 image"},
        {R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "rotated": true}]})", "rotat"},
        {three_frames(R"("frameTags": [{"name": "a", "from": 1, "to": 9999999}])"), "frameTags[0].to"},
        {three_frames(R"("frameTags": [{"name": "a", "from": 2, "to": 1}])"), "frameTags[0].to"},
    }));
    const Result<SpriteSheet> sheet = read_sprite_sheet("a.json", json, image_of({"rgb"}));
    INFO(json);
    CHECK_FALSE(sheet.value);
    CHECK_THAT(to_string(sheet.diagnostics.at(0)), Catch::StartsWith("a.json:1:") && Contains(cause));
}

TEST_CASE("sprites are named by their path below the folder, and by tag", "[render]") {
    const std::string folder = GENERATE("art", "art/", "./art");
    const TemporaryFolder root;
    root.write("art/mobs/bat.v2.PNG", write_png(image_of({"rr"})));
    root.write("art/items.png", write_png(image_of({"rgb"})));
    root.write("art/items.JSON", three_frames(R"("frameTags": [{"name": "gem", "from": 2, "to": 2}])"));
    const SpriteLibrary sprites = load_sprites(FolderSource(root.path()), folder);
    REQUIRE(sprites.find("mobs/bat.v2"));
    CHECK(sprites.find("mobs/bat.v2")->bounds() == Rect{-1, -1, 2, 1});
    REQUIRE(sprites.find("items:gem"));
    CHECK(rows_of(to_image(*sprites.find("items:gem"))) == Rows{"b"});
    CHECK_FALSE(sprites.find("items:coin"));
    CHECK_FALSE(sprites.find(""));
}

TEST_CASE("missing and broken images are warnings that leave the others usable", "[render]") {
    const Project project = project_of({{"catalog/entities.txt",
                                         "entity a class=prop sprite=shambler\n"
                                         "entity b class=prop sprite=shamler\n"
                                         "entity c class=prop sprite=shambler.png\n"
                                         "entity d class=prop sprite=broken\n"},
                                        {"sprites/shambler.png", write_png(image_of({"r"}))},
                                        {"sprites/broken.png", "GIF89a"}});
    const SpriteLibrary sprites = load_sprites(project);
    CHECK(sprites.find("shambler"));
    const Diagnostics problems = check_sprites(project, sprites);
    REQUIRE(problems.size() == 4);
    CHECK_FALSE(has_errors(problems));
    CHECK(problems[0].file == "sprites/broken.png");
    CHECK_THAT(to_string(problems[1]), Contains("entities.txt:2:") && Contains("did you mean `shambler`?"));
    CHECK(problems[2].suggestion == "shambler");
    CHECK_THAT(problems[3].message, Contains("`sprites/broken.png`"));
}

TEST_CASE("a plain tileset is floor, wall and door side by side", "[render]") {
    Framebuffer strip({48, 16}, red);
    fill_rect(strip, {16, 0, 16, 16}, green);
    fill_rect(strip, {32, 0, 16, 16}, blue);
    const Tileset tiles = load_art(project_with_tileset(strip)).tilesets.at(0);
    CHECK(tiles.floors == std::vector{Sprite(Framebuffer({16, 16}, red), {8, 16})});
    CHECK(tiles.walls == std::vector{Sprite(Framebuffer({16, 16}, green), {8, 16})});
    CHECK(tiles.doors == std::vector{Sprite(Framebuffer({16, 16}, blue), {8, 16})});
}

TEST_CASE("the base tiles serve for what a tileset lacks, and for one that does not fit", "[render]") {
    const Tileset base = make_art({.view = View::top_down, .themes = {{"OWN", {128, 128, 128}}}}).tilesets.at(0);
    const Project floors_only = project_with_tileset(Framebuffer({16, 16}, red), R"({
        "frames": [{"frame": {"x": 0, "y": 0, "w": 16, "h": 16}}],
        "meta": {"frameTags": [{"name": "floor", "from": 0, "to": 0}]}})");
    const Art art = load_art(floors_only);
    CHECK(count_of(to_image(art.tilesets[0].floors.at(0)), red) == 256);
    CHECK(art.tilesets[0].walls == base.walls);
    CHECK(check_sprites(floors_only, art.sprites).empty());

    const Project misfit = project_with_tileset(Framebuffer({96, 40}, red));
    CHECK(load_art(misfit).tilesets[0].floors == base.floors);
    CHECK_THAT(check_sprites(misfit, load_sprites(misfit)).at(0).message, Contains("96x40") && Contains("48 wide"));
}
