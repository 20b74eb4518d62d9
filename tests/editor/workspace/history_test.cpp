#include <algorithm>
#include <catch2/catch.hpp>
#include <random>

#include "desk.hpp"
#include "model/workspace/library.hpp"
#include "model/workspace/outside_changes.hpp"
#include "model/workspace/refactoring.hpp"
#include "model/workspace/saving.hpp"

namespace tile2d::editor::test {
namespace {

using Catch::Contains;

class RandomDesigner {
public:
    RandomDesigner(Workspace& workspace, unsigned seed) : workspace_(workspace), random_(seed) {}

    void act() {
        const std::vector<std::string> rooms = workspace_.paths(DocumentKind::room);
        if (rooms.empty()) return (void)add_room(workspace_);
        const std::string& room = pick(rooms);
        const std::string id = pick(workspace_.catalog().value.entities).id;
        const std::string name = "name" + std::to_string(below(12));
        switch (below(16)) {
            case 0:
                add_room(workspace_, name);
                break;
            case 1:
                duplicate_document(workspace_, room);
                break;
            case 2:
                rename_document(workspace_, room, name);
                break;
            case 3:
                delete_document(workspace_, room);
                break;
            case 4:
                rename_entity(workspace_, id, name);
                break;
            case 5:
                add_entity(workspace_, {.id = name});
                break;
            case 6:
                remove_theme(workspace_, below(3));
                break;
            case 7:
                CHECK(save(workspace_, room).complete());
                break;
            case 8:
                reload(workspace_, {room});
                break;
            case 9:
            case 10:
                workspace_.undo(pick(known()));
                break;
            case 11:
                workspace_.redo(pick(known()));
                break;
            case 12:
                set_weight(workspace_, room, below(9), {"Drag", 7});
                break;
            default:
                stroke(room, id);
        }
        known();
        workspace_.update();
    }

    /// Every path that ever held a document.
    const std::vector<std::string>& known() {
        for (const auto& entry : workspace_.files()) {
            if (std::ranges::count(known_, entry.first) == 0) known_.push_back(entry.first);
        }
        return known_;
    }

private:
    int below(std::size_t end) { return static_cast<int>(random_() % end); }
    template <class T>
    const T& pick(const std::vector<T>& items) {
        return items[below(items.size())];
    }

