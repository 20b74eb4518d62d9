#include "program/options.hpp"

#include <CLI/CLI.hpp>
#include <array>
#include <string>
#include <tile2d/content/world.hpp>
#include <tile2d/core/files.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

namespace hollow {
namespace {

std::filesystem::path default_project() {
    std::error_code ignored;
    if (std::filesystem::exists("project.json", ignored)) return ".";
    const std::filesystem::path installed = tile2d::program_folder() / HOLLOW_INSTALLED_DIR;
    return std::filesystem::exists(installed, ignored) ? installed : tile2d::to_path(HOLLOW_SOURCE_DIR);
}

/// CLI11 alone would read `010` as octal, and so play another seed than the editor shows.
std::string to_decimal(std::string& text) {
    const std::optional<std::int64_t> number = tile2d::parse_integer(text);
    if (!number) return tile2d::ticked(text) + " is not a whole number";
    text = std::to_string(*number);
    return {};
}

}  // namespace

std::variant<Options, int> parse_options(int argc, char** argv) {
    CLI::App app("Hollow: walk, jump and dig through an endless world, or climb through side-view floors.",
                 "hollow_explorer");
    // On Windows too, `/rooms` is a path.
    app.allow_windows_style_options(false);
    const CLI::Validator decimal(to_decimal, "");
    Options options;
    std::string project;
    std::array<int, 2> at{};
    std::array<int, 2> start{};

    app.add_option("PROJECT", project, "A folder or its project.json; else the current project, or the Hollow sample");
    app.add_option("--seed", options.seed, "The seed of the world or the floor (1)")
        ->transform(decimal)
        ->option_text("N");
    app.add_option("--at", at, "Begin at this cell of the world; y points up")
        ->delimiter(',')
        ->transform(decimal)
        ->check(CLI::Range(-tile2d::world_limits::coordinate, tile2d::world_limits::coordinate))
        ->option_text("X,Y");
    app.add_option("--depth", options.depth, "Play the side-view floor at this depth (1)")
        ->transform(decimal)
        ->check(CLI::Range(1, tile2d::limits::depth))
        ->excludes("--at")
        ->option_text("N");
    app.add_option("--start", start, "Begin at this cell of the floor; y points down")
        ->delimiter(',')
        ->transform(decimal)
        ->excludes("--at")
        ->option_text("X,Y");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    options.project = project.empty() ? default_project() : tile2d::to_path(project);
    if (app.count("--at") > 0) options.at = {at[0], at[1]};
    if (app.count("--start") > 0) options.start = {start[0], start[1]};
    return options;
}

}  // namespace hollow
