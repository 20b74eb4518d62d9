#include "model/settings/settings.hpp"

#include <catch2/catch.hpp>

#include "model/settings/folder_listing.hpp"
#include "model/settings/recent_projects.hpp"
#include "test_files.hpp"

namespace tile2d::editor {

TEST_CASE("two editors keep each other's settings", "[settings]") {
    const test::TemporaryFolder folder;
    const auto file = folder.path() / "not yet" / "settings.json";
    Settings first(file);
    Settings second(file);
    first.set("look", "light");
    second.set_list("seeds", {"1", "зал"});
    first.save();
    second.save();

    const Settings later(file);
    CHECK(later.get("look") == "light");
    CHECK(later.get_list("seeds") == std::vector<std::string>{"1", "зал"});
    CHECK(later.get("scale", "monitor") == "monitor");
}

TEST_CASE("damaged settings count as none", "[settings]") {
    const test::TemporaryFolder folder;
    folder.write("settings.json", GENERATE("{\"look\": \"li", "[1]", "{\"look\": 3}", "{\"look\": null}"));
    CHECK(Settings(folder.path() / "settings.json").get("look", "dark") == "dark");
}

TEST_CASE("saving over damaged settings keeps a copy of them", "[settings]") {
    const test::TemporaryFolder folder;
    folder.write("settings.json", "{\"bookmarks\": [\"7 boss\",]}");
    Settings settings(folder.path() / "settings.json");
    settings.set("look", "light");
    settings.save();
    CHECK(folder.read("settings.json.damaged") == "{\"bookmarks\": [\"7 boss\",]}");
    CHECK(Settings(folder.path() / "settings.json").get("look", "dark") == "light");
}

TEST_CASE("recent projects are listed once, newest first, while they exist", "[settings]") {
    const test::TemporaryFolder folder;
    folder.write("a/project.json", "{}");
    folder.write("b/project.json", "{}");
    Settings settings(folder.path() / "settings.json");
    for (const char* name : {"a", "b", "gone", "a"}) remember_project(settings, folder.path() / name);
    CHECK(recent_projects(settings) == std::vector{folder.path() / "a", folder.path() / "b"});
}

TEST_CASE("the chooser lists folders first, and only files of the wanted kind", "[settings]") {
    const test::TemporaryFolder folder;
    for (const char* name : {"B.TMJ", "a.tmj", "c.png", ".hidden.tmj", "z/project.json"}) folder.write(name, "");
    const FolderListing listing = list_folder(folder.path(), std::vector<std::string>{".tmj"});
    REQUIRE(listing.entries.size() == 3);
    CHECK(listing.entries[0].project);
    CHECK(listing.entries[1].name == "a.tmj");
    CHECK(listing.entries[2].name == "B.TMJ");
    CHECK_FALSE(list_folder(folder.path() / "missing", {}).error.empty());
}

TEST_CASE("a typed path may be relative or start at home", "[settings]") {
    CHECK(typed_path(" maps/../a.tmj ", "/games", "/home/me") == "/games/a.tmj");
    CHECK(typed_path("~/maps/", "/games", "/home/me") == "/home/me/maps");
    CHECK(typed_path("/", "/games", "/home/me") == "/");
    CHECK(is_within("/games/a/b", "/games"));
    CHECK_FALSE(is_within("/games/../etc", "/games"));
    CHECK_FALSE(is_within("/games2", "/games"));
}

}  // namespace tile2d::editor
