#include <algorithm>
#include <catch2/catch.hpp>
#include <csignal>
#include <sstream>
#include <tile2d/export/floor_json.hpp>
#include <tile2d/floor/generator.hpp>
#include <tile2d/floor/route.hpp>
#include <tile2d/world/generator.hpp>

#include "model/play/room_visit.hpp"
#include "model/workspace/library.hpp"
#include "play_rig.hpp"

using namespace tile2d;
using namespace tile2d::editor;
using Catch::Contains;
using test::PlayRig;

namespace {

/// True for a zombie too.
bool process_exists(const std::string& pid) { return kill(std::stoi(pid), 0) == 0; }

std::string first_line(const std::string& text) { return text.substr(0, text.find('\n')); }

Floor floor_for(const PlayRequest& request) {
    return generate_floor(compile_floor_content(*request.project, request.depth).value.value(), request.seed);
}

}  // namespace

TEST_CASE("a game gets each argument whole, with its placeholders filled and no shell between", "[play]") {
    PlayRig rig(R"(["./game", "{project}", "--rooms={rooms}", "{seed} {depth}", "{x},{y}", "$HOME; {other} *", ""])");
    rig.script(R"(printf '%s\n' "$@"; cat catalog/entities.txt >&2)");
    PlayRequest request = rig.request();
    request.seed = 4'000'000'000;
    request.depth = 3;
    const Point start = floor_for(request).start;
    const std::string root = to_utf8(request.project->root);
    CHECK(rig.run(request) == root + "\n--rooms=" + root + "/rooms\n4000000000 3\n" + std::to_string(start.x) + ',' +
                                  std::to_string(start.y) + "\n$HOME; {other} *\n\nentity rat class=monster\n");
    CHECK(rig.player.state() == PlayState::ended);
    CHECK(rig.player.status() == "The game ended with exit code 0.");
}

TEST_CASE("a value that looks like a placeholder is left alone", "[play]") {
    CHECK(expanded({"{{a}}{b}"}, {{"{a}", "{b}"}, {"{b}", "{a}"}}) == std::vector<std::string>{"{{b}}{a}"});
}

TEST_CASE("{floor} is a file with the previewed floor, removed afterwards", "[play]") {
    PlayRig rig(R"(["./game", "{floor}"])");
    rig.script(R"(echo "$1"; cp "$1" ../floor.json)");
    PlayRequest request = rig.request();
    request.seed = 42;
    const std::filesystem::path file = first_line(rig.run(request));
    CHECK(rig.read("floor.json") == floor_json(floor_for(request)));
    rig.jobs.finish();
    CHECK_FALSE(exists(file.parent_path()));
}

TEST_CASE("play_world starts at the viewed spot, and needs no room", "[play]") {
    PlayRig rig;
    rig.set_command("[\"./other\"]", R"("play_world": ["./game", "{seed}", "{x},{y}"], )");
    rig.script(R"(echo "$@")");
    remove_all(rig.path("project/rooms"));
    CHECK(rig.run({.target = PlayTarget::world, .project = rig.request().project, .seed = 9, .spot = {-5, -300}}) ==
          "9 -5,-300\n");
}

TEST_CASE("a blueprint is played at its nearest instance", "[play]") {
    PlayRig rig;
    rig.script(R"(echo "$@")");
    Project project = load_project(test::source_path("tests/data/strata"));
    project.manifest.value.play_world = {to_utf8(rig.path("project/game")), "{x},{y}"};
    const Rect hut = WorldGenerator(*project.world).nearest(9, "hut", {500, 0}).at(0).area;
    PlayRequest request{.target = PlayTarget::world,
                        .project = std::make_shared<const Project>(project),
                        .seed = 9,
                        .spot = {500, 0},
                        .blueprint = "hut"};
    CHECK(rig.run(request) ==
          std::to_string(hut.x + hut.width / 2) + ',' + std::to_string(hut.y + hut.height / 2) + '\n');
    request.blueprint = "nowhere";
    CHECK_THAT(rig.run(request), Catch::EndsWith("500,0\n"));
}

TEST_CASE("unsaved edits are played from a copy, which is then removed", "[play]") {
    PlayRig rig;
    rig.set_command(R"(["./game", "{project}"])", R"("catalog": "../common/catalog.txt", "sprites": "../art", )");
    rig.write("common/catalog.txt", "# saved\n");
    rig.write("art/note.txt", "art\n");
    rig.write("project/music/theme.txt", "music\n");
    rig.write("project/rooms/readme.txt", "readme\n");
    rig.script(R"(echo "$1"; cat rooms/new.room ../common/catalog.txt ../art/note.txt music/* rooms/*.txt)");
    PlayRequest request = rig.request();
    request.edited = {{"rooms/new.room", "# new\n"}, {"../common/catalog.txt", "# edited\n"}};

    const std::string output = rig.run(request);
    CHECK(output == first_line(output) + "\n# new\n# edited\nart\nmusic\nreadme\n");
    rig.jobs.finish();
    CHECK_FALSE(std::filesystem::exists(first_line(output)));
    CHECK_FALSE(exists(rig.path("project/rooms/new.room")));
    CHECK(rig.read("common/catalog.txt") == "# saved\n");
    CHECK(rig.read("project/music/theme.txt") == "music\n");
}