    void stroke(const std::string& path, const std::string& id) {
        workspace_.begin_gesture("Stroke");
        for (int left = below(4); left > 0; --left) {
            Room room = workspace_.room(path)->value;
            const Point cell{below(room.tiles.width()), below(room.tiles.height())};
            room.tiles[cell] = static_cast<Tile>(below(3));
            if (below(3) == 0)
                room.spawns.push_back({cell, Fixed{below(10'001)}, std::vector<SpawnEntry>(below(2), {id})});
            workspace_.set_room(path, room, "Paint");
        }
        below(5) == 0 ? workspace_.cancel_gesture() : workspace_.commit_gesture();
    }

    Workspace& workspace_;
    std::mt19937 random_;
    std::vector<std::string> known_;
};

void travel_to_the_end(Workspace& workspace, const std::vector<std::string>& paths,
                       bool (Workspace::*step)(const std::string&)) {
    for (bool moved = true; moved;) {
        moved = false;
        for (const std::string& path : paths) {
            while ((workspace.*step)(path)) moved = true;
        }
    }
}

}  // namespace

TEST_CASE("undoing all of a run of random edits restores every byte, and redoing brings it back", "[workspace]") {
    const unsigned seed = GENERATE(range(1U, 9U));
    CAPTURE(seed);
    const ScratchProject project;
    project.folder.write(gallery,
                         "\xef\xbb\xbf# typed by hand\r\nSIZE 5x5\r\ntheme rust\r\ntiles\r\n##+##\r\n#...#\r\n"
                         "#...#\r\n#...#\r\n#####\r\n\r\nspawn 2 2 0,5 rat   # one");
    const auto original = project.on_disk();
    const auto workspace = project.open();
    RandomDesigner designer(*workspace, seed);
    designer.known();
    for (int count = 0; count < 120; ++count) designer.act();
    travel_to_the_end(*workspace, designer.known(), &Workspace::redo);
    const auto edited = workspace->files();
    REQUIRE(edited != original);
    REQUIRE(save_all(*workspace).complete());
    CHECK(project.on_disk() == edited);

    travel_to_the_end(*workspace, designer.known(), &Workspace::undo);
    CHECK(workspace->files() == original);
    REQUIRE(save_all(*workspace).complete());
    CHECK(project.on_disk() == original);

    travel_to_the_end(*workspace, designer.known(), &Workspace::redo);
    CHECK(workspace->files() == edited);
}

TEST_CASE("each file has its own history, which outlasts saves and decides what is modified", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    const std::string before = workspace->text(gallery);
    paint(*workspace, gallery);
    paint(*workspace, nave);
    CHECK(workspace->modified_paths() == std::vector{gallery, nave});
    REQUIRE(save(*workspace, gallery).saved == std::vector{gallery});
    CHECK(workspace->modified_paths() == std::vector{nave});

    REQUIRE(workspace->undo(gallery));
    CHECK(workspace->text(gallery) == before);
    CHECK(workspace->modified_paths() == std::vector{gallery, nave});
    CHECK_FALSE(workspace->undo(gallery));
    REQUIRE(workspace->redo(gallery));
    CHECK(workspace->modified_paths() == std::vector{nave});
}

TEST_CASE("a gesture is one step, and none if it is cancelled or comes back to its start", "[workspace]") {
    const ScratchProject project;
    project.append(gallery, "SPAWN 5 2 0,5 rat\n");
    const auto workspace = project.open();
    const std::string before = workspace->text(gallery);
    workspace->begin_gesture("Stroke");
    paint(*workspace, gallery, {2, 1});
    CHECK_FALSE(workspace->undo(gallery));

    SECTION("committed") {
        paint(*workspace, gallery, {3, 1});
        workspace->commit_gesture();
        CHECK(workspace->undo_label(gallery) == "Stroke");
        workspace->undo(gallery);
    }
    SECTION("cancelled") { workspace->cancel_gesture(); }
    SECTION("come back") {
        paint(*workspace, gallery, {2, 1});
        workspace->commit_gesture();
    }
    CHECK(workspace->text(gallery) == before);
    CHECK(workspace->undo_label(gallery).empty());
}

TEST_CASE("the edits of one field are one step, which any other edit ends", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    for (const int weight : {3, 4, 5}) set_weight(*workspace, gallery, weight, {"Drag", 1});
    set_weight(*workspace, gallery, 6, {"Type", 2});
    paint(*workspace, gallery);
    for (const auto& [label, weight] : {std::pair{"Paint", 6}, {"Type", 5}, {"Drag", 2}}) {
        CHECK(workspace->undo_label(gallery) == label);
        workspace->undo(gallery);
        CHECK(workspace->room(gallery)->value.weight == weight);
    }
}

TEST_CASE("a spawn point with an empty table lives in the editor and its history but in no file", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    Room room = workspace->room(gallery)->value;
    room.spawns.insert(room.spawns.begin() + 1, SpawnPoint{{6, 2}, Fixed{2500}, {}});
    workspace->set_room(gallery, room, "Add point");
    CHECK(workspace->room(gallery)->value == room);
    CHECK_FALSE(workspace->modified(gallery));
    CHECK(workspace->project()->rooms.at(1).value.spawns.size() == 2);
    REQUIRE(workspace->diagnostics(gallery).size() == 1);
    CHECK(workspace->diagnostics(gallery).front().code == "spawn-empty");

    paint(*workspace, gallery);
    save_all(*workspace);
    scan_now(*workspace);
    CHECK(workspace->room(gallery)->value.spawns.size() == 3);
    workspace->undo(gallery);
    workspace->undo(gallery);
    CHECK(workspace->room(gallery)->value.spawns.size() == 2);
    workspace->redo(gallery);
    CHECK(workspace->room(gallery)->value == room);
}

TEST_CASE("a step over several files is not undone from under a later edit", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    REQUIRE(rename_entity(*workspace, "ghoul", "zombie"));
    paint(*workspace, gallery);
    const auto edited = workspace->files();
    CHECK_FALSE(workspace->undo(catalog_file));
    CHECK_THAT(refusal(*workspace), Contains(gallery));
    CHECK(workspace->files() == edited);

    REQUIRE(workspace->undo(gallery));
    REQUIRE(workspace->undo(catalog_file));
    CHECK(workspace->modified_paths().empty());
    paint(*workspace, gallery);
    CHECK(workspace->redo_label(catalog_file).empty());
}

TEST_CASE("a snapshot never changes, however often its memory is used again", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    const auto first = workspace->project();
    const auto saved = workspace->saved_project();
    CHECK(workspace->project() == first);
    for (int weight = 10; weight < 20; ++weight) {
        set_weight(*workspace, weight % 2 == 0 ? gallery : nave, weight);
        if (weight == 15) add_room(*workspace, "annex");
        const auto snapshot = workspace->project();
        REQUIRE(snapshot->rooms.size() == workspace->paths(DocumentKind::room).size());
        for (const RoomFile& room : snapshot->rooms) CHECK(room.value == workspace->room(room.path)->value);
    }
    CHECK(first->rooms.at(1).value.weight == 2);
    CHECK(workspace->saved_project() == saved);
    save_all(*workspace);
    CHECK(workspace->saved_project()->rooms.at(2).value.weight == 18);
}

TEST_CASE("an edit reads no other file again", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    const RoomFile* other = workspace->room(nave);
    const CatalogFile* catalog = &workspace->catalog();
    paint(*workspace, gallery);
    Manifest manifest = workspace->manifest().value;
    manifest.floor.slot_size = 20;
    REQUIRE(workspace->set_manifest(manifest, "Change slot size"));
    CHECK(workspace->room(nave) == other);
    CHECK(&workspace->catalog() == catalog);
}

TEST_CASE("a value that its file could not be read back with is refused", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    set_weight(*workspace, gallery, -1);
    CHECK_THAT(refusal(*workspace), Contains("weight"));
    CHECK_FALSE(workspace->modified(gallery));
}

TEST_CASE("the checks follow the edits in the background", "[workspace]") {
    const ScratchProject project;
    WatchedWorkspace workspace(project);
    Manifest manifest = workspace->manifest().value;
    manifest.floor.rules.push_back({.tag = "boss"});
    workspace->set_manifest(manifest, "Add rule");
    paint(*workspace, gallery, {0, 0});
    REQUIRE(workspace.run_until([&] { return workspace->checked_revision() == workspace->revision(); }));
    REQUIRE(workspace->diagnostics(gallery).size() == 1);
    CHECK(workspace->diagnostics(gallery).front().code == "floor-on-border");
    REQUIRE_FALSE(workspace->diagnostics("project.json").empty());
    CHECK(workspace->diagnostics("project.json").front().code == "rule-cannot-hold");
}

}  // namespace tile2d::editor::test
