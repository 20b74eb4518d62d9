#include <fmt/core.h>

#include <tile2d/content/upgrade.hpp>

#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "cli/output.hpp"
#include "model/workspace/file_batch.hpp"

namespace tile2d::cli {
namespace {

int run_upgrade(const Arguments& arguments) {
    std::error_code error;
    // Falling back on the sample would change it.
    if (!arguments.has("PROJECT") && !std::filesystem::exists(manifest_file_name, error))
        throw WrongCall("the current folder is not a project; name the one to upgrade");
    const Project project = load_project(project_folder(arguments));
    const auto files = upgraded_files(project);
    if (say_errors(files.diagnostics)) {
        say("Nothing was changed.");
        return exit_fault;
    }
    editor::write_all(project.root, *files.value);
    for (const auto& [path, text] : *files.value) print(path + '\n');
    say(files.value->empty()
            ? fmt::format("The project is in format {} already.", format_version)
            : fmt::format("The project is now in format {}. Its floors and its world are as they were.",
                          format_version));
    return exit_success;
}

}  // namespace

Command upgrade_command() {
    return {"upgrade",
            "Bring a project to the newest format, and list the files that changed.",
            {project_option()},
            run_upgrade,
            "No floor and no world changes. Either every file is changed or none is."};
}

}  // namespace tile2d::cli