TEST_CASE("a room that was renamed and not yet saved is played once, under its new name", "[play]") {
    PlayRig rig;
    rig.script("ls rooms");
    editor::Workspace workspace;
    workspace.open(rig.path("project"));
    CHECK(edited_files(workspace).empty());
    rename_document(workspace, "rooms/cell.room", "vault");

    CHECK(rig.run({.project = workspace.project(), .edited = edited_files(workspace)}) == "vault.room\n");
    CHECK(exists(rig.path("project/rooms/cell.room")));
}

TEST_CASE("unsaved edits are played when the manifest's paths are absolute", "[play]") {
    PlayRig rig;
    const std::string rooms = to_utf8(rig.path("project/rooms"));
    rig.set_command(R"(["./game", "{rooms}"])", R"("rooms": ")" + rooms + "\", ");
    rig.script(R"(cat "$1/cell.room"; grep -c '"rooms": *"/' project.json)");
    PlayRequest request = rig.request();
    request.edited = {{request.project->rooms.at(0).path, "# edited\n"}};
    CHECK(rig.run(request) == "# edited\n0\n");
}

TEST_CASE("each way that a game can fail has its message", "[play]") {
    PlayRig rig;
    std::string expected;
    SECTION("missing in the project") { expected = "there is no program"; }
    SECTION("missing on the search path") {
        rig.set_command(R"(["nowhere"])");
        expected = "`nowhere` is neither beside the editor nor on PATH";
    }
    SECTION("not executable") {
        rig.write("project/game", "text");
        expected = "permission denied";
    }
    SECTION("an exit code") {
        rig.script("exit 3");
        expected = "exit code 3";
    }
    SECTION("a crash") {
        rig.script("ulimit -c 0; kill -SEGV $$");
        expected = "crashed: segmentation fault";
    }
    SECTION("no floor to play") {
        rig.script("exit 0");
        remove(rig.path("project/rooms/cell.room"));
        expected = "no floor can be built";
    }
    rig.run(rig.request());
    CHECK(rig.player.state() == PlayState::failed);
    CHECK_THAT(rig.player.status(), Contains(expected));
    CHECK(rig.player.console().lines().back().text == rig.player.status());
}

TEST_CASE("Stop ends a game and leaves no zombie", "[play]") {
    PlayRig rig;
    rig.script("echo $$; exec sleep 600");
    rig.start(rig.request());
    rig.wait_until([&] { return !rig.output().empty(); });
    CHECK(rig.player.state() == PlayState::running);
    CHECK(process_exists(rig.output()));
    rig.player.stop();
    rig.wait_for_end();
    CHECK(rig.player.status() == "The game was stopped.");
    CHECK_FALSE(process_exists(rig.output()));
}

TEST_CASE("Stop reaches a game that its launcher left running", "[play]") {
    PlayRig rig;
    rig.script("(trap 'echo caught; exit' TERM; echo ready; while :; do sleep 0.1; done) &");
    rig.start(rig.request());
    rig.wait_for_output("ready");
    rig.player.stop();
    rig.wait_for_end();
    CHECK_THAT(rig.output(), Contains("caught"));
}

TEST_CASE("a game that hangs is killed", "[play]") {
    PlayRig rig;
    rig.script("trap '' TERM; echo $$; exec sleep 600");
    rig.start(rig.request());
    rig.wait_until([&] { return !rig.output().empty(); });
    rig.player.stop();
    CHECK(rig.player.state() == PlayState::stopping);
    rig.wait_for_end();
    CHECK_THAT(rig.player.status(), Contains("did not respond"));
    CHECK_FALSE(process_exists(rig.output()));
}

TEST_CASE("playing again starts the new game once the old one is gone", "[play]") {
    PlayRig rig;
    rig.script(
        R"sh(test -f pid && kill -0 "$(cat pid)" 2>/dev/null && echo overlap; echo $$ >pid; echo ready; exec sleep 600)sh");
    rig.start(rig.request());
    rig.wait_for_output("ready");
    const std::string first = rig.read("project/pid");
    rig.start(rig.request());
    rig.wait_for_output("ready");
    CHECK(rig.output() == "ready\n");
    CHECK(rig.read("project/pid") != first);
}

