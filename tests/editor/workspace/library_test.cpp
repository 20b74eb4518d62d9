#include "model/workspace/library.hpp"

#include <catch2/catch.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/floor/generator.hpp>

#include "desk.hpp"
#include "model/lab/room_odds.hpp"
#include "model/workspace/curve_edits.hpp"
#include "model/workspace/outside_changes.hpp"
#include "model/workspace/refactoring.hpp"
#include "model/workspace/saving.hpp"
#include "model/workspace/search.hpp"

namespace tile2d::editor::test {
namespace {

using Catch::Contains;

std::vector<Grid<Tile>> first_floors(const Workspace& workspace) {
    const FloorContent content = compile_floor_content(*workspace.project(), 1).value.value();
    std::vector<Grid<Tile>> floors;
    for (Seed seed = 1; seed <= 20; ++seed) floors.push_back(tile_map(generate_floor(content, seed)).tiles);
    return floors;
}

const std::string hut_text = "k=Keep\n---\nk\n[Prefabs]\ng=Spawn(ghoul)@3|None\n---\ng\n";

}  // namespace

TEST_CASE("a renamed room keeps its seeds, and its file follows at the save", "[workspace]") {
    const ScratchProject project;
    project.folder.write("project.json", R"({"format": 1, "expect": ["room:gallery < 9", "room:gallery2 < 9"]})");
    const auto workspace = project.open();
    const auto floors = first_floors(*workspace);
    const std::string path = rename_document(*workspace, gallery, "Длинный зал");
    REQUIRE(path == "rooms/Длинный_зал.room");
    CHECK(workspace->selection().room == path);
    CHECK(workspace->room(path)->value.name == "Длинный зал");
    CHECK(workspace->manifest().value.expect.at(0).that == "room:Длинный зал < 9");
    CHECK(workspace->manifest().value.expect.at(1).that == "room:gallery2 < 9");
    CHECK(first_floors(*workspace) == floors);
    CHECK(project.has(gallery));

    REQUIRE(save(*workspace, path).complete());
    CHECK(project.has(path));
    CHECK_FALSE(project.has(gallery));
    REQUIRE(workspace->undo(path));
    CHECK(workspace->selection().room == gallery);
    REQUIRE(save(*workspace, gallery).complete());
    CHECK_FALSE(project.has(path));
}

TEST_CASE("a room that is named before its first save takes that name as its key", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    const std::string shrine = rename_document(*workspace, add_room(*workspace), "shrine");
    CHECK(workspace->room(shrine)->value.seed_key() == "shrine");

    REQUIRE(save_all(*workspace).complete());
    CHECK(workspace->room(rename_document(*workspace, shrine, "chapel"))->value.seed_key() == "shrine");
    CHECK(workspace->room(rename_document(*workspace, add_room(*workspace), "shrine"))->value.seed_key() == "shrine_2");
    CHECK_FALSE(has_errors(workspace->diagnostics()));
}

TEST_CASE("new rooms and copies never share a name, a key or a file", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    const std::string hall = rename_document(*workspace, gallery, "hall");
    const std::string copy = duplicate_document(*workspace, hall);
    CHECK(copy == "rooms/hall_2.room");
    CHECK(workspace->room(copy)->value.seed_key() == "hall_2");
    CHECK(duplicate_document(*workspace, copy) == "rooms/hall_3.room");
    CHECK(workspace->room(add_room(*workspace, "gallery"))->value.seed_key() != "gallery");
    CHECK(add_room(*workspace, "NAVE") == "rooms/NAVE_2.room");
    CHECK(add_room(*workspace, "../up") == "rooms/_._up.room");
    CHECK_FALSE(has_errors(workspace->diagnostics()));
}

TEST_CASE("a name that cannot be had is refused with the reason", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    CHECK_THAT(name_objection(*workspace, gallery, "Nave"), Contains("taken"));
    CHECK_THAT(name_objection(*workspace, gallery, ""), Contains("empty"));
    CHECK_THAT(name_objection(*workspace, gallery, "two\nlines"), Contains("control"));
    CHECK_THAT(id_objection(*workspace, "rat", "big rat"), Contains("one word"));
    CHECK_FALSE(rename_entity(*workspace, "rat", "ghoul"));
    CHECK(rename_document(*workspace, gallery, "nave").empty());
    CHECK(workspace->modified_paths().empty());
}

TEST_CASE("a deleted room comes back by undo, or in a later run with its unsaved work", "[workspace]") {
    const ScratchProject project;
    auto workspace = project.open();
    paint(*workspace, gallery);
    rename_entity(*workspace, "urn", "vase");
    const std::string text = workspace->text(gallery);
    REQUIRE(delete_document(*workspace, gallery));
    CHECK_FALSE(project.has(gallery));
    CHECK(workspace->modified(catalog_file));

    SECTION("undo") {
        REQUIRE(workspace->undo(workspace->selection().focused));
        CHECK(workspace->selection().room == gallery);
    }
    SECTION("later") {
        workspace = project.open();
        REQUIRE(deleted_documents(*workspace).size() == 1);
        CHECK(restore_document(*workspace, deleted_documents(*workspace).front()) == gallery);
        CHECK(project.has(gallery));
    }
    CHECK(workspace->text(gallery) == text);
    CHECK(deleted_documents(*workspace).empty());
}

TEST_CASE("a restored room does not replace one that has taken its name", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    delete_document(*workspace, gallery);
    REQUIRE(add_room(*workspace, "gallery") == gallery);
    CHECK(restore_document(*workspace, deleted_documents(*workspace).at(0)) == "rooms/gallery_2.room");
    CHECK_FALSE(has_errors(workspace->diagnostics()));
}

TEST_CASE("a room is not deleted when no copy can be kept, or when it has changed on disk", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    GENERATE(false, true) ? project.state.write("deleted", "in the way") : project.append(gallery, "limit 2\n");
    CHECK_FALSE(delete_document(*workspace, gallery));
    CHECK(project.has(gallery));
}

TEST_CASE("deleting a room that was renamed but not saved removes its old file", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    REQUIRE(delete_document(*workspace, rename_document(*workspace, gallery, "hall")));
    CHECK_FALSE(project.has(gallery));
    CHECK(workspace->modified_paths().empty());
}

TEST_CASE("renaming an id changes rooms, blueprints, locks and expectations as one step and one save", "[workspace]") {
    const ScratchProject project;
    project.folder.write("blueprints/hut.blueprint", hut_text);
    project.folder.write("project.json", R"({"format": 1, "expect": ["entity:ghoul>=0"],
        "floor": {"locks": [{"key": "ghoul", "door": "urn"}]}})");
    const auto before = project.on_disk();
    const auto workspace = project.open();
    const auto users = entity_users(*workspace, "ghoul");
    REQUIRE(rename_entity(*workspace, "ghoul", "zombie"));
    CHECK(entity_users(*workspace, "zombie") == users);
    REQUIRE(save(*workspace, catalog_file).saved.size() == users.size() + 1);
    for (const auto& [path, text] : project.on_disk())
        CHECK_THAT(text, !Contains("ghoul:") && !Contains("ghoul)") && !Contains(":ghoul") && !Contains("\"ghoul"));
    CHECK_THAT(project.folder.read("blueprints/hut.blueprint"), Contains("Spawn(zombie)@3"));
    REQUIRE(workspace->undo(gallery));
    CHECK(workspace->files() == before);
}

