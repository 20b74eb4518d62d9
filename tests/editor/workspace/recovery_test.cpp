#include "model/workspace/recovery.hpp"

#include <catch2/catch.hpp>
#include <chrono>
#include <thread>

#include "desk.hpp"
#include "model/workspace/library.hpp"
#include "model/workspace/outside_changes.hpp"
#include "model/workspace/saving.hpp"

namespace tile2d::editor::test {
namespace {

std::vector<std::filesystem::path> recovery_files(const ScratchProject& project) {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(project.state.path(), error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() == ".recovery") files.push_back(entry->path());
    }
    return files;
}

bool recovery_files_reach(const ScratchProject& project, std::size_t count) {
    for (int tries = 0; tries < 3000 && recovery_files(project).size() != count; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return recovery_files(project).size() == count;
}

}  // namespace

TEST_CASE("unsaved work of every kind is offered by the next start, and nothing is written until a save",
          "[workspace]") {
    const ScratchProject project;
    const auto before = project.on_disk();
    auto workspace = project.open();
    Room room = workspace->room(gallery)->value;
    room.weight = 9;
    room.spawns.push_back({{6, 2}, Fixed{2500}, {}});
    workspace->set_room(gallery, room, "Edit");
    rename_document(*workspace, nave, "неф");
    add_blueprint(*workspace, "hut", "half a rule =\n\xff");
    const auto edited = workspace->files();

    workspace.reset();
    workspace = project.open();
    const std::vector<LeftWork> left = find_left_work(*workspace);
    REQUIRE(left.size() == 1);
    CHECK(workspace->files() == before);
    recover(*workspace, left.front());
    CHECK(workspace->files() == edited);
    CHECK(workspace->room(gallery)->value == room);
    CHECK(project.on_disk() == before);
    CHECK(recovery_files(project).size() == 1);

    REQUIRE(save_all(*workspace).complete());
    CHECK(project.on_disk() == edited);
    CHECK(recovery_files_reach(project, 0));
}

TEST_CASE("an idle editor writes its recovery file, which a second editor leaves alone", "[workspace]") {
    const ScratchProject project;
    auto first = project.open();
    auto second = project.open();
    paint(*first, gallery);
    paint(*second, nave);
    REQUIRE(recovery_files_reach(project, 2));
    CHECK(find_left_work(*second).empty());

    first.reset();
    const std::vector<LeftWork> left = find_left_work(*second);
    REQUIRE(left.size() == 1);
    CHECK(left.front().documents.at(0).path == gallery);
    CHECK(find_left_work(*project.open()).empty());
}

TEST_CASE("work that is put off is offered again, and work that is dropped on purpose is not", "[workspace]") {
    const ScratchProject project;
    paint(*project.open(), gallery);
    REQUIRE(find_left_work(*project.open()).size() == 1);
    discard(find_left_work(*project.open()).at(0));
    CHECK(find_left_work(*project.open()).empty());

    auto workspace = project.open();
    paint(*workspace, gallery);
    abandon_unsaved_work(*workspace);
    workspace.reset();
    CHECK(recovery_files(project).empty());
}

TEST_CASE("recovered work on a file that has changed since is in conflict", "[workspace]") {
    const ScratchProject project;
    paint(*project.open(), gallery);
    project.append(gallery, "limit 2\n");
    const auto workspace = project.open();
    recover(*workspace, find_left_work(*workspace).at(0));
    CHECK(save_all(*workspace).conflicts == std::vector{gallery});
}

TEST_CASE("a recovery file that is cut short anywhere is passed over and kept", "[workspace]") {
    const ScratchProject project;
    paint(*project.open(), gallery);
    const std::filesystem::path file = recovery_files(project).at(0);
    const auto workspace = project.open();
    for (auto size = std::filesystem::file_size(file) - 2; size > 6; size -= 7) {
        std::filesystem::resize_file(file, size);
        REQUIRE(find_left_work(*workspace).empty());
    }
    CHECK(std::filesystem::exists(file));
}

TEST_CASE("the designer is told when no recovery file can be written, and it is written once it can be",
          "[workspace]") {
    const ScratchProject project;
    project.state.write("recovery", "a file where the folder should be");
    WatchedWorkspace workspace(project);
    paint(*workspace, gallery);
    std::string told;
    REQUIRE(workspace.run_until([&] { return !(told = refusal(*workspace)).empty(); }));
    CHECK_THAT(told, Catch::Contains("would not survive a crash"));
    std::filesystem::remove(project.state.path() / "recovery");
    CHECK(recovery_files_reach(project, 1));
}

TEST_CASE("reloading one recovered room leaves the others alone, and takes back its own rename", "[workspace]") {
    const ScratchProject project;
    auto workspace = project.open();
    const std::string made = add_room(*workspace);
    const std::string aisle = rename_document(*workspace, nave, "aisle");
    const std::string hall = rename_document(*workspace, gallery, "hall");
    workspace = project.open();
    recover(*workspace, find_left_work(*workspace).at(0));

    reload(*workspace, {aisle});
    CHECK(workspace->modified_paths() == std::vector{gallery, hall, made});
}

TEST_CASE("work on a catalog that the manifest no longer names outlasts the recovery of the rest", "[workspace]") {
    const ScratchProject project;
    const std::string moved = R"({"format": 1, "catalog": "things.txt"})";
    project.folder.write("things.txt", project.folder.read(catalog_file));
    project.folder.write("project.json", moved);
    auto workspace = project.open();
    workspace->set_text("things.txt", "# mine\n", "Edit");
    paint(*workspace, gallery);

    project.folder.write("project.json", R"({"format": 1})");
    workspace = project.open();
    recover(*workspace, find_left_work(*workspace).at(0));
    REQUIRE(save_all(*workspace).complete());

    project.folder.write("project.json", moved);
    workspace = project.open();
    recover(*workspace, find_left_work(*workspace).at(0));
    CHECK(workspace->text("things.txt") == "# mine\n");
}

}  // namespace tile2d::editor::test
