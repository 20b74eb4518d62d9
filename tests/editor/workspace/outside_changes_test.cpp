#include "model/workspace/outside_changes.hpp"

#include <catch2/catch.hpp>
#include <tile2d/render/png.hpp>
#include <tile2d/render/sprite_library.hpp>

#include "desk.hpp"
#include "model/workspace/library.hpp"
#include "model/workspace/refactoring.hpp"
#include "model/workspace/saving.hpp"

namespace tile2d::editor::test {

namespace fs = std::filesystem;

TEST_CASE("a clean file that changes on disk reloads, as a step that can be undone", "[workspace]") {
    const ScratchProject project;
    WatchedWorkspace workspace(project);
    const std::string before = workspace->text(gallery);
    project.append(gallery, "limit 2\n");
    REQUIRE(workspace.run_until([&] { return workspace->room(gallery)->value.limit == 2; }));
    CHECK(workspace->modified_paths().empty());

    // The way git and most text editors write.
    write_file(project.folder.path() / gallery, before + "limit 3\n");
    REQUIRE(workspace.run_until([&] { return workspace->room(gallery)->value.limit == 3; }));
    CHECK(workspace->saved_project()->rooms.at(1).value.limit == 3);
    REQUIRE(workspace->undo(gallery));
    CHECK(workspace->room(gallery)->value.limit == 2);
}

TEST_CASE("added and deleted files show up, in new and in replaced folders too", "[workspace]") {
    const ScratchProject project;
    const std::string text = project.folder.read(gallery);
    WatchedWorkspace workspace(project);
    workspace->select(gallery);
    fs::remove(project.folder.path() / gallery);
    REQUIRE(workspace.run_until([&] { return !workspace->room(gallery); }));
    CHECK(workspace->current_room() != nullptr);

    for (const char* path : {"rooms/new/deep/a.room", "rooms/new/deep/b.ROOM"}) {
        project.folder.write(path, text);
        REQUIRE(workspace.run_until([&] { return workspace->room(path) != nullptr; }));
    }
    fs::remove_all(project.folder.path() / "rooms");
    REQUIRE(workspace.run_until([&] { return workspace->paths(DocumentKind::room).empty(); }));
    project.folder.write(gallery, text);
    project.folder.write("blueprints/hut.blueprint", "k=Keep\n---\nk\n");
    REQUIRE(
        workspace.run_until([&] { return workspace->room(gallery) && workspace->kind("blueprints/hut.blueprint"); }));
    CHECK(workspace->modified_paths().empty());
}

TEST_CASE("the file behind a symlink is watched", "[workspace]") {
    const ScratchProject project;
    const tile2d::test::TemporaryFolder elsewhere;
    const std::string text = project.folder.read(gallery);
    elsewhere.write("shared.room", text);
    fs::remove(project.folder.path() / gallery);
    fs::create_symlink(elsewhere.path() / "shared.room", project.folder.path() / gallery);
    WatchedWorkspace workspace(project);
    elsewhere.write("shared.room", text + "limit 2\n");
    CHECK(workspace.run_until([&] { return workspace->room(gallery)->value.limit == 2; }));
}

TEST_CASE("a manifest that moves the catalog and the rooms is followed", "[workspace]") {
    const ScratchProject project;
    project.folder.write("things.txt", "entity bat class=monster\n");
    project.folder.write("halls/a.room", project.folder.read(gallery));
    WatchedWorkspace workspace(project);
    project.folder.write("project.json", R"({"format": 1, "catalog": "things.txt", "rooms": "halls"})");
    REQUIRE(workspace.run_until([&] { return workspace->catalog().value.find("bat") != nullptr; }));
    CHECK(workspace->paths(DocumentKind::room) == std::vector<std::string>{"halls/a.room"});
    project.append("halls/a.room", "limit 2\n");
    CHECK(workspace.run_until([&] { return workspace->room("halls/a.room")->value.limit == 2; }));
}

TEST_CASE("images reload when they change", "[workspace]") {
    const ScratchProject project;
    WatchedWorkspace workspace(project);
    for (const int width : {4, 9}) {
        project.folder.write("sprites/rat.png", write_png(Framebuffer({width, 4}, Color{200, 0, 0})));
        REQUIRE(workspace.run_until([&] {
            const Sprite* sprite = workspace->sprites()->find("rat");
            return sprite && sprite->bounds().width == width;
        }));
    }
    const auto sprites = workspace->sprites();
    project.append(gallery, "limit 2\n");
    REQUIRE(workspace.run_until([&] { return workspace->room(gallery)->value.limit == 2; }));
    CHECK(workspace->sprites() == sprites);
}

TEST_CASE("a save never overwrites an outside change unasked, noticed or not", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    set_weight(*workspace, gallery, 9);
    const std::string mine = workspace->text(gallery);
    project.append(gallery, "limit 2\n");
    const std::string theirs = project.folder.read(gallery);
    if (GENERATE(false, true)) scan_now(*workspace);

    for (int attempt = 0; attempt < 2; ++attempt) CHECK(save_all(*workspace).conflicts == std::vector{gallery});
    CHECK(project.folder.read(gallery) == theirs);
    CHECK(workspace->text(gallery) == mine);

    SECTION("keeping mine") {
        keep_edited(*workspace, gallery);
        CHECK(save_all(*workspace).complete());
        CHECK(project.folder.read(gallery) == mine);
    }
    SECTION("keeping mine does not cover a further change") {
        keep_edited(*workspace, gallery);
        project.append(gallery, "tags new\n");
        CHECK(save_all(*workspace).conflicts == std::vector{gallery});
    }
    SECTION("taking theirs") {
        reload(*workspace, {gallery});
        CHECK(workspace->text(gallery) == theirs);
        CHECK(conflicts(*workspace).empty());
        workspace->undo(gallery);
        CHECK(workspace->text(gallery) == mine);
    }
}

TEST_CASE("a new room does not overwrite a file that appeared under its name", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    const std::string path = add_room(*workspace, "hall");
    project.folder.write(path, "theirs");
    CHECK(save_all(*workspace).conflicts == std::vector{path});
    CHECK(project.folder.read(path) == "theirs");
}

TEST_CASE("unsaved work outlives the deletion of its file", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    set_weight(*workspace, gallery, 9);
    fs::remove(project.folder.path() / gallery);
    scan_now(*workspace);
    REQUIRE(conflicts(*workspace).size() == 1);
    CHECK(conflicts(*workspace).front().deleted_on_disk);
    keep_edited(*workspace, gallery);
    CHECK(save_all(*workspace).complete());
    CHECK(read_room(gallery, project.folder.read(gallery)).value.weight == 9);
}

TEST_CASE("the editor's own save, and the same change made outside, are no outside change", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    paint(*workspace, gallery);
    paint(*workspace, nave);
    save(*workspace, gallery);
    project.folder.write(nave, workspace->text(nave));
    const std::uint64_t revision = workspace->revision();
    scan_now(*workspace);
    CHECK(workspace->revision() == revision);
    CHECK(workspace->modified_paths().empty());
    CHECK(workspace->take_notices().empty());
}

TEST_CASE("a room that names a theme follows it when the themes are reordered outside", "[workspace]") {
    const ScratchProject project;
    std::string text = project.folder.read(gallery);
    project.folder.write(gallery, text.replace(text.find("theme 1"), 7, "theme rust"));
    const auto workspace = project.open();
    project.folder.write("project.json", R"({"format": 1, "themes": [{"name": "RUST"}, {"name": "STEEL"}]})");
    scan_now(*workspace);
    CHECK(workspace->room(gallery)->value.theme == 0);
    CHECK(workspace->saved_project()->rooms.at(1).value.theme == 0);
}

TEST_CASE("a room that names a theme is read anew when the manifest gains that theme", "[workspace]") {
    const ScratchProject project;
    std::string text = project.folder.read(gallery);
    project.folder.write(gallery, text.replace(text.find("theme 1"), 7, "theme moss"));
    const auto workspace = project.open();
    CHECK_FALSE(parses(*workspace, gallery));
    project.folder.write("project.json", R"({"format": 1, "themes": [{"name": "STEEL"}, {"name": "MOSS"}]})");
    scan_now(*workspace);
    paint(*workspace, gallery);
    workspace->undo(gallery);
    CHECK(parses(*workspace, gallery));
    CHECK(workspace->saved_project()->rooms.at(1).value.theme == 1);
}

TEST_CASE("a broken file that is mended outside can be edited", "[workspace]") {
    const ScratchProject project;
    const std::string path = GENERATE(as<std::string>{}, "rooms/gallery.room", "catalog/entities.txt", "project.json");
    const std::string sound = project.folder.read(path);
    project.folder.write(path, "\xff{");
    const auto workspace = project.open();
    CHECK_FALSE(parses(*workspace, path));
    project.folder.write(path, sound);
    scan_now(*workspace);
    CHECK(parses(*workspace, path));
    CHECK_FALSE(has_errors(workspace->diagnostics()));
}

TEST_CASE("a file that was away for a while leaves no step that would take it away again", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    paint(*workspace, gallery);
    REQUIRE(save_all(*workspace).complete());
    const std::string text = project.folder.read(gallery);
    std::filesystem::remove(project.folder.path() / gallery);
    scan_now(*workspace);
    project.folder.write(gallery, text);
    scan_now(*workspace);

    CHECK(workspace->modified_paths().empty());
    CHECK(workspace->undo_label(gallery) == "Paint");
    CHECK(workspace->redo_label(gallery).empty());
}

TEST_CASE("undo finds its way back to a catalog that a broken manifest hid", "[workspace]") {
    const ScratchProject project;
    const std::string manifest = R"({"format": 1, "catalog": "things.txt"})";
    project.folder.write("things.txt", "entity rat class=monster\n");
    project.folder.write("project.json", manifest);
    const auto workspace = project.open();
    workspace->set_text("things.txt", "entity bat class=monster\n", "Edit");
    project.folder.write("project.json", "<<<<<<< HEAD\n");
    scan_now(*workspace);
    reload(*workspace, {"things.txt"});
    project.folder.write("project.json", manifest);
    scan_now(*workspace);

    REQUIRE(workspace->undo("things.txt"));
    CHECK(workspace->catalog().value.entities.empty());
    REQUIRE(workspace->undo("things.txt"));
    CHECK(workspace->catalog().value.find("bat"));
}

TEST_CASE("reloading one file of a step over several says that the others keep their part", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    paint(*workspace, nave);
    reload(*workspace, {nave});
    CHECK(refusal(*workspace).empty());

    REQUIRE(remove_theme(*workspace, 0));
    reload(*workspace, {"project.json"});
    CHECK_THAT(refusal(*workspace), Catch::Contains("still as edited: " + workspace->modified_paths().at(0)));
}

}  // namespace tile2d::editor::test
