// Drives the real panels with random input on a scratch copy of a project, then undoes everything and checks that
// each file is as it was.
#include <fmt/core.h>

#include <cstdio>
#include <cstdlib>
#include <map>
#include <set>
#include <stdexcept>
#include <tile2d/core/files.hpp>

#include "model/workspace/saving.hpp"
#include "monkey.hpp"
#include "test_files.hpp"
#include "ui/shell/editor_frame.hpp"

namespace tile2d::editor {
namespace {

namespace fs = std::filesystem;
using FileBytes = std::map<std::string, std::string>;

FileBytes files_on_disk(const fs::path& folder) {
    FileBytes files;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.is_regular_file()) files[to_utf8(entry.path().lexically_relative(folder))] = read_file(entry.path());
    }
    return files;
}

void expect_same_files(const FileBytes& before, const FileBytes& after, const char* where) {
    for (const auto& [path, bytes] : after) {
        if (!before.contains(path)) throw std::runtime_error(fmt::format("{} is left {}", path, where));
        if (before.at(path) != bytes) throw std::runtime_error(fmt::format("{} differs {}:\n{}", path, where, bytes));
    }
    for (const auto& [path, bytes] : before) {
        if (!after.contains(path)) throw std::runtime_error(fmt::format("{} is missing {}", path, where));
    }
}

/// The editor turns an exception into a notice, to save the user's work. Here it is a failure.
void expect_no_caught_exception(Application& application) {
    for (const Landmark& mark : application.ui().landmarks) {
        if (mark.name == "notice" && mark.value.starts_with(unexpected_failure)) throw std::runtime_error(mark.value);
    }
}

void note_paths(const Workspace& workspace, std::set<std::string>& paths) {
    for (const auto& [path, text] : workspace.files()) paths.insert(path);
}

/// A step over several files can only be undone when it is the last of each, so this goes round until none is left.
int undo_everything(Workspace& workspace, const std::set<std::string>& paths) {
    workspace.commit_gesture();
    int steps = 0;
    for (int before = -1; steps != before;) {
        before = steps;
        for (const std::string& path : paths) {
            while (workspace.undo(path)) ++steps;
        }
        workspace.update();
    }
    return steps;
}

void run_monkey(const fs::path& original, std::uint32_t seed, int inputs) {
    const test::TemporaryFolder scratch;
    BlindHost host(scratch.path());
    const fs::path project = scratch.path() / "project";
    fs::copy(original, project, fs::copy_options::recursive);
    fs::create_directory(host.confinement());
    const FileBytes files = files_on_disk(project);

    {
        Application application(host, {project});
        application.ui().landmarks_wanted = true;
        EditorFrame& editor = application.editor();
        // The history ends with the project, so quitting and opening another are refused.
        editor.set_leave_guard([](const Editor::Action& /*leave*/) {});
        if (const auto conflicts = editor.commands().conflicts(); !conflicts.empty())
            throw std::runtime_error(conflicts.front());

        Workspace& workspace = editor.workspace();
        const FileBytes documents = workspace.files();
        std::set<std::string> paths;
        note_paths(workspace, paths);

        const bool verbose = std::getenv("MONKEY_VERBOSE") != nullptr;
        Monkey monkey(application, host, seed);
        for (int input = 1; input <= inputs; ++input) {
            const std::uint64_t revision = workspace.revision();
            const std::string action = monkey.act();
            if (verbose) fmt::print(stderr, "{} {}\n", input, action);
            expect_no_caught_exception(application);
            if (workspace.revision() != revision) note_paths(workspace, paths);
        }

        const int steps = undo_everything(workspace, paths);
        if (steps == 0) throw std::runtime_error("no input edited anything");
        expect_same_files(documents, workspace.files(), "in the editor");
        if (!save_all(workspace).complete()) throw std::runtime_error("saving failed");
        fmt::print("seed {}: {} inputs, {} steps undone\n", seed, inputs, steps);
    }
    expect_same_files(files, files_on_disk(project), "on disk");
    if (host.texture_count() != 0) throw std::runtime_error("textures were not released");
}

}  // namespace
}  // namespace tile2d::editor

int main(int argc, char** argv) {
    if (argc != 4) {
        std::fputs("usage: [MONKEY_VERBOSE=1] tile2d_monkey PROJECT SEED INPUTS\n", stderr);
        return 2;
    }
    try {
        tile2d::editor::run_monkey(argv[1], std::stoul(argv[2]), std::stoi(argv[3]));
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "seed {}: {}\n", argv[2], error.what());
        return 1;
    }
}
