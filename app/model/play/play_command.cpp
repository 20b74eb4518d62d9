#include "model/play/play_command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <tile2d/core/text.hpp>

#include "model/install.hpp"
#include "model/settings/settings.hpp"

namespace tile2d::editor {
namespace {

/// The words of a sample's command in any order, and numbers for its flags.
bool starts_sample(const std::vector<std::string>& words, const std::vector<std::string>& sample) {
    const auto harmless = [&](const std::string& word) {
        return std::ranges::count(sample, word) > 0 || word.find_first_not_of("0123456789,-") == std::string::npos;
    };
    return !sample.empty() && words[0] == sample[0] && std::ranges::all_of(words, harmless);
}

bool is_program(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

#ifdef _WIN32
constexpr char folder_separator = ';';

/// A manifest that says `my_game` serves every system.
std::filesystem::path program_file(const std::string& name) {
    const std::string extension = fold_case(to_utf8(to_path(name).extension()));
    // The shell would read the arguments, and so the names of folders, as commands.
    if (extension == ".bat" || extension == ".cmd")
        throw PlayError(fmt::format("{} is a batch file. Name the game's .exe in project.json.", ticked(name)));
    return to_path(extension == ".exe" || extension == ".com" ? name : name + ".exe");
}
#else
constexpr char folder_separator = ':';

std::filesystem::path program_file(const std::string& name) { return to_path(name); }
#endif

std::filesystem::path find_program(const std::string& name, const std::filesystem::path& root,
                                   const ProgramPlaces& places) {
    const std::filesystem::path path = program_file(name);
    if (path.has_parent_path()) {
        if (is_program(root / path)) return root / path;
        throw PlayError(fmt::format("there is no program {}. Build the game, or correct its path in project.json.",
                                    to_utf8((root / path).lexically_normal())));
    }
    if (is_program(places.beside / path)) return places.beside / path;
    std::istringstream folders(places.search_path);
    for (std::string folder; std::getline(folders, folder, folder_separator);) {
        if (to_path(folder).is_absolute() && is_program(to_path(folder) / path)) return to_path(folder) / path;
    }
    throw PlayError(fmt::format(
        "the program {} is neither beside the editor nor on PATH. For one in the project, write `./` before its name.",
        ticked(name)));
}

std::string trust_key(const PlayCommand& command, const Project& project) {
    std::error_code ignored;
    return project_key(std::filesystem::weakly_canonical(project.root, ignored), "confirmed_" + command.key);
}

}  // namespace

ProgramPlaces default_program_places() {
    const char* search_path = std::getenv("PATH");
    return {program_folder(), search_path != nullptr ? search_path : "", sample_play_commands(),
            sample_play_commands(true).play};
}

bool PlayCommand::uses(std::string_view placeholder) const {
    return std::ranges::any_of(arguments, [&](const std::string& word) { return word.find(placeholder) != word.npos; });
}

PlayCommand play_command(const Project& project, bool world, const ProgramPlaces& places) {
    const Manifest& manifest = project.manifest.value;
    std::vector<std::string> words = world ? manifest.play_world : manifest.play;
    const char* const key = world ? "play_world" : "play";
    const std::vector<std::string>& sample = manifest.view == View::side ? places.side_sample : places.samples.play;
    if (words.empty()) words = world ? places.samples.play_world : sample;
    if (words.empty()) throw PlayError(fmt::format("project.json has no `{}`. Name your game there.", key));

    PlayCommand command{key, {}, {words.begin() + 1, words.end()}};
    const std::string name = expanded({words[0]}, folder_placeholders(manifest, project.root))[0];
    command.program = find_program(name, project.root, places);
    command.sample = command.program == places.beside / program_file(words[0]) &&
                     (starts_sample(words, sample) || starts_sample(words, places.samples.play_world));
    return command;
}

Placeholders folder_placeholders(const Manifest& manifest, const std::filesystem::path& root) {
    return {{"{project}", to_utf8(root)}, {"{rooms}", to_utf8(root / to_path(manifest.rooms))}};
}

std::vector<std::string> expanded(const std::vector<std::string>& arguments, const Placeholders& values) {
    std::vector<std::string> results;
    for (std::string_view rest : arguments) {
        std::string& result = results.emplace_back();
        while (!rest.empty()) {
            const auto match =
                std::ranges::find_if(values, [&](const auto& entry) { return rest.starts_with(entry.first); });
            result += match != values.end() ? match->second : rest.substr(0, 1);
            rest.remove_prefix(match != values.end() ? match->first.size() : 1);
        }
    }
    return results;
}

std::string shown_word(std::string_view word) {
    const auto unclear = [](unsigned char byte) { return byte <= ' ' || byte == '"' || byte == '\\'; };
    return word.empty() || std::ranges::any_of(word, unclear) ? json_string(word) : std::string(word);
}

std::vector<std::string> shown_words(const PlayCommand& command, const Project& project) {
    std::vector<std::string> words{shown_word(to_utf8(command.program))};
    for (const std::string& word :
         expanded(command.arguments, folder_placeholders(project.manifest.value, project.root))) {
        words.push_back(shown_word(word));
    }
    return words;
}

bool trusted(const PlayCommand& command, const Project& project, const Settings& settings) {
    return command.sample || settings.get_list(trust_key(command, project)) == shown_words(command, project);
}

void trust(const PlayCommand& command, const Project& project, Settings& settings) {
    settings.set_list(trust_key(command, project), shown_words(command, project));
}

}  // namespace tile2d::editor
