#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <string_view>
#include <tile2d/content/project.hpp>
#include <tile2d/core/files.hpp>
#include <tile2d/floor/floor_content.hpp>

#include "cli/command.hpp"
#include "model/jobs/signals.hpp"

namespace tile2d {
struct TiledExport;
}

namespace tile2d::cli {

/// To standard output. Throws FileError when it cannot be written.
void print(std::string_view bytes);
void flush_output();
/// A line to standard error.
void say(std::string_view message);
/// Prints each diagnostic to standard error. Returns true when one is an error.
bool say(const Diagnostics& diagnostics);
/// The same for the errors alone: warnings are the business of `--check`.
bool say_errors(const Diagnostics& diagnostics);

/// Ends a command with exit_interrupted.
struct Interrupted {};

/// What a command generates floors from.
struct LoadedFloors {
    Project project;
    /// Nothing when no floor can be built at this depth.
    std::optional<FloorContent> content;
    /// exit_fault when the project has errors: write what can be written, then return this.
    int exit_code = exit_success;
};

/// Loads and compiles a project, and prints its errors.
LoadedFloors load_floors(const std::filesystem::path& folder, int depth);

/// Where a command's result goes: the file of `-o`, which changes only on finish(), or standard output.
class Output {
public:
    explicit Output(const Arguments& arguments);

    /// Throws FileError when the file is one that `project`, or the project that it lies in, reads.
    void spare(const Project& project);

    /// Empty for standard output.
    const std::filesystem::path& path() const { return path_; }
    /// Throws WrongCall when the bytes would go to a terminal.
    void require_binary(std::string_view format) const;
    void write(std::string_view bytes);
    /// After a signal it throws Interrupted and leaves the old file, unless the result is good as far as it got.
    void finish(bool keeps_partial_result = false);
    /// Writes and finishes a Tiled map. Its image goes beside the file; for standard output it is left out.
    void finish(const TiledExport& files);

private:
    /// From here on a signal lets the temporary file be removed before the program ends.
    void hold_signals();

    std::filesystem::path path_;
    std::vector<const Project*> spared_;
    std::optional<Project> enclosing_;
    std::atomic<bool> signalled_ = false;
    std::optional<editor::EndSignals> signals_;
    std::optional<FileWriter> file_;
};

}  // namespace tile2d::cli
