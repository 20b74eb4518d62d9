#include "cli/run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/text.hpp>

#include "cli/commands.hpp"
#include "cli/common_options.hpp"
#include "cli/help.hpp"
#include "cli/output.hpp"
#include "cli/parse.hpp"
#include "model/install.hpp"
#include "model/settings/path_spelling.hpp"
#include "model/settings/recent_projects.hpp"
#include "model/settings/settings.hpp"
#include "model/settings/user_folders.hpp"

namespace tile2d::cli {
namespace {

using OpenEditor = std::function<int(const editor::Launch&)>;

constexpr const char* open_argument = "PROJECT_OR_FILE";

std::filesystem::path project_to_resume() {
#ifdef _WIN32
    // There the editor is started by a double click, and not from the project's folder.
    const auto recent = editor::recent_projects(editor::Settings(editor::find_user_folders().settings_file()));
    if (!recent.empty()) return recent.front();
#endif
    return editor::default_sample();
}

editor::Launch launch_of(const Arguments& arguments) {
    const auto given = arguments.text(open_argument);
    std::error_code error;
    if (!given && !std::filesystem::exists(manifest_file_name, error)) return {project_to_resume()};
    const std::filesystem::path path =
        std::filesystem::absolute(to_path(given.value_or(".")), error).lexically_normal();
    const std::string extension = fold_case(to_utf8(path.extension()));
    if ((extension != ".room" && extension != ".blueprint" && extension != ".flow" && extension != ".look") ||
        !std::filesystem::is_regular_file(path, error)) {
        return {project_above(project_folder(arguments, open_argument))};
    }
    if (project_above(path).empty()) {
        throw WrongCall(fmt::format("{} is in no project: no folder above it has a project.json", *given));
    }
    return {project_above(path), path};
}

std::vector<Command> all_commands(const OpenEditor& open_editor) {
    std::vector<Command> commands{
        {"",
         "Open the editor on a project, or on a room, blueprint, flow or look in its project.",
         {{open_argument}},
         [&](const Arguments& arguments) { return open_editor(launch_of(arguments)); }},
        check_command(),
        new_command(),
        fmt_command(),
        upgrade_command(),
        floor_command(),
        room_command(),
        import_command(),
        pack_command()};
    for (const auto& more : {world_commands(), lab_commands()})
        commands.insert(commands.end(), more.begin(), more.end());
    return commands;
}

/// Takes the command's name out of `words`. The first command has no name, and is meant when none is given.
const Command& take_command(const std::vector<Command>& commands, std::vector<std::string>& words) {
    std::vector<std::string_view> names;
    for (const Command& command : commands) {
        if (!command.name.empty() && !words.empty() && words.front() == command.name) {
            words.erase(words.begin());
            return command;
        }
        names.emplace_back(command.name);
    }
    if (const auto check = std::ranges::find(words, "--check"); check != words.end()) {
        std::rotate(words.begin(), check, check + 1);
        return take_command(commands, words);
    }
    if (std::error_code error; !words.empty() && !std::filesystem::exists(to_path(words.front()), error)) {
        const std::string nearest = words.front() == "check" ? "--check" : nearest_word(words.front(), names);
        if (!nearest.empty()) {
            throw WrongCall(fmt::format("{} is no command, file or folder; did you mean {}?", ticked(words.front()),
                                        ticked(nearest)));
        }
    }
    return commands.front();
}

}  // namespace

int run(int argc, char** argv, const OpenEditor& open_editor, const std::function<void(const std::string&)>& report) {
    std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
    const std::vector<Command> commands = all_commands(open_editor);
    const Command* command = &commands.front();
    const auto complain = [&](const std::string& text) { command->name.empty() ? report(text) : say(text); };
    try {
        int exit_code = exit_success;
        command = &take_command(commands, words);
        for (const std::string& word : words) {
            if (const std::string refusal = editor::path_refusal(word); !refusal.empty()) throw WrongCall(refusal);
        }
        if (command->name.empty() && words == std::vector<std::string>{"--version"}) {
            print("tile2d_editor " TILE2D_VERSION "\n");
        } else if (const auto arguments = parse_arguments(*command, words)) {
            exit_code = command->run(*arguments);
        } else {
            print(command->name.empty() ? help_of(commands) : help_of(*command));
        }
        flush_output();
        return exit_code;
    } catch (const Interrupted&) {
        return exit_interrupted;
    } catch (const WrongCall& error) {
        complain(fmt::format(
            "tile2d_editor: {}\n{}", error.what(),
            command->name.empty() ? "`tile2d_editor --help` lists the commands." : "Usage: " + usage_of(*command)));
        return exit_wrong_call;
    } catch (const std::exception& error) {
        complain(fmt::format("tile2d_editor: {}", error.what()));
        return exit_fault;
    }
}

}  // namespace tile2d::cli
