#include <array>
#include <catch2/catch.hpp>
#include <functional>
#include <map>
#include <memory>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "desk.hpp"
#include "model/workspace/library.hpp"
#include "model/workspace/outside_changes.hpp"
#include "model/workspace/recovery.hpp"
#include "model/workspace/saving.hpp"

namespace tile2d::editor::test {
namespace {

/// Ordinary events in a random order. A room is followed by its key, which no rename changes.
class RandomDay {
public:
    explicit RandomDay(unsigned seed) : random_(seed) {}

    void step() {
        const std::vector<std::string> rooms = workspace_->paths(DocumentKind::room);
        if (rooms.size() < 3) return void(add_room(*workspace_));
        const std::string& path = rooms[random_() % 3];
        const std::string name = std::array{"a", "b", "c", "d"}[random_() % 4];
        const std::vector<std::function<void()>> events{
            [&] { set_weight(*workspace_, path, ++serial_); },
            [&] { add_room(*workspace_, Room(workspace_->room(path)->value), "Import"); },
            [&] { rename_document(*workspace_, path, name); },
            [&] { rename_document(*workspace_, path, name); },
            [&] { workspace_->undo(workspace_->selection().focused); },
            [&] { workspace_->undo(path); },
            [&] { workspace_->redo(workspace_->selection().focused); },
            [&] { reload(*workspace_, {path}); },
            [&] { write([&] { delete_document(*workspace_, path); }); },
            [&] { write([&] { save(*workspace_, path); }); },
            [&] { change_outside(path); },
            [&] { scan_now(*workspace_); },
            [&] { crash(); }};
        events[random_() % events.size()]();
    }

    void finish() {
        scan_now(*workspace_);
        for (const Conflict& conflict : conflicts(*workspace_)) keep_edited(*workspace_, conflict.path);
        REQUIRE(save_all(*workspace_).complete());
        CHECK(project_.on_disk() == workspace_->files());
    }

private:
    std::set<std::string> keys_on_disk_or_in_trash() const {
        std::set<std::string> keys;
        for (const RoomFile& room : load_project(project_.folder.path()).rooms) keys.insert(room.value.seed_key());
        for (const DeletedDocument& deleted : deleted_documents(*workspace_)) {
            keys.insert(read_room(deleted.path, deleted.text).value.seed_key());
        }
        return keys;
    }

    void write(const std::function<void()>& action) {
        const std::set<std::string> before = keys_on_disk_or_in_trash();
        const auto unseen = unseen_changes();
        action();
        const std::set<std::string> after = keys_on_disk_or_in_trash();
        for (const std::string& key : before) {
            if (!after.contains(key)) FAIL("the room " << key << " is gone");
        }
        for (const auto& [path, text] : unseen) REQUIRE(project_.on_disk()[path] == text);
    }

    /// The files that another program changed, and that the editor has not read since.
    std::map<std::string, std::string> unseen_changes() const {
        std::map<std::string, std::string> files = project_.on_disk();
        std::erase_if(files, [](const auto& file) { return !file.first.ends_with(".room"); });
        for (const RoomFile& room : workspace_->saved_project()->rooms) {
            if (files.contains(room.path) && files[room.path] == room.text) files.erase(room.path);
        }
        return files;
    }

    void change_outside(const std::string& path) {
        if (project_.has(path)) project_.append(path, "# " + std::to_string(++serial_) + '\n');
    }

    void crash() {
        scan_now(*workspace_);
        const auto edited = workspace_->files();
        workspace_.reset();
        workspace_ = project_.open();
        for (const LeftWork& work : find_left_work(*workspace_)) recover(*workspace_, work);
        REQUIRE(workspace_->files() == edited);
    }

    std::mt19937 random_;
    ScratchProject project_;
    std::unique_ptr<Workspace> workspace_ = project_.open();
    int serial_ = 0;
};

}  // namespace

TEST_CASE("no order of edits, renames, saves, outside changes and crashes loses a room", "[workspace]") {
    const unsigned seed = GENERATE(range(1U, 9U));
    INFO("seed " << seed);
    RandomDay day(seed);
    for (int step = 0; step < 60; ++step) day.step();
    day.finish();
}

}  // namespace tile2d::editor::test
