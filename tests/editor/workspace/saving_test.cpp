#include "model/workspace/saving.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <catch2/catch.hpp>
#include <chrono>
#include <csignal>
#include <random>
#include <thread>

#include "desk.hpp"
#include "model/workspace/library.hpp"
#include "model/workspace/refactoring.hpp"

namespace tile2d::editor::test {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

/// Writes fail part of the way through, as on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

/// Permissions do not bind root.
class OrdinaryUser {
public:
    OrdinaryUser() : was_root_(geteuid() == 0 && seteuid(65534) == 0) {}
    ~OrdinaryUser() {
        if (was_root_ && seteuid(0) != 0) std::abort();
    }

private:
    bool was_root_;
};

// With no state folder, since the recovery file's thread would be hit by the same obstacles.
struct Obstructed {
    Obstructed() {
        fs::permissions(project.folder.path(), fs::perms::others_read | fs::perms::others_exec, fs::perm_options::add);
        fs::permissions(rooms / "gallery.room", fs::perms::others_read | fs::perms::others_write,
                        fs::perm_options::add);
        workspace.open(project.folder.path());
    }
    ~Obstructed() { fs::permissions(rooms, fs::perms::owner_all); }

    /// To an OrdinaryUser. False, with a warning, where that cannot be arranged.
    bool refuse_renames() const {
        if (geteuid() != 0) {
            WARN("Not tested: it takes a file of another user in a sticky folder, which only root can arrange.");
            return false;
        }
        fs::permissions(rooms, fs::perms::all | fs::perms::sticky_bit);
        return true;
    }

    void expect_failure(const SaveReport& report, const std::string& cause) {
        REQUIRE(report.failures.size() == 1);
        CHECK_THAT(to_string(report.failures.front()), Contains("rooms/") && Contains(cause));
        CHECK(project.on_disk() == before);
        CHECK(std::distance(fs::directory_iterator(rooms), {}) == 8);
        CHECK(workspace.modified(gallery));

        fs::permissions(rooms, fs::perms::owner_all);
        CHECK(save_all(workspace).complete());
        CHECK(project.on_disk() == workspace.files());
    }

    ScratchProject project;
    fs::path rooms = project.folder.path() / "rooms";
    std::map<std::string, std::string> before = project.on_disk();
    Workspace workspace;
};

template <class Obstacle, class... Arguments>
SaveReport save_under(Workspace& workspace, Arguments... arguments) {
    const Obstacle obstacle(arguments...);
    return save_all(workspace);
}

[[noreturn]] void save_for_ever(const fs::path& root, const std::array<std::map<std::string, std::string>, 2>& versions,
                                int ready) {
    Workspace workspace;
    workspace.open(root);
    for (std::size_t round = 0;; ++round) {
        for (const auto& [path, text] : versions.at(round % 2)) workspace.set_text(path, text, "Edit");
        if (round == 0 && write(ready, "!", 1) != 1) _exit(1);
        if (!save_all(workspace).complete()) _exit(1);
    }
}

}  // namespace

TEST_CASE_METHOD(Obstructed, "a save that runs out of space says why, keeps the old bytes and stays unsaved",
                 "[workspace]") {
    paint(workspace, gallery);
    expect_failure(save_under<FileSizeLimit>(workspace, 40), "too large");
}

TEST_CASE_METHOD(Obstructed, "a save into an unwritable folder says why and stays unsaved", "[workspace]") {
    paint(workspace, gallery);
    fs::permissions(rooms, fs::perms(0555));
    expect_failure(save_under<OrdinaryUser>(workspace), "Permission denied");
}

TEST_CASE_METHOD(Obstructed, "a save whose rename fails says why and leaves no temporary file", "[workspace]") {
    if (!refuse_renames()) return;
    paint(workspace, gallery);
    expect_failure(save_under<OrdinaryUser>(workspace), "not permitted");
}

TEST_CASE_METHOD(Obstructed, "the old file of a renamed room stays when the new one cannot be written", "[workspace]") {
    rename_document(workspace, gallery, "hall");
    expect_failure(save_under<FileSizeLimit>(workspace, 40), "too large");
}

TEST_CASE_METHOD(Obstructed, "a rename that is refused for a moment is tried again", "[workspace]") {
    if (!refuse_renames()) return;
    paint(workspace, gallery);
    const OrdinaryUser user;
    // It gives root back, which all threads share, once the temporary file has been written.
    const std::jthread helper([this](const std::stop_token& stop) {
        while (!stop.stop_requested() && std::distance(fs::directory_iterator(rooms), {}) == 8)
            std::this_thread::yield();
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        if (seteuid(0) != 0) std::abort();
    });
    CHECK(save_all(workspace).complete());
}

TEST_CASE("saving keeps the owner", "[workspace]") {
    const ScratchProject project;
    const fs::path file = project.folder.path() / gallery;
    if (chown(file.c_str(), 1234, 5678) != 0) {
        WARN("Not tested: only root can give a file away.");
        return;
    }
    const auto workspace = project.open();
    paint(*workspace, gallery);
    REQUIRE(save_all(*workspace).saved.size() == 1);
    struct stat facts {};
    CHECK((stat(file.c_str(), &facts) == 0 && facts.st_uid == 1234 && facts.st_gid == 5678));
}

