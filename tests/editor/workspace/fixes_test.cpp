#include <catch2/catch.hpp>
#include <optional>

#include "desk.hpp"
#include "model/fixes/quick_fix.hpp"

namespace tile2d::editor::test {
namespace {

struct Fault {
    std::string code;
    std::string path;
    std::string sound;
    std::string faulty;
};

std::optional<Diagnostic> problem_of(const Workspace& workspace, const Fault& fault) {
    for (const Diagnostic& problem : workspace.diagnostics(fault.path)) {
        if (problem.code == fault.code) return problem;
    }
    return std::nullopt;
}

}  // namespace

TEST_CASE("a room that only its decomposed file name names gets the composed name", "[workspace][fixes]") {
    const Fault fault{.code = "decomposed-name", .path = "rooms/cafe\xcc\x81.room"};
    const ScratchProject project;
    project.folder.write(fault.path, "size 5 5\ntiles\n##+##\n#...#\n#...#\n#...#\n#####\n");
    const auto workspace = project.open();
    const auto problem = problem_of(*workspace, fault);
    REQUIRE(problem);
    quick_fixes(*workspace, *problem).at(0).apply(*workspace);
    CHECK(workspace->room(fault.path)->value.seed_key() == "caf\xc3\xa9");
    CHECK_FALSE(problem_of(*workspace, fault));
}

TEST_CASE("each quick fix removes its problem, adds no error and is one undo step", "[workspace][fixes]") {
    const std::string row = "#............#";
    const Fault fault = GENERATE_COPY(values<Fault>({
        {"floor-on-border", gallery, row, ".............#"},
        {"door-in-corner", gallery, "######++######", "+#####++######"},
        {"door-off-border", gallery, row, "#..+.........#"},
        {"blind-door", gallery, row, "#.....#......#"},
        {"doors-apart", gallery, "+............+\n+............+\n" + row,
         "+.#..........+\n+.#..........+\n#.#..........#"},
        {"spawn-off-floor", gallery, "spawn 3 2", "spawn 30 -2"},
        {"spawn-twice", gallery, "spawn 3 2", "spawn 10 2"},
        {"spawn-sealed", gallery, "+............+\n+............+\n" + row,
         "#...#........+\n#...#........+\n#...#........#"},
        {"spawn-weightless", gallery, "ghoul:1", "ghoul:0"},
        {"unknown-id", gallery, "ghoul:1", "ghuol:1"},
        {"unknown-theme", gallery, "theme 1", "theme 9"},
        {"depth-backwards", gallery, "depth 1 0", "depth 5 2"},
        {"room-size", gallery,
         "size 14 5\nweight 2\ntheme 1\nstart 0\ndepth 1 0\ntiles\n######++######\n+............+\n",
         "size 14 4\ntiles\n######++######\n"},
        {"duplicate-name", gallery, "name gallery", "name nave"},
        {"duplicate-room-key", gallery, "name gallery", "key nave"},
        {"misspelt-key", gallery, "weight 2", "# wieght\r\n  wieght 2 # Вес"},
        {"misspelt-key", catalog_file, "danger=0.5", "note=крыса dangr=0.5"},
        {"unknown-key", "project.json", "\"view\"", "\"veiw\""},
    }));
    CAPTURE(fault.code, fault.path);
    const ScratchProject project;
    std::string text = project.folder.read(fault.path);
    project.folder.write(fault.path, text.replace(text.find(fault.sound), fault.sound.size(), fault.faulty));
    const auto workspace = project.open();
    const auto problem = problem_of(*workspace, fault);
    REQUIRE(problem);
    const std::vector<QuickFix> fixes = quick_fixes(*workspace, *problem);
    REQUIRE_FALSE(fixes.empty());
    for (const QuickFix& fix : fixes) {
        CAPTURE(fix.label);
        fix.apply(*workspace);
        CHECK_FALSE(problem_of(*workspace, fault));
        CHECK_FALSE(has_errors(workspace->diagnostics()));
        workspace->undo(workspace->selection().focused);
        CHECK(workspace->modified_paths().empty());
    }
}

TEST_CASE("a lock gets the gate and the key that the catalog lacks, in one step", "[workspace][fixes]") {
    const ScratchProject project;
    project.folder.write("project.json", R"({"format": 1, "floor": {"locks": [{"key": "pass", "door": "bars"}]}})");
    const auto workspace = project.open();
    const auto problem = problem_of(*workspace, {"lock-cannot-hold", "project.json"});
    REQUIRE(problem);
    quick_fixes(*workspace, *problem).at(0).apply(*workspace);
    CHECK_FALSE(has_errors(workspace->diagnostics()));
    CHECK(workspace->catalog().value.find("bars")->blocks);
    CHECK(workspace->catalog().value.find("pass")->entity_class == EntityClass::loot);
    workspace->undo(workspace->selection().focused);
    CHECK(workspace->modified_paths().empty());
}

TEST_CASE("a misspelt id in a blueprint is mended in its text", "[workspace][fixes]") {
    const ScratchProject project;
    const std::string path = "blueprints/hut.blueprint";
    project.folder.write(path, "k=Keep\n---\nk\n[Prefabs]\ng = Spawn(ghuol)\n---\ng\n");
    const auto workspace = project.open();
    REQUIRE_FALSE(workspace->diagnostics(path).empty());
    quick_fixes(*workspace, workspace->diagnostics(path).front()).at(0).apply(*workspace);
    CHECK(workspace->text(path) == "k=Keep\n---\nk\n[Prefabs]\ng = Spawn(ghoul)\n---\ng\n");
}

TEST_CASE("a file that does not parse gets no quick fix", "[workspace][fixes]") {
    const ScratchProject project;
    project.append(gallery, "spawn 5 2 90% rat\n");
    const auto workspace = project.open();
    REQUIRE_FALSE(workspace->diagnostics(gallery).empty());
    CHECK(quick_fixes(*workspace, workspace->diagnostics(gallery).front()).empty());
}

TEST_CASE("no fix is offered for a file that has changed since it was checked", "[workspace][fixes]") {
    const ScratchProject project;
    project.append(gallery, "spawn 30 2 1 ghoul\n");
    WatchedWorkspace workspace(project);
    const auto checked = [&] { return workspace->checked_revision() == workspace->revision(); };
    REQUIRE(workspace.run_until(checked));
    const Diagnostic problem = problem_of(*workspace, {"spawn-off-floor", gallery}).value();
    CHECK_FALSE(quick_fixes(*workspace, problem).empty());

    set_weight(*workspace, gallery, 7);
    CHECK(quick_fixes(*workspace, problem).empty());
    REQUIRE(workspace.run_until(checked));
    CHECK_FALSE(quick_fixes(*workspace, problem).empty());
}

}  // namespace tile2d::editor::test
