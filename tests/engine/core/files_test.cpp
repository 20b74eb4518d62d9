#include <catch2/catch.hpp>
#include <iterator>
#include <tile2d/core/files.hpp>

#include "test_files.hpp"

using namespace tile2d;
using std::filesystem::perms;

TEST_CASE("writing follows a link and keeps permissions", "[files]") {
    const test::TemporaryFolder folder;
    folder.write("real/жук.room", "old");
    const auto real = folder.path() / to_path("real/жук.room");
    std::filesystem::permissions(real, perms::owner_all | perms::group_read);
    std::filesystem::create_symlink(to_path("real/жук.room"), folder.path() / "link.room");
    write_file(folder.path() / "link.room", "new");
    CHECK(read_file(real) == "new");
    CHECK(std::filesystem::is_symlink(folder.path() / "link.room"));
    CHECK(std::filesystem::status(real).permissions() == (perms::owner_all | perms::group_read));
}

TEST_CASE("a write that is not finished leaves no trace", "[files]") {
    const test::TemporaryFolder folder;
    folder.write("a.room", "old");
    FileWriter(folder.path() / "a.room").write("new");
    CHECK(folder.read("a.room") == "old");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
    CHECK_THROWS_WITH(write_file(folder.path() / "none/a.room", ""), "No such file or directory");
    CHECK_THROWS_WITH(write_file(folder.path(), ""), "Is a directory");
}

TEST_CASE("a writer that has finished takes no more", "[files]") {
    const test::TemporaryFolder folder;
    FileWriter writer(folder.path() / "a.room");
    writer.finish();
    CHECK_THROWS_AS(writer.write("late"), std::logic_error);
    CHECK_THROWS_AS(writer.finish(), std::logic_error);
}

TEST_CASE("a folder lists its files in order, without hidden ones and without going round a loop of links", "[files]") {
    const test::TemporaryFolder folder;
    for (const char* name : {"r/b.room", "r/a/c.ROOM", "r/._b.room", "r/.git/d.room", "r/b.room.bak"})
        folder.write(name, "");
    std::filesystem::create_directory_symlink("..", folder.path() / "r/a/up");
    CHECK(FolderSource(folder.path()).list("r", ".room") == std::vector<std::string>{"r/a/c.ROOM", "r/b.room"});
}
