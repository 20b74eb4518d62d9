#include "model/flow/flow_board.hpp"

#include <catch2/catch.hpp>
#include <tile2d/floor/generator.hpp>

#include "../tools/format2_studio.hpp"
#include "model/flow/flow_documents.hpp"
#include "model/flow/flow_floor_search.hpp"
#include "model/flow/flow_tidy.hpp"
#include "model/workspace/library.hpp"
#include "model/workspace/refactoring.hpp"
#include "model/workspace/saving.hpp"

namespace tile2d::editor::test_tools {
namespace {

struct FlowStudio : Format2Studio {
    FlowStudio() : path(add_flow(workspace, 1)) { board.refresh(); }

    Vec2 middle(const std::string& node) const { return board.diagram().card(board.flow().node_named(node)).centre(); }
    void pull(Vec2 from, Vec2 to) {
        board.press(from, board.diagram().hit(from, 8), false);
        board.drag_to(to);
        board.release(board.diagram().hit(to, 8));
    }

    std::string path;
    FlowBoard board{workspace};
};

}  // namespace

TEST_CASE_METHOD(FlowStudio, "Each gesture on a flow is one undo step", "[flow]") {
    const std::string before = workspace.text(path);
    const Vec2 port = board.diagram().port(0, Side::south);
    SECTION("moving") {
        pull(middle("rooms"), middle("rooms") + Vec2{0, 101});
        CHECK(board.flow().nodes[1].at == Point{220, 100});
    }
    SECTION("linking") {
        pull(port, middle("end"));
        CHECK(board.flow().links.back() == FlowLink{.from = {"entrance"}, .to = "end"});
    }
    SECTION("linking to an empty place") {
        pull(port, {0, 300});
        CHECK((board.flow().nodes.size() == 4 && board.flow().links.back().to == "node"));
    }
    SECTION("copying a box") {
        pull({-200, -100}, {250, 100});
        REQUIRE(board.paste(board.copy(), {0, 400}));
        CHECK(board.flow().links.back() == FlowLink{.from = {"entrance_2"}, .to = "rooms_2"});
        CHECK(std::ranges::count_if(board.flow().nodes, &FlowNode::start) == 1);
    }
    SECTION("deleting") {
        pull(middle("rooms"), middle("rooms"));
        board.remove_selected();
        CHECK((board.flow().nodes.size() == 2 && board.flow().links.empty()));
    }
    REQUIRE(workspace.undo(path));
    CHECK(workspace.text(path) == before);
}

TEST_CASE_METHOD(FlowStudio, "Renaming and tidying nodes move no room", "[flow]") {
    workspace.set_text("rooms/vault.room", "size 5 5\ntiles\n##+##\n#...#\n+...+\n#...#\n##+##\n", "Doors");
    const auto areas = [&] {
        std::set<std::pair<int, int>> corners;
        for (const Floor floor = generate_floor(compile_floor_content(*workspace.project(), 1).value.value(), 7);
             const PlacedRoom& placed : floor.rooms)
            corners.emplace(placed.area.x, placed.area.y);
        return corners;
    };
    const auto before = areas();
    REQUIRE(save_all(workspace).complete());
    board.rename("rooms", "a_hall");
    board.tidy();
    CHECK(board.flow().links.front().to == "a_hall");
    CHECK(areas() == before);
}

TEST_CASE_METHOD(FlowStudio, "Only a node that was saved keeps its old name as a key", "[flow]") {
    board.rename("rooms", "halls");
    CHECK_THAT(workspace.text(path), Catch::Contains("node halls") && !Catch::Contains("key="));
    REQUIRE(save_all(workspace).complete());
    board.rename("halls", "vaults");
    board.rename("vaults", "crypts");
    CHECK(board.flow().nodes[1].key == "halls");
    board.add_node_at({0, 300});
    board.rename("node", "halls");
    CHECK(board.flow().nodes.back().key == "node");
}

TEST_CASE_METHOD(FlowStudio, "A floor of a flow is looked for in the background", "[flow]") {
    workspace.set_text("rooms/vault.room", "size 5 5\ntiles\n##+##\n#...#\n+...+\n#...#\n##+##\n", "Doors");
    const std::string other = duplicate_flow(workspace, path);
    const FloorContent content = compile_floor_content(*workspace.project(), 1).value.value();
    Jobs jobs;
    FlowFloorSearch search(jobs);
    for (const std::string& wanted : {path, other}) {
        std::optional<Seed> found;
        search.start(content, wanted, 1, [&](std::optional<Seed> seed) { found = seed; });
        CHECK(!found);
        jobs.finish();
        CHECK(content.flow_path(generate_floor(content, found.value()).flow) == wanted);
    }
}

TEST_CASE_METHOD(FlowStudio, "A flow follows the new names of its rooms and its theme", "[flow]") {
    board.edit("Name them", [](Flow& flow) {
        flow.nodes[0].room = "hall";
        flow.theme = "RUST";
    });
    CHECK(document_users(workspace, "rooms/hall.room") == std::vector{path});
    rename_document(workspace, "rooms/hall.room", "lobby");
    rename_theme(workspace, 1, "COPPER");
    board.refresh();
    CHECK((board.flow().nodes[0].room == "lobby" && board.flow().theme == "COPPER"));
}

TEST_CASE("Tidying leaves the sample flows untangled", "[flow]") {
    const Project project = load_project(tile2d::test::source_path("tests/data/format2/keep"));
    for (const auto& file : project.flows->flows) {
        if (std::ranges::any_of(file->value.links, [](const FlowLink& link) { return link.from.size() > 1; })) continue;
        CHECK(count_tangles(file->value, tidy_places(file->value)) == 0);
    }
    const Flow ring = read_flow("ring.flow",
                                "node a start\nnode b\nnode c\nnode d\nnode e exit\nlink a c\nlink c e\nlink e b\nlink "
                                "b d\nlink d a\nlink a e\n")
                          .value;
    CHECK(count_tangles(ring, tidy_places(ring)) == 0);
}

}  // namespace tile2d::editor::test_tools