TEST_CASE("saving keeps permissions and follows symlinks", "[workspace]") {
    const ScratchProject project;
    const fs::path link = project.folder.path() / gallery;
    const fs::path target = project.folder.path() / "common.txt";
    fs::rename(link, target);
    fs::create_symlink("../common.txt", link);
    fs::permissions(target, fs::perms(0640));
    const auto workspace = project.open();
    paint(*workspace, gallery);
    CHECK(rename_document(*workspace, gallery, "hall") == gallery);
    REQUIRE(save_all(*workspace).complete());
    CHECK(fs::is_symlink(link));
    CHECK(read_file(target) == workspace->text(gallery));
    CHECK(fs::status(target).permissions() == fs::perms(0640));
}

TEST_CASE("a renamed file keeps its permissions", "[workspace]") {
    const ScratchProject project;
    fs::permissions(project.folder.path() / gallery, fs::perms(0660));
    const auto workspace = project.open();
    const std::string path = rename_document(*workspace, gallery, "hall");
    REQUIRE(save(*workspace, path).complete());
    CHECK(fs::status(project.folder.path() / path).permissions() == fs::perms(0660));
}

TEST_CASE("an unchanged file is not rewritten", "[workspace]") {
    const ScratchProject project;
    const fs::path file = project.folder.path() / gallery;
    const auto long_ago = fs::last_write_time(file) - std::chrono::hours(24);
    fs::last_write_time(file, long_ago);
    const auto workspace = project.open();
    paint(*workspace, gallery);
    paint(*workspace, gallery);
    CHECK(save(*workspace, gallery).saved.empty());
    CHECK((fs::last_write_time(file) == long_ago));
}

TEST_CASE("comments, unknown keys, unknown ids and points outside the room survive a save", "[workspace]") {
    const ScratchProject project;
    std::string text =
        "# Зал\r\nsize 5 5\r\nmusic drums # loud\r\ntiles\r\n##+##\r\n#...#\r\n#...#\r\n#...#\r\n#####\r\n"
        "spawn 2 2 0.50 dragon:2 # soon\r\nspawn 40 -3 1.00 rat:1\r\n";
    project.folder.write("rooms/大厅.room", text);
    const auto workspace = project.open();
    paint(*workspace, "rooms/大厅.room", {1, 1});
    REQUIRE(save_all(*workspace).complete());
    CHECK(project.folder.read("rooms/大厅.room") == text.replace(text.find("#...#"), 5, "##..#"));
}

TEST_CASE("a file that does not parse is listed with its error and never rewritten", "[workspace]") {
    const ScratchProject project;
    project.append(gallery, "<<<<<<< HEAD\n");
    const std::string broken = project.folder.read(gallery);
    const auto workspace = project.open();
    CHECK(std::ranges::count(workspace->paths(DocumentKind::room), gallery) == 1);
    REQUIRE_FALSE(workspace->diagnostics(gallery).empty());
    CHECK(workspace->diagnostics(gallery).front().code == "conflict-marker");

    set_weight(*workspace, gallery, 9);
    CHECK_THAT(refusal(*workspace), Contains("text editor"));
    CHECK(rename_document(*workspace, gallery, "hall").empty());
    CHECK(rename_entity(*workspace, "ghoul", "zombie"));
    CHECK(remove_theme(*workspace, 0));
    REQUIRE(save_all(*workspace).complete());
    CHECK(project.folder.read(gallery) == broken);
}

TEST_CASE("nothing is written into a project of a newer format", "[workspace]") {
    const ScratchProject project;
    project.folder.write("project.json", R"({"format": 3})");
    const auto before = project.on_disk();
    const auto workspace = project.open();
    CHECK(add_room(*workspace).empty());
    CHECK_THAT(refusal(*workspace), Contains("update tile2d"));
    CHECK(add_entity(*workspace, {.id = "bat"}).empty());
    CHECK_FALSE(workspace->set_manifest({}, "Change"));
    save_all(*workspace);
    CHECK(project.on_disk() == before);
}

TEST_CASE("the first room and the first entity of a bare project make their folders", "[workspace]") {
    const tile2d::test::TemporaryFolder folder;
    folder.write("project.json", R"({"format": 1})");
    Workspace workspace;
    workspace.open(folder.path() / "project.json");
    add_room(workspace);
    add_entity(workspace, {.id = "bat"});
    REQUIRE(save_all(workspace).saved.size() == 2);
    CHECK(workspace.diagnostics().empty());
    const Project saved = load_project(folder.path());
    CHECK(saved.rooms.size() == 1);
    CHECK(saved.catalog.value.find("bat") != nullptr);
}

TEST_CASE("200 kills at random moments during saving leave each file whole, old or new", "[workspace][kills]") {
    const ScratchProject project;
    std::array versions{project.on_disk(), project.on_disk()};
    // Long enough to take several writes.
    for (auto& [path, text] : versions[0]) text += std::string(path == gallery ? 20'000 : 1, '\n');
    std::mt19937 random(1);
    int torn_between_files = 0;
    for (int kills = 0; kills < 200; ++kills) {
        std::array<int, 2> pipe_ends{};
        REQUIRE(pipe(pipe_ends.data()) == 0);
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child == 0) save_for_ever(project.folder.path(), versions, pipe_ends[1]);
        close(pipe_ends[1]);
        char sign = 0;
        const bool started = read(pipe_ends[0], &sign, 1) == 1;
        close(pipe_ends[0]);
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 8000));
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        REQUIRE((started && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));

        const auto files = project.on_disk();
        REQUIRE(files.size() == versions[0].size());
        for (const auto& [path, text] : files) REQUIRE((text == versions[0].at(path) || text == versions[1].at(path)));
        torn_between_files += files != versions[0] && files != versions[1] ? 1 : 0;
    }
    // Or no kill would have met a save.
    CHECK(torn_between_files > 0);
}

}  // namespace tile2d::editor::test
