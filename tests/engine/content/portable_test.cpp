#include <catch2/catch.hpp>
#include <tile2d/content/upgrade.hpp>
#include <tile2d/core/files.hpp>
#include <tile2d/render/png.hpp>
#include <tile2d/render/sprite_library.hpp>

#include "../flow/flow_projects.hpp"
#include "test_files.hpp"

namespace tile2d::test {
namespace {

std::vector<std::string> codes_of(const Files& files) {
    std::vector<std::string> codes;
    for (const Diagnostic& problem : check_content(project_of(files))) codes.push_back(problem.code);
    return codes;
}

/// Frames of 16x16 in a row, each named as Aseprite does by default.
std::string aseprite_sheet(const std::vector<int>& numbers, const std::string& tags, int grid_step = 0) {
    std::string frames;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        frames += std::string(i == 0 ? "" : ",") + "\"hero " + std::to_string(numbers[i]) +
                  R"(.aseprite": {"frame": {"x": )" + std::to_string(16 * i) +
                  R"(, "y": 0, "w": 16, "h": 16}, "spriteSourceSize": {"x": )" + std::to_string(grid_step * i) +
                  R"(, "y": 0, "w": 16, "h": 16}, "sourceSize": {"w": 16, "h": 16}})";
    }
    return R"({"frames": {)" + frames + R"(}, "meta": {"frameTags": [)" + tags + "]}}";
}

}  // namespace

TEST_CASE("Names that another system would refuse or confuse are warned of, and so is a copy of a room") {
    using Codes = std::vector<std::string>;
    CHECK(codes_of({{"rooms/aux.room", box_room(5, 5)}, {"rooms/auxiliary.room", box_room(6, 5)}}) ==
          Codes{"reserved-file-name"});
    CHECK(codes_of({{"rooms/what?/a.room", box_room(5, 5)}}) == Codes{"reserved-file-name"});
    CHECK(codes_of({{"rooms/Hall.room", box_room(5, 5)}, {"rooms/hall.room", box_room(6, 5)}}) ==
          Codes{"file-name-clash"});
    CHECK(codes_of({{"rooms/caf\u00e9.room", box_room(5, 5)}, {"rooms/cafe\u0301.room", box_room(6, 5)}}) ==
          Codes{"file-name-clash", "decomposed-name"});
    CHECK(codes_of({{"rooms/cafe\u0301.room", box_room(6, 5, "name caf\u00e9\n")}}).empty());
    CHECK(codes_of({{"rooms/a.room", box_room(5, 5)}, {"rooms/a (conflicted copy).room", box_room(5, 5)}}) ==
          Codes{"room-is-copy"});
}

TEST_CASE("A sprite is found under either Unicode form") {
    const std::string png = write_png(Framebuffer({2, 2}));
    const SpriteLibrary sprites =
        load_sprites(MemorySource({{"s/e\u0301pe\u0301e.png", png}, {"s/cl\u00e9.png", png}}), "s");
    CHECK((sprites.find("\u00e9p\u00e9e") != nullptr && sprites.find("cle\u0301") != nullptr &&
           sprites.find("cle") == nullptr));
}

TEST_CASE("Sheets that Aseprite exported in part, padded or split show what was exported") {
    const SpriteLibrary samples = load_sprites(FolderSource(source_path("tests/data/faults")), "aseprite");
    CHECK(samples.diagnostics.empty());
    REQUIRE(samples.sheet("ase_one_tag_exported")->find("walk") != nullptr);
    CHECK(samples.sheet("ase_one_tag_exported")->find("walk")->frames == std::vector{0, 1, 2, 3});
    CHECK(samples.find("ase_inner_padding")->bounds() == samples.find("ase_plain")->bounds());

    const std::string tags = R"({"name": "idle", "from": 0, "to": 1}, {"name": "walk", "from": 2, "to": 5})";
    const auto read = [](const std::string& json) {
        return read_sprite_sheet("hero.json", json, Framebuffer({96, 16}));
    };
    const SpriteSheet gaps = read(aseprite_sheet({0, 2, 3, 5}, tags)).value.value();
    CHECK((gaps.find("idle")->frames == std::vector{0} && gaps.find("walk")->frames == std::vector{1, 2, 3}));
    const Result<SpriteSheet> range = read(aseprite_sheet({0, 1, 2}, tags));
    CHECK((range.value->animations.empty() && range.diagnostics.at(0).code == "tags-past-frames"));
    const SpriteSheet split = read(aseprite_sheet({0, 0, 0}, "", 16)).value.value();
    CHECK(split.frames.at(2).sprite.bounds() == split.frames[0].sprite.bounds());
}

TEST_CASE("Upgrading quotes each word that format 2 would read anew") {
    Files files{{"project.json", "{\r\n  \"name\": \"1\", \"format\": 1\r\n}"},
                {"catalog/entities.txt", "entity \"a=b\" class=prop on=fire # kept\n"},
                {"rooms/r.room", box_room(5, 5, "group east\npieces 3\n") + "_note\nspawn 1 1 1 a=b:2\n"}};
    const Project before = project_of(files);
    const auto upgraded = upgraded_files(before);
    REQUIRE(upgraded.value);
    for (const auto& [path, text] : *upgraded.value) files[path] = text;
    CHECK(files["project.json"] == "{\r\n  \"name\": \"1\", \"format\": 2\r\n}");
    CHECK(files["catalog/entities.txt"] == "entity \"a=b\" class=prop \"on\"=fire # kept\n");
    const Project after = project_of(files);
    CHECK((after.rooms[0].value == before.rooms[0].value && check_content(after).empty() &&
           upgraded_files(after).value->empty()));
}

TEST_CASE("A project that format 2 would read differently is not upgraded") {
    const Files files = GENERATE(Files{{"project.json", R"({"format": 1, "floor": {"keep_clear": true}})"}},
                                 Files{{"project.json", R"({"format": 1})"}, {"flows/old.flow", "node a start exit\n"}},
                                 Files{{"project.json", R"({"format": 1})"}, {"rooms/broken.room", "size 5\n"}});
    const auto upgraded = upgraded_files(project_of(files));
    CHECK((!upgraded.value && upgraded.diagnostics.back().code == "cannot-upgrade"));
}

}  // namespace tile2d::test
