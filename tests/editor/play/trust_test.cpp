#include <catch2/catch.hpp>

#include "play_rig.hpp"

using namespace tile2d;
using namespace tile2d::editor;
using test::PlayRig;

namespace {

bool asks_first(PlayRig& rig) {
    rig.player.play(rig.request());
    const bool asks = rig.player.state() == PlayState::confirming;
    if (asks) rig.player.stop();
    rig.wait_for_end();
    return asks;
}

}  // namespace

TEST_CASE("a project's own command runs only once it is confirmed", "[play]") {
    PlayRig rig(R"(["./game", "two words", "line\nbreak", "{seed}"])");
    rig.script("touch ran");
    CHECK(asks_first(rig));
    rig.player.confirm();
    rig.jobs.finish();
    CHECK_FALSE(rig.player.active());
    CHECK_FALSE(exists(rig.path("project/ran")));

    rig.player.play(rig.request());
    const std::vector<std::string> words = rig.player.words_to_confirm();
    CHECK(std::vector(words.begin() + 1, words.end()) ==
          std::vector<std::string>{"\"two words\"", R"("line\nbreak")", "{seed}"});
    rig.player.confirm();
    rig.wait_for_end();
    CHECK(exists(rig.path("project/ran")));
    CHECK_FALSE(asks_first(rig));
}

TEST_CASE("a confirmation is kept in the user's settings, for that project and that command", "[play]") {
    PlayRig rig(R"(["game", "{rooms}"])");
    rig.script("true", "bin/game");
    const std::string manifest = rig.read("project/project.json");
    rig.run(rig.request());
    const Project project = *rig.request().project;
    CHECK(trusted(play_command(project, false, rig.places), project, Settings(rig.path("config/settings.json"))));
    CHECK(rig.read("project/project.json") == manifest);

    SECTION("another argument") { rig.set_command(R"(["game", "{rooms}", "more"])"); }
    SECTION("a placeholder that leads elsewhere") {
        rig.set_command(R"(["game", "{rooms}"])", R"("rooms": "other", )");
    }
    SECTION("another program of that name") { rig.script("true", "editor/game"); }
    SECTION("another project") {
        rig.set_command(R"(["game"])");
        rig.run(rig.request());
        rename(rig.path("project"), rig.path("moved"));
        create_directory_symlink(rig.path("moved"), rig.path("project"));
    }
    CHECK(asks_first(rig));
}

TEST_CASE("only the sample games beside the editor run without a question", "[play]") {
    PlayRig rig(R"(["squad_proto", "--rooms", "{rooms}", "--depth", "3"])");
    rig.script("true", "project/squad_proto");
    rig.script("true", "bin/squad_proto");
    CHECK(asks_first(rig));
    rig.script("true", "editor/squad_proto");
    CHECK_FALSE(asks_first(rig));

    rig.script("true", "editor/tile2d_editor");
    rig.script("true", "bin/runner");
    const std::string command = GENERATE(R"(["./squad_proto"])", R"(["{project}/squad_proto"])", R"(["tile2d_editor"])",
                                         R"(["runner", "squad_proto"])", R"(["squad_proto", "--unheard-of"])");
    CAPTURE(command);
    rig.set_command(command);
    CHECK(asks_first(rig));
}

TEST_CASE("a bare name is looked up beside the editor, then on the search path, and never in the project", "[play]") {
    PlayRig rig(R"(["game"])");
    const Project project = *rig.request().project;
    rig.script("true");
    CHECK_THROWS_AS(play_command(project, false, rig.places), PlayError);
    rig.script("true", "bin/game");
    CHECK(play_command(project, false, rig.places).program == rig.path("bin/game"));
    rig.script("true", "editor/game");
    CHECK(play_command(project, false, rig.places).program == rig.path("editor/game"));
}

TEST_CASE("a project with no command gets the sample game", "[play]") {
    PlayRig rig;
    rig.write("project/project.json", R"({"format": 1})");
    rig.script("echo sample", "editor/squad_proto");
    CHECK_FALSE(asks_first(rig));
    CHECK(rig.output() == "sample\n");
}