TEST_CASE("closing the editor ends even a game that ignores it", "[play]") {
    std::string pid;
    {
        PlayRig rig;
        rig.script("trap '' TERM; echo $$; exec sleep 600");
        rig.start(rig.request());
        rig.wait_until([&] { return !rig.output().empty(); });
        pid = rig.output();
    }
    CHECK_FALSE(process_exists(pid));
}

TEST_CASE("a flood of output is cut to its newest lines", "[play]") {
    PlayRig rig;
    rig.script("yes 0123456789012345678901234567890123456789 | head -n 100000; echo last");
    CHECK_THAT(rig.run(rig.request()), Catch::EndsWith("89\nlast\n"));
    CHECK(rig.player.console().overflowed());
    CHECK(rig.player.console().lines().size() <= ConsoleLog::most_lines);
}

TEST_CASE("playing a room finds a floor that holds it, and starts inside", "[play]") {
    PlayRig rig;
    rig.set_command(R"(["./game", "{seed}", "{depth}", "{x}", "{y}"])",
                    R"("floor": {"rules": [{"tag": "boss", "count": 1, "at": "exit", "depth": [4, 0]}]}, )");
    rig.script(R"(echo "$@")");
    const std::string tiles = "size 5 5\ntiles\n##+##\n#...#\n+...+\n#...#\n##+##\nspawn 2 2 1 rat\n";
    rig.write("project/rooms/cell.room", std::string(PlayRig::plain_room) + "weight 2000\n");
    rig.write("project/rooms/rare.room", tiles);
    rig.write("project/rooms/deep.room", tiles + "depth 7 9\n");
    rig.write("project/rooms/lair.room", tiles + "tags boss\n");
    const auto wanted = GENERATE(table<std::string, int>({{"rare", 1}, {"deep", 7}, {"lair", 4}}));

    PlayRequest request = rig.request();
    request.target = PlayTarget::room;
    request.room = "rooms/" + std::get<0>(wanted) + ".room";
    Point start;
    std::istringstream(rig.run(request)) >> request.seed >> request.depth >> start.x >> start.y;
    CHECK(request.depth == std::get<1>(wanted));
    const Floor floor = floor_for(request);
    const PlacedRoom& placed = floor.rooms.at(room_in_slot_at(floor, start));
    CHECK(floor.room_of(placed).name == std::get<0>(wanted));
    CHECK((placed.area.contains(start) && floor.reached.test(start)));
    CHECK(std::ranges::count(floor.entities, start, &PlacedEntity::cell) == 0);
}

TEST_CASE("playing a room starts where the way from the start comes into it", "[play]") {
    PlayRig rig;
    rig.set_command(R"(["./game"])", R"("floor": {"rules": [{"tag": "boss", "count": 1, "at": "exit"}]}, )");
    rig.write("project/rooms/lair.room",
              "tags boss\nsize 7 7\ntiles\n###+###\n#.....#\n#.....#\n+.....+\n#.....#\n#.....#\n###+###\n");
    const std::atomic<bool> go_on{false};
    const RoomVisit visit = find_room_visit(*rig.request().project, "rooms/lair.room", GENERATE(range(1, 9)), 1, go_on);
    const Rect area = visit.floor.rooms.at(visit.floor.exit_room).area;
    const Rect inside{area.x + 1, area.y + 1, area.width - 2, area.height - 2};
    Floor cut_short = visit.floor;
    cut_short.exit = visit.start;
    CHECK(inside.contains(visit.start));
    CHECK(std::ranges::count_if(shortest_path(cut_short), [&](Point cell) { return inside.contains(cell); }) == 1);
}

TEST_CASE("the sample game is told where to start even when the manifest does not say", "[play]") {
    PlayRig rig(R"(["squad_proto", "--seed", "{seed}"])");
    rig.script(R"(echo "$@")", "editor/squad_proto");
    CHECK_THAT(
        rig.run({.target = PlayTarget::room, .project = rig.request().project, .seed = 8, .room = "rooms/cell.room"}),
        Catch::StartsWith("--seed 8 --start "));
}

TEST_CASE("a room that can be on no floor says why", "[play]") {
    PlayRig rig;
    rig.write("project/rooms/shelved.room", std::string(PlayRig::plain_room) + "weight 0\n");
    rig.write("project/rooms/broken.room", "size 5 5\n");
    const std::atomic<bool> go_on{false};
    const PlayRequest request = rig.request();
    CHECK_THROWS_WITH(find_room_visit(*request.project, "rooms/shelved.room", 1, 1, go_on), Contains("shelved"));
    CHECK_THROWS_WITH(find_room_visit(*request.project, "rooms/broken.room", 1, 1, go_on), Contains("has errors"));
}
