#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <random>
#include <set>
#include <tile2d/analysis/check.hpp>
#include <tile2d/export/floor_json.hpp>
#include <tile2d/floor/generator.hpp>

#include "format2_studio.hpp"
#include "model/preview/preview.hpp"
#include "model/tools/blueprint_variants.hpp"
#include "model/workspace/parts.hpp"
#include "model/workspace/snapshot_floors.hpp"

namespace tile2d::editor::test_tools {
namespace {

std::string cell_with(const std::string& lines) {
    return "size 5 5\n" + lines + "\ntiles\n##+##\n#...#\n+...+\n#...#\n##+##\n";
}

}  // namespace

TEST_CASE_METHOD(Format2Studio, "An edit checks and compiles only the rooms that it touches", "[cost]") {
    for (int room = 0; room < 40; ++room)
        workspace.set_text(fmt::format("rooms/cell{}.room", room), cell_with(fmt::format("weight {}", room + 1)),
                           "Add");
    Jobs jobs;
    Preview preview(jobs);
    std::set<const Project*> copies;
    const auto work_so_far = [&] {
        preview.set_project(workspace.project());
        jobs.finish();
        REQUIRE((preview.floor() && !has_errors(workspace.diagnostics())));
        copies.insert(workspace.project().get());
        return cache_of(workspace.project()).work_done();
    };
    // Its problems, whether it can be used, its round trip, and its tables.
    constexpr std::uint64_t per_room = 4;
    constexpr std::uint64_t for_the_world = 1;
    std::uint64_t work = work_so_far();
    CHECK(work == 42 * per_room + for_the_world);
    for (int edit = 0; edit < 8; ++edit) {
        workspace.set_text("rooms/cell3.room", cell_with(fmt::format("weight {}", 100 + edit)), "Edit");
        CHECK(work_so_far() == (work += per_room));
    }
    CHECK(copies.size() == 2);
    const FloorContent held = compile_snapshot(workspace.project(), 1).value.value();
    CHECK(compile_snapshot(workspace.project(), 2).value.value().rooms().data() == held.rooms().data());

    Manifest manifest = workspace.manifest().value;
    manifest.floor.safe_radius = 3;
    workspace.set_manifest(manifest, "Edit");
    workspace.set_text("blueprints/hut.blueprint", "k=Keep\n---\nk\n", "Edit");
    CHECK(work_so_far() == work + for_the_world);
}

TEST_CASE_METHOD(Format2Studio, "What is kept from edit to edit is what working it out anew gives", "[cost]") {
    const auto manifest = [](const std::string& keys, const std::string& move = "hazard") {
        return fmt::format(R"({{"format": 2, {} "tiles": [{{"name": "water", "symbol": "~", "move": "{}"}}]}})", keys,
                           move);
    };
    const std::vector<std::pair<std::string, std::string>> edits{
        {"rooms/vault.room", cell_with("piece 2 2 1 hut")},
        {"blueprints/hut.blueprint", "w=Set(water)\n---\nw\n"},
        {"rooms/den.room", cell_with("spawn 2 2 1 bat:1 rat:1")},
        {"catalog/entities.txt", workspace.text("catalog/entities.txt") + "entity bat class=monster depth=2\n"},
        {"project.json", manifest(R"("floor": {"by_depth": [{"depth": 2, "corridor_width": 1}]},)")},
        {"project.json", manifest("", "wall")},
        {"rooms/twin.room", cell_with("name den")},
        {"rooms/twin.room", cell_with("name twin")},
        {"flows/all.flow", "node a start\nnode b exit\nlink a b\n"},
        {"project.json", manifest(R"("view": "side",)")},
        {"project.json", manifest(R"("view": "side", "moves": {"jumps": [[0, 1]]},)")}};
    int floors = 0;
    for (const auto& [path, text] : edits) {
        CAPTURE(path, text);
        workspace.set_text(path, text, "Edit");
        const std::shared_ptr<const Project> project = workspace.project();
        CHECK(check_project(*project, {.cache = cache_of(project)}).problems == check_project(*project).problems);
        for (const int depth : {1, 2}) {
            const auto kept = compile_snapshot(project, depth).value;
            const auto anew = compile_floor_content(*project, depth).value;
            REQUIRE(kept.has_value() == anew.has_value());
            if (!kept || !anew) continue;
            CHECK(floor_json(generate_floor(*kept, 5)) == floor_json(generate_floor(*anew, 5)));
            ++floors;
        }
    }
    CHECK(floors >= 16);
}

TEST_CASE_METHOD(Format2Studio, "Undo steps keep what they changed, and give back every version", "[cost]") {
    const std::string path = "blueprints/vast.blueprint";
    std::mt19937 random(7);
    std::string text = "k=Keep\nc=Clear\n---\n";
    for (int row = 0; row < 512; ++row) {
        for (int column = 0; column < 512; ++column) text += random() % 2 == 0 ? 'k' : 'c';
        text += '\n';
    }
    const std::size_t whole = text.size();
    std::vector<std::string> versions;
    std::set<const std::string*> pieces;
    for (int edit = 0; edit < 30; ++edit) {
        char& cell = text[text.find_first_of("kc", 100 + random() % (whole / 2))];
        cell = cell == 'k' ? 'c' : 'k';
        if (edit % 3 == 1) text.insert(0, "// a note\n");
        if (edit % 6 == 5) text.erase(0, 10);
        workspace.set_text(path, versions.emplace_back(text), "Paint");
        const Change& change = workspace.parts().editing.history().next(path, Direction::undo)->changes.front();
        for (const KeptContent* side : {&change.before, &change.after}) {
            for (const auto& piece : side->pieces) pieces.insert(piece.get());
        }
    }
    std::size_t held = 0;
    for (const std::string* piece : pieces) held += piece->size();
    CHECK(held < 2 * whole);

    for (auto version = versions.rbegin(); version != versions.rend(); ++version) {
        REQUIRE((workspace.text(path) == *version));
        workspace.undo(path);
    }
    CHECK(!workspace.kind(path));
    for (const std::string& version : versions) REQUIRE((workspace.redo(path) && workspace.text(path) == version));
}

TEST_CASE_METHOD(BlueprintStudio, "Painting a blueprint rolls it again on the terrain that was there", "[cost]") {
    open("blueprints/hut.blueprint");
    VariantRoller roller;
    const auto tiles = [&](VariantRoller& by, Seed seed) {
        return by.roll(*workspace.project(), *find_blueprint(workspace, sheet.path()), seed, 3).regions.at(0).tiles;
    };
    const auto before = tiles(roller, 1);
    const std::int64_t cells = roller.cells_generated();
    hold(U'k');
    drag({{1, 1}}, {{2, 1}});
    VariantRoller fresh;
    CHECK((tiles(roller, 1) == tiles(fresh, 1) && tiles(roller, 1) != before));
    CHECK(roller.cells_generated() == cells);
    tiles(roller, 2);
    CHECK(roller.cells_generated() == 2 * cells);
    CHECK(sampled(blueprint(), 2).size() == Size{2, 1});
}

}  // namespace tile2d::editor::test_tools
