#include "model/world/world_view.hpp"

#include <algorithm>
#include <catch2/catch.hpp>
#include <filesystem>
#include <set>

#include "model/world/world_chunks.hpp"
#include "model/world/world_edits.hpp"
#include "test_files.hpp"

namespace tile2d::editor {
namespace {

struct OpenWorld {
    OpenWorld() {
        std::filesystem::copy(test::source_path("tests/data/strata"), folder.path(),
                              std::filesystem::copy_options::recursive);
        workspace.open(folder.path());
        view.camera.resize({600, 400});
    }

    void frame() { chunks.update(view.scene(workspace), view.camera.area(), view.camera.zoom()); }
    void settle() {
        for (frame(); !chunks.ready(); frame()) REQUIRE(jobs.deliver_next());
    }
    /// The cells in sight that a picture covers.
    int covered() const {
        int cells = 0;
        for (const WorldChunk& chunk : chunks.visible()) {
            const Rect part = intersection(chunk.area, view.camera.area());
            cells += part.width * part.height;
        }
        return cells;
    }
    std::set<std::shared_ptr<const Framebuffer>> pictures() const {
        std::set<std::shared_ptr<const Framebuffer>> all;
        for (const WorldChunk& chunk : chunks.visible()) all.insert(chunk.pixels);
        return all;
    }
    const World& world() const { return world_file(workspace)->value; }
    WorldRegion sample() { return view.scene(workspace)->generator.generate(1, {0, -300, 200, 320}); }

