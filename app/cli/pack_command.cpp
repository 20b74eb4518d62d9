#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "cli/output.hpp"
#include "model/exchange/pack_export.hpp"

namespace tile2d::cli {
namespace {

int run_pack(const Arguments& arguments) {
    Output output(arguments);
    output.require_binary("A zip");
    const Project project = load_project(project_folder(arguments));
    output.spare(project);
    const Result<std::string> pack = editor::checked_pack(project);
    if (say_errors(pack.diagnostics)) {
        say("Nothing was written.");
        return exit_fault;
    }
    output.write(*pack.value);
    output.finish();
    return exit_success;
}

}  // namespace

Command pack_command() {
    Option file = output_option();
    file.help = "Write to FILE";
    return {"pack",
            "Write a project and its images as one zip, for a game to open.",
            {project_option(), file},
            run_pack,
            "The same files always give the same zip. A project that fails --check is refused."};
}

}  // namespace tile2d::cli
