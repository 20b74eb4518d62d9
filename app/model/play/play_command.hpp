#pragma once

#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tile2d/content/project.hpp>
#include <vector>

namespace tile2d::editor {

class Settings;

/// what() tells the designer why there is nothing to play, and how to mend it.
class PlayError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Where a bare program name is looked for.
struct ProgramPlaces {
    /// The editor's own folder.
    std::filesystem::path beside;
    /// As in the PATH variable. Only its absolute folders count: the others would lead into the project.
    std::string search_path;
    /// Its `play` and `play_world` start the sample games, which lie in `beside`.
    Manifest samples;
    /// In place of its `play`, for a side view.
    std::vector<std::string> side_sample;
};

ProgramPlaces default_program_places();

/// The manifest's `play` or `play_world`, with its program found.
struct PlayCommand {
    /// The manifest's key.
    std::string key;
    /// Absolute.
    std::filesystem::path program;
    /// With their placeholders.
    std::vector<std::string> arguments;
    /// It is a sample game from the editor's own folder, with none but the flags that the game has.
    bool sample = false;

    bool uses(std::string_view placeholder) const;
};

/// A project that names no command gets the sample game. Throws PlayError.
PlayCommand play_command(const Project& project, bool world, const ProgramPlaces& places);

/// Values by placeholder, such as `{seed}`.
using Placeholders = std::map<std::string, std::string>;

/// `{project}` and `{rooms}`, for the project's files in the folder `root`.
Placeholders folder_placeholders(const Manifest& manifest, const std::filesystem::path& root);

/// In one pass, so a value that looks like a placeholder stays as it is, as do all other braces.
std::vector<std::string> expanded(const std::vector<std::string>& arguments, const Placeholders& values);

/// The program and each argument for the eye, quoted and escaped where they could hide anything. The project's folders
/// are filled in, since the manifest decides where `{rooms}` leads.
std::vector<std::string> shown_words(const PlayCommand& command, const Project& project);
std::string shown_word(std::string_view word);

/// Whether it is a sample game, or the very command that the user last confirmed for this project.
bool trusted(const PlayCommand& command, const Project& project, const Settings& settings);
void trust(const PlayCommand& command, const Project& project, Settings& settings);

}  // namespace tile2d::editor