TEST_CASE("renaming a blueprint renames it in the world", "[workspace]") {
    const ScratchProject project;
    World world{.tiles = {{.name = "Rock"}}, .layers = {{.name = "top", .fill = "Rock"}}};
    world.layers[0].blueprints.push_back({.name = "huts", .blueprint = "hut"});
    project.folder.write("world.json", write_world(world));
    project.folder.write("blueprints/hut.blueprint", hut_text);
    const auto workspace = project.open();
    const auto files = workspace->project()->world;
    paint(*workspace, gallery);
    CHECK(workspace->project()->world == files);

    REQUIRE(rename_document(*workspace, "blueprints/hut.blueprint", "shed") == "blueprints/shed.blueprint");
    CHECK(workspace->project()->world->world->value.layers.at(0).blueprints.at(0).blueprint == "shed");
    CHECK(workspace->project()->world->find_blueprint("shed") != nullptr);
}

TEST_CASE("rooms keep their theme when themes are renamed or removed", "[workspace]") {
    const ScratchProject project;
    std::string text = project.folder.read(gallery);
    project.folder.write(gallery, text.replace(text.find("theme 1"), 7, "theme frost"));
    const auto workspace = project.open();
    const auto theme_name = [&] {
        REQUIRE(workspace->room(gallery)->parsed);
        return workspace->manifest().value.themes.at(workspace->room(gallery)->value.theme).name;
    };
    REQUIRE(rename_theme(*workspace, 3, "ICE"));
    CHECK(theme_name() == "ICE");
    REQUIRE(remove_theme(*workspace, 1));
    CHECK(theme_name() == "ICE");
    while (workspace->undo("project.json")) continue;
    CHECK(theme_name() == "FROST");
    CHECK(workspace->modified_paths().empty());
}

