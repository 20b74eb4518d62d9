#include <catch2/catch.hpp>
#include <tile2d/core/file_names.hpp>

#include "desk.hpp"
#include "model/workspace/library.hpp"
#include "model/workspace/new_rules.hpp"
#include "model/workspace/outside_changes.hpp"
#include "model/workspace/saving.hpp"

namespace tile2d::editor::test {

TEST_CASE("A moved project is not rebuilt in its old place, and can be followed", "[saving]") {
    const ScratchProject project;
    const auto workspace = project.open();
    set_weight(*workspace, gallery, 77);
    const tile2d::test::TemporaryFolder other;
    std::filesystem::rename(project.folder.path(), other.path() / "moved");
    scan_now(*workspace);
    CHECK((folder_is_gone(*workspace) && conflicts(*workspace).empty() && workspace->room(nave) != nullptr));
    CHECK(save_all(*workspace).failures.at(0).cause == "the project's folder is gone");
    CHECK_FALSE(std::filesystem::exists(project.folder.path()));

    CHECK_FALSE(follow_folder(*workspace, other.path()));
    REQUIRE(follow_folder(*workspace, other.path() / "moved"));
    REQUIRE(save_all(*workspace).saved == std::vector{gallery});
    CHECK_THAT(read_file(other.path() / "moved" / gallery), Catch::Contains("77"));
}

TEST_CASE("A file outside the project is written only once that is allowed", "[saving]") {
    const ScratchProject project;
    const tile2d::test::TemporaryFolder other;
    std::filesystem::rename(project.folder.path() / gallery, other.path() / "shared.room");
    std::filesystem::create_symlink(other.path() / "shared.room", project.folder.path() / gallery);
    const std::string before = read_file(other.path() / "shared.room");
    const auto workspace = project.open();
    set_weight(*workspace, gallery, 77);
    CHECK(save_all(*workspace).outside == std::vector{gallery});
    CHECK(read_file(other.path() / "shared.room") == before);
    allow_writing_outside(*workspace);
    CHECK(save_all(*workspace).complete());
    CHECK(read_file(other.path() / "shared.room") != before);
}

TEST_CASE("The editor makes no file name that another system refuses or confuses", "[library]") {
    const ScratchProject project;
    const auto workspace = project.open();
    for (const char* name : {"con", "NUL.x", "com1", "caf\xc3\xa9", "cafe\xcc\x81"})
        CHECK_FALSE(windows_name_fault(to_utf8(to_path(add_room(*workspace, name)).filename())));
    std::set<std::string> identities;
    for (const std::string& path : workspace->paths(DocumentKind::room))
        CHECK(identities.insert(file_identity(path)).second);
}

TEST_CASE("Removing a lock leaves the later ones the keys that seeds know them by", "[library]") {
    std::vector<Lock> locks(3);
    pin_lock_keys(locks, 1);
    locks.erase(locks.begin());
    append_lock(locks, {});
    CHECK((locks[0].seed_key == "1" && locks[1].seed_key == "2" && locks[2].seed_key == "lock"));
}

}  // namespace tile2d::editor::test
