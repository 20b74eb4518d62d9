#include <fmt/core.h>

#include <tile2d/content/flow.hpp>
#include <tile2d/content/look.hpp>
#include <tile2d/content/world_files.hpp>

#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "cli/output.hpp"

namespace tile2d::cli {
namespace {

/// Rewrites one file, or with `check_only` names it if that would change it. False for a fault.
template <class T, class Write>
bool format_file(const Project& project, const SourceFile<T>& file, bool check_only, Write write) {
    if (!file.parsed) return !say_errors(file.diagnostics);
    const std::string text = write();
    if (text == file.text) return true;
    try {
        if (!check_only) write_file(project.root / to_path(file.path), text);
    } catch (const FileError& error) {
        return !say(
            {{Severity::error, file.path, {}, "unwritable", fmt::format("cannot be written: {}", error.what())}});
    }
    print(file.path + '\n');
    return !check_only;
}

int run_fmt(const Arguments& arguments) {
    const bool check_only = arguments.has("--check");
    const Project project = load_project(project_folder(arguments));
    // A broken manifest may hide where the rooms are and what the themes are called.
    if (say_errors(project.manifest.diagnostics)) return exit_fault;
    bool sound = !say_errors(project.diagnostics);
    for (const RoomFile& file : project.rooms) {
        sound &= format_file(project, file, check_only, [&] {
            for (const SpawnPoint& point : file.value.spawns) {
                if (!point.table.empty() || check_only) continue;
                say(fmt::format("{}: the spawn point at {},{} has an empty table and is not written", file.path,
                                point.cell.x, point.cell.y));
            }
            return write_room_at(file.path, file.value, file.text, project.manifest.value);
        });
    }
    for (const auto& file : project.world ? project.world->blueprints : WorldFiles{}.blueprints) {
        sound &= format_file(project, *file, check_only, [&] { return write_blueprint(file->value, file->text); });
    }
    for (const auto& file : project.flows ? project.flows->flows : FlowFiles{}.flows) {
        sound &= format_file(project, *file, check_only, [&] { return write_flow(file->value, file->text); });
    }
    for (const auto& file : project.looks ? project.looks->looks : LookFiles{}.looks) {
        sound &= format_file(project, *file, check_only, [&] { return write_look(file->value, file->text); });
    }
    return sound ? exit_success : exit_fault;
}

}  // namespace

Command fmt_command() {
    return {
        "fmt",
        "Rewrite rooms, blueprints, flows and looks as the editor would save them, and list the files that changed.",
        {project_option(), {"--check", "", "Write nothing; exit with 1 if a file would change"}},
        run_fmt,
        "Comments, unknown keys and line ends are kept. A file that does not read is reported and left alone."};
}

}  // namespace tile2d::cli
