#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <tile2d/core/files.hpp>
#include <tile2d/core/text.hpp>

#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "model/install.hpp"

namespace tile2d::cli {
namespace {

/// As one word for this system's shell.
std::string shell_word(std::string_view word) {
#ifdef _WIN32
    // Always in quotes, or the prompt takes a `/` for the start of an option.
    return fmt::format("\"{}\"", word);
#else
    const auto plain = [](unsigned char byte) {
        return std::isalnum(byte) != 0 || std::string_view("/._-:").find(static_cast<char>(byte)) != std::string::npos;
    };
    if (std::ranges::all_of(word, plain)) return std::string(word);
    std::string inside;
    for (const char byte : word) inside += byte == '\'' ? std::string(R"('\'')") : std::string(1, byte);
    return fmt::format("'{}'", inside);
#endif
}

/// Both paths are whole: the program may not be on the PATH, and a folder named `world` would read as a command.
std::string opening_command(const std::string& folder) {
    return fmt::format("{} {}", shell_word(to_utf8(program_folder() / "tile2d_editor")),
                       shell_word(to_utf8(std::filesystem::absolute(to_path(folder)))));
}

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
    say(fmt::format("Made a project in {}. This command opens it:\n{}", folder, opening_command(folder)));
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
