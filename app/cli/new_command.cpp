#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/text.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "model/install.hpp"

namespace tile2d::cli {
namespace {

int run_new(const Arguments& arguments) {
    const std::string folder = *arguments.text("DIR");
    const std::string name = fold_case(arguments.text("--template").value_or("rooms"));
    if (folder.empty()) throw WrongCall("DIR is empty; name a folder");
    if (const std::vector<std::string> names = editor::template_names();
        !names.empty() && std::ranges::count(names, name) == 0) {
        throw WrongCall(fmt::format("--template takes {}, not {}",
                                    one_of(std::vector<std::string_view>(names.begin(), names.end())), ticked(name)));
    }
    try {
        editor::create_project(to_path(folder), name);
    } catch (const FileError& error) {
        throw FileError(fmt::format("cannot make a project in {}: {}", folder, error.what()));
    }
    say(fmt::format("Made a project in {}. Give that folder to tile2d_editor to open it.", folder));
    return exit_success;
}

}  // namespace

Command new_command() {
    return {"new",
            "Make a project from a template.",
            {{"DIR", "", "Its folder, which is made if need be. No file in it is ever replaced", true},
             {"--template", "rooms|castle|side|world",
              "Rooms on a grid, a flow with its own art, a side view, or an endless world (default: rooms)"}},
            run_new};
}

}  // namespace tile2d::cli