    test::TemporaryFolder folder;
    Jobs jobs;
    Workspace workspace;
    WorldView view{jobs};
    WorldChunks chunks{jobs};
};

TEST_CASE("zooming keeps the cell under the pointer, however far out the view is", "[world]") {
    WorldCamera camera;
    camera.resize({801, 600});
    camera.look_at(GENERATE(Point{0, 0}, Point{-1'999'000'000, 1'000'000'000}));
    const Vec2 pointer{101.25, 433.25};
    const Point cell = camera.cell_at(pointer);
    for (const int steps : {-20, 1, 3, 20}) {
        camera.pan_zoom().zoom_by(steps, pointer);
        CHECK(camera.cell_at(pointer) == cell);
        CHECK(camera.area().contains(cell));
        CHECK(camera.screen_of(cell).x == Approx(pointer.x).margin(camera.zoom().scale() + 2));
        CHECK(camera.screen_of(cell).y == Approx(pointer.y).margin(camera.zoom().scale() + 2));
    }
    camera.pan_zoom().pan({-1e15, 1e15});
    CHECK_FALSE(region_fault(camera.area()));
}

TEST_CASE_METHOD(OpenWorld, "chunks fit together into the picture of the whole", "[world]") {
    view.camera.pan_zoom().zoom_by(4);
    view.camera.look_at({0, -200});
    settle();
    const Rect area{-128, -320, 256, 256};
    const Framebuffer whole = WorldScenePainter(*view.scene(workspace), view.camera.zoom()).paint(area);
    REQUIRE(chunks.visible().size() > 4);
    for (const WorldChunk& chunk : chunks.visible()) {
        const Point at = Point{chunk.area.x - area.x, area.bottom() - chunk.area.bottom()} * chunk.zoom.pixels;
        CHECK((*chunk.pixels == cropped(whole, {at.x, at.y, chunk.pixels->width(), chunk.pixels->height()})));
    }
}

TEST_CASE_METHOD(OpenWorld, "while the seed is scrubbed the view is always whole and changes all at once", "[world]") {
    settle();
    const int cells = view.camera.area().width * view.camera.area().height;
    auto shown = pictures();
    for (int changes = 0; changes < 3;) {
        ++view.seed;
        frame();
        REQUIRE(covered() == cells);
        const auto now = pictures();
        if (now != shown) {
            CHECK(std::ranges::none_of(now, [&](const auto& picture) { return shown.contains(picture); }));
            shown = now;
            ++changes;
        }
        REQUIRE(jobs.deliver_next());
    }
    settle();
    const WorldChunk chunk = chunks.visible().front();
    CHECK((*chunk.pixels == WorldScenePainter(*view.scene(workspace), chunk.zoom).paint(chunk.area)));
}

TEST_CASE_METHOD(OpenWorld, "the old zoom stands in until the new one is painted", "[world]") {
    settle();
    view.camera.pan_zoom().zoom_by(1);
    frame();
    CHECK(covered() == view.camera.area().width * view.camera.area().height);
    settle();
    for (const WorldChunk& chunk : chunks.visible()) CHECK(chunk.zoom == view.camera.zoom());
}

TEST_CASE_METHOD(OpenWorld, "a long journey keeps a bounded number of chunks", "[world]") {
    for (int screen = 0; screen < 30; ++screen) {
        view.camera.pan_zoom().pan({-800, 0});
        settle();
        CHECK(chunks.size() <= chunks.visible().size() + WorldChunks::spare);
    }
    CHECK(chunks.size() > WorldChunks::spare);
}

TEST_CASE_METHOD(OpenWorld, "jumping again goes on to another instance, which hover names", "[world]") {
    std::vector<Structure> seen;
    for (int jump = 0; jump < 4; ++jump) {
        view.layer = 0;
        view.jump_to(workspace, "vault", [] { FAIL("no vault"); });
        jobs.finish();
        CHECK(view.layer > 0);
        CHECK(std::ranges::count(world().layers[view.layer].blueprints, "vault", &Placement::blueprint) > 0);
        REQUIRE(view.found());
        CHECK(std::ranges::find(seen, *view.found()) == seen.end());
        seen.push_back(*view.found());
        CHECK(view.found()->area.contains(view.camera.centre()));
        const WorldCell corner = inspect_cell(*view.scene(workspace), view.found()->area.origin());
        CHECK(corner.tile == "Steel");
        CHECK(corner.structure == view.found());
    }
    bool missed = false;
    view.jump_to(workspace, "castle", [&] { missed = true; });
    jobs.finish();
    CHECK(missed);
}

TEST_CASE_METHOD(OpenWorld, "a world that stops parsing keeps its last picture and refuses edits", "[world]") {
    const auto scene = view.scene(workspace);
    const World before = world();
    workspace.set_text("world.json", "{\"format\": 1,", "Type");
    CHECK(view.scene(workspace) == scene);
    CHECK_FALSE(set_world(workspace, before, "Edit"));
    CHECK(workspace.text("world.json") == "{\"format\": 1,");
}

TEST_CASE_METHOD(OpenWorld, "renaming a tile type follows into blueprints, moves nothing and is one undo step",
                 "[world]") {
    const WorldRegion before = sample();
    const auto files = workspace.files();
    CHECK_FALSE(rename_tile_type(workspace, "Copper", "Rock"));
    REQUIRE(rename_tile_type(workspace, "Copper", "Tin"));
    CHECK_THAT(workspace.text("blueprints/vault.blueprint"), Catch::Contains("Set(Tin)"));
    CHECK(workspace.diagnostics().empty());
    CHECK((sample() == before));
    CHECK(tile_type_user(workspace, "Tin") == "layer Soil");
    CHECK(tile_type_user(workspace, "Wood") == "blueprint hut");
    CHECK(tile_type_user(workspace, "Copper").empty());
    REQUIRE(workspace.undo("world.json"));
    CHECK(workspace.files() == files);
}

TEST_CASE_METHOD(OpenWorld, "a vein that is named after a new tile type takes the type's first real name", "[world]") {
    World edited = world();
    add_tile_type(edited);
    edited.layers[0].veins = {
        {.name = "Tile", .tile = "Tile"}, {.name = "Tile 2", .tile = "Tile"}, {.name = "Seam", .tile = "Tile"}};
    REQUIRE(set_world(workspace, edited, "Add veins"));
    for (const auto& [from, to] : {std::pair{"Tile", "Jade"}, {"Jade", "Opal"}}) {
        REQUIRE(rename_tile_type(workspace, from, to));
        std::vector<std::string> names;
        for (const Vein& vein : world().layers[0].veins) names.push_back(vein.name);
        CHECK(names == std::vector<std::string>{"Jade", "Jade 2", "Seam"});
    }
}

TEST_CASE_METHOD(OpenWorld, "a new layer lies between its neighbours", "[world]") {
    World edited = world();
    CHECK(add_layer(edited, 0) == 1);
    CHECK(add_layer(edited, 3) == 4);
    REQUIRE(set_world(workspace, edited, "Add layer"));
    CHECK(world().layers[1].top == -30);
    CHECK(world().layers[4].name == "Layer 2");
    CHECK(top_range(world(), 1) == Interval{-59, -1});
    CHECK_FALSE(has_errors(workspace.diagnostics()));
}

TEST_CASE_METHOD(OpenWorld, "a new blueprint is built of what the others are built of", "[world]") {
    workspace.set_text("blueprints/silo.blueprint", "a=Set(Steel)\nb=Set(Steel)\n---\nab\n", "Add");
    CHECK(usual_wall_tile(workspace) == "Steel");
}

TEST_CASE_METHOD(OpenWorld, "a layer takes blueprints until it is full", "[world]") {
    while (std::ssize(world().layers[0].blueprints) < world_limits::features)
        REQUIRE(place_blueprint(workspace, "vault", 0, Footing::buried));
    CHECK_FALSE(place_blueprint(workspace, "vault", 0, Footing::buried));
    CHECK(layer_placing(workspace, "vault") == &world().layers.front());
    CHECK(layer_placing(workspace, "nothing") == nullptr);
    CHECK_FALSE(has_errors(workspace.diagnostics()));
}

TEST_CASE_METHOD(OpenWorld, "a created world knows the tiles of the project's blueprints", "[world]") {
    std::filesystem::remove(folder.path() / "world.json");
    workspace.open(folder.path());
    CHECK(view.scene(workspace) == nullptr);
    REQUIRE(create_world(workspace));
    CHECK(world().find_tile("Steel"));
    CHECK_FALSE(has_errors(workspace.diagnostics()));
    CHECK_FALSE(create_world(workspace));
}

TEST_CASE("an area that is framed before the view has a size is framed once it has", "[world]") {
    WorldCamera early;
    early.frame({100, -50, 40, 30}, 0.9);
    early.resize({600, 400});
    WorldCamera late;
    late.resize({600, 400});
    late.frame({100, -50, 40, 30}, 0.9);
    CHECK(early.zoom() == WorldZoom{12, 1});
    CHECK(early.area() == late.area());
}

}  // namespace
}  // namespace tile2d::editor
