#include "cli/help.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace tile2d::cli {
namespace {

std::string spelling_of(const Option& option) {
    return option.value.empty() ? option.name : fmt::format("{} {}", option.name, option.value);
}

}  // namespace

std::string usage_of(const Command& command) {
    std::string usage = command.name.empty() ? "tile2d_editor" : "tile2d_editor " + command.name;
    for (const Option& option : command.options) {
        const std::string spelling = spelling_of(option) + (option.repeats ? "..." : "");
        usage += option.required ? ' ' + spelling : fmt::format(" [{}]", spelling);
    }
    return usage;
}

std::string help_of(const Command& command) {
    std::size_t width = 0;
    for (const Option& option : command.options) width = std::max(width, spelling_of(option).size());
    std::string help = fmt::format("Usage: {}\n\n{}\n\n", usage_of(command), command.summary);
    for (const Option& option : command.options) {
        help += fmt::format("  {:{}}  {}\n", spelling_of(option), width, option.help);
    }
    if (!command.details.empty()) help += '\n' + command.details;
    return help.ends_with('\n') ? help : help + '\n';
}

std::string help_of(const std::vector<Command>& commands) {
    std::string help = "tile2d: an editor and generator for levels built from hand-made rooms and blueprints\n\n";
    for (const Command& command : commands) help += fmt::format("  {}\n      {}\n", usage_of(command), command.summary);
    return help +
           "\nPROJECT is a folder or its project.json. Left out, it is the current folder if that is a project, else "
           "the\n"
           "first sample. Only the first form opens a window.\n"
           "Exit codes: 0 success, 1 a fault in the content, 2 a wrong call.\n"
           "`tile2d_editor COMMAND --help` explains a command's options; `--version` prints the version.\n";
}

}  // namespace tile2d::cli
