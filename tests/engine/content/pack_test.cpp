#include <catch2/catch.hpp>
#include <map>
#include <memory>
#include <string>
#include <tile2d/content/pack.hpp>

#include "test_files.hpp"

namespace tile2d {
namespace {

constexpr const char* packed_room = "size 5 5\ntiles\n##+##\n#...#\n+...+\n#...#\n##+##\n";

Project project_of_files(std::map<std::string, std::string> files) {
    return load_project(std::make_shared<MemorySource>(std::move(files)));
}

void check_survives_packing(const Project& project) {
    const Result<std::string> pack = write_pack(project);
    REQUIRE(pack.value);
    const Project again = load_pack(*pack.value);
    REQUIRE(files_read_by(again) == files_read_by(project));
    for (const std::string& path : files_read_by(project)) CHECK(again.files->read(path) == project.files->read(path));
    CHECK(check_content(again) == check_content(project));
    CHECK(write_pack(again).value == pack.value);
}

TEST_CASE("a pack holds all that its project reads", "[pack]") {
    check_survives_packing(load_project(test::source_path(GENERATE("projects/keep", "projects/hollow"))));
}

TEST_CASE("a pack holds the files that a project names above its folder", "[pack]") {
    const std::string rooms = GENERATE("../common/rooms", "../../rooms", "../project/rooms", "../Project", "..", ".");
    const Project project = project_of_files({{"project.json", R"({"format": 2, "rooms": ")" + rooms + R"("})"},
                                              {rooms == "." ? "a.room" : rooms + "/a.room", packed_room},
                                              {"looks/stone.look", "tileset t image=../../art/t.png\n"},
                                              {"../art/t.png", "pixels"}});
    REQUIRE(project.rooms.size() == 1);
    check_survives_packing(project);
}

TEST_CASE("a pack keeps an empty folder that the manifest names", "[pack]") {
    const test::TemporaryFolder folder;
    folder.write("project.json", R"({"format": 1, "blueprints": "plans"})");
    folder.write("plans/notes.txt", "");
    const Project project = load_pack(write_pack(load_project(folder.path())).value.value());
    CHECK(project.diagnostics.empty());
    CHECK_FALSE(project.files->exists("plans/notes.txt"));
}

TEST_CASE("a pack holds a document as it was edited, not as it is stored", "[pack]") {
    Project project = project_of_files({{"project.json", R"({"format": 1})"}, {"rooms/a.room", packed_room}});
    project.rooms.push_back(read_room("rooms/new.room", packed_room));
    project.rooms[0] = read_room("rooms/a.room", std::string("weight 7\n") + packed_room);
    const Project again = load_pack(write_pack(project).value.value());
    REQUIRE(again.rooms.size() == 2);
    CHECK(again.rooms[0].value.weight == 7);
}

TEST_CASE("a pack holds an image whose name is stored in the other Unicode form", "[pack]") {
    const Project project = project_of_files({{"project.json", R"({"format": 2})"},
                                              {"looks/stone.look", "tileset t image=\u00e9.png\n"},
                                              {"looks/e\u0301.png", "pixels"}});
    CHECK(load_pack(write_pack(project).value.value()).files->read("looks/e\u0301.png") == "pixels");
}

TEST_CASE("a project that would not come back from its pack is refused", "[pack]") {
    const auto [key, file, cause] = GENERATE(table<std::string, std::string, std::string>(
        {{R"("rooms": "/srv/rooms")", "/srv/rooms/a.room", "full path"},
         {R"("rooms": "C:/rooms")", "C:/rooms/a.room", "full path"},
         {R"("rooms": "rooms")", "rooms/a\\b.room", "cannot hold the name"},
         {R"("sprites": "../other")", "../other/project.json", "one project"}}));
    const Result<std::string> pack =
        write_pack(project_of_files({{"project.json", R"({"format": 1, )" + key + "}"}, {file, packed_room}}));
    CHECK_FALSE(pack.value);
    REQUIRE(pack.diagnostics.size() == 1);
    CHECK_THAT(pack.diagnostics[0].message, Catch::Contains(cause));
}

TEST_CASE("no changed or missing byte of a pack changes a file unnoticed", "[pack]") {
    const std::string manifest = R"({"format": 1, "name": "A name that is long enough to be worth deflating"})";
    const std::string pack = write_pack(project_of_files({{"project.json", manifest}})).value.value();
    for (std::size_t at = 0; at < pack.size(); ++at) {
        std::string changed = pack;
        changed[at] = static_cast<char>(changed[at] ^ 0x11);
        for (const Project& project : {load_pack(changed), load_pack(pack.substr(0, at))}) {
            INFO(at);
            CHECK((project.manifest.text == manifest || has_errors(project.manifest.diagnostics)));
        }
    }
    CHECK(load_pack("").manifest.diagnostics.at(0).code == "bad-pack");
}

}  // namespace
}  // namespace tile2d