TEST_CASE("the neighbours of a room go round the ends of the list", "[workspace]") {
    const auto workspace = ScratchProject().open();
    select_neighbour_room(*workspace, -1);
    CHECK(workspace->selection().room == "rooms/tomb.room");
    select_neighbour_room(*workspace, 2);
    CHECK(workspace->selection().focused == gallery);
}

TEST_CASE("rooms are found by every word of a query, in any case", "[workspace]") {
    const ScratchProject project;
    project.append(gallery, "tags Склеп\n");
    const auto workspace = project.open();
    CHECK(find_rooms(*workspace, Query("GHOUL  склеп rust")) == std::vector{gallery});
    CHECK(find_rooms(*workspace, Query("gallery wraith")).empty());
    CHECK(find_rooms(*workspace, Query(" ")).size() == 8);
}

TEST_CASE("a room's odds are what the floors give, under limits and rules too", "[workspace]") {
    const ScratchProject project;
    const auto workspace = project.open();
    Jobs jobs;
    RoomOddsStudy study(jobs);
    const auto odds = [&] {
        study.ask({workspace->project(), 1, 2000});
        jobs.finish();
        return study.answer()->at(gallery);
    };
    Room room = workspace->room(gallery)->value;
    room.weight = 1'000'000;
    workspace->set_room(gallery, room, "Edit");
    // The ninth slot goes to a start room.
    CHECK(odds() == "88.9% of slots, on 100% of floors at depth 1.");
    room.limit = 2;
    room.start = true;
    room.tags = {"boss"};
    workspace->set_room(gallery, room, "Edit");
    CHECK(odds() == "22.2% of slots, on 100% of floors at depth 1.");

    Manifest manifest = workspace->manifest().value;
    manifest.floor.rules = {{.tag = "boss"}};
    workspace->set_manifest(manifest, "Edit");
    CHECK(odds() == "11.1% of slots, on 100% of floors at depth 1.");
    manifest.floor.rules[0].depth = {2, 0};
    workspace->set_manifest(manifest, "Edit");
    CHECK_THAT(odds(), Contains("Only rules place it"));

    set_weight(*workspace, gallery, 0);
    CHECK_THAT(odds(), Contains("Shelved"));
    paint(*workspace, gallery, {0, 0});
    CHECK_THAT(odds(), Contains("error"));
}

TEST_CASE("a point of the depth curve is added on the curve and stays between its neighbours", "[workspace]") {
    const DepthCurve curve = with_point_at({{1, Fixed::whole(10), 1, 0}, {9, Fixed::whole(90), 3, 8}}, 5);
    CHECK(curve.at(1) == DepthPoint{5, Fixed::whole(50), 2, 4});
    CHECK(with_point_at(curve, 5) == curve);
    CHECK(with_point(curve, 1, {.depth = 30}).at(1).depth == 8);
    CHECK(with_point(curve, 0, {.depth = -4}).at(0).depth == 1);
}

TEST_CASE("rooms that are made and renamed one after the other have nothing to do with each other", "[workspace]") {
    const ScratchProject project;
    const auto before = project.on_disk();
    const auto workspace = project.open();
    const std::string first = rename_document(*workspace, add_room(*workspace), "first");
    const std::string second = rename_document(*workspace, add_room(*workspace), "second");
    REQUIRE(second == "rooms/second.room");

    SECTION("reloading") { reload(*workspace, {first}); }
    SECTION("deleting") { CHECK(delete_document(*workspace, first)); }
    SECTION("undoing") { CHECK(workspace->undo(first)); }
    CHECK_FALSE(workspace->room(first));
    CHECK(workspace->room(second));
    CHECK(project.on_disk() == before);
}

TEST_CASE("a saved room that Undo takes away can be restored in a later run, and a renamed one needs no copy",
          "[workspace]") {
    const ScratchProject project;
    auto workspace = project.open();
    const std::string path = add_room(*workspace);
    paint(*workspace, path);
    const std::string drawn = workspace->text(path);
    REQUIRE(save_all(*workspace).complete());
    while (workspace->undo(path)) continue;
    rename_document(*workspace, nave, "aisle");
    REQUIRE(save_all(*workspace).complete());
    CHECK_FALSE(project.has(path));

    workspace = project.open();
    const std::vector<DeletedDocument> deleted = deleted_documents(*workspace);
    REQUIRE(deleted.size() == 1);
    restore_document(*workspace, deleted.front());
    CHECK(project.folder.read(path) == drawn);
}

}  // namespace tile2d::editor::test
