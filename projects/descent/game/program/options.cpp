#include "program/options.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <limits>
#include <string>
#include <tile2d/core/text.hpp>

namespace descent {
namespace {

std::int64_t number_for(const char* flag, std::string_view text, std::int64_t least, std::int64_t most) {
    const std::optional<std::int64_t> number = tile2d::parse_integer(text);
    if (number && *number >= least && *number <= most) return *number;
    throw CLI::ValidationError(
        flag, fmt::format("{} is not a whole number from {} to {}", tile2d::ticked(text), least, most));
}

Point cell_for(const char* flag, std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) throw CLI::ValidationError(flag, "give a cell as X,Y, such as 8,7");
    const auto coordinate = [&](std::string_view part) {
        return static_cast<int>(
            number_for(flag, part, 0, tile2d::limits::slots_per_side * tile2d::limits::max_slot_size));
    };
    return {coordinate(text.substr(0, comma)), coordinate(text.substr(comma + 1))};
}

std::filesystem::path default_rooms() {
    std::error_code ignored;
    if (std::filesystem::exists("project.json", ignored)) return ".";
    const std::filesystem::path installed = tile2d::program_folder() / DESCENT_INSTALLED_DIR;
    return std::filesystem::exists(installed, ignored) ? installed : tile2d::to_path(DESCENT_SOURCE_DIR);
}

}  // namespace

std::variant<Options, int> parse_options(int argc, char** argv) {
    CLI::App app("Descent: lead a squad through a generated floor.", "squad_proto");
    // On Windows too, `/rooms` is a path.
    app.allow_windows_style_options(false);
    std::string rooms;
    std::string seed = std::to_string(tile2d::default_seed);
    std::string depth = "1";
    std::string start;
    bool print_floor = false;
    bool headless = false;
    bool accept = false;
    app.add_option("--rooms", rooms, "A project or its rooms folder; alone, the current project or the Descent sample")
        ->expected(0, 1)
        ->option_text("[DIR]");
    app.add_option("--seed", seed, "The floor's seed (1)")->option_text("N");
    app.add_option("--depth", depth, "The floor's depth (1)")->option_text("D");
    app.add_option("--start", start, "Begin on this cell")->option_text("X,Y");
    app.add_flag("--print-floor", print_floor, "Print the floor as JSON instead of playing it");
    auto* headless_flag = app.add_flag("--headless", headless,
                                       "Run a scripted squad on the built-in map; print the outcome and a state hash");
    app.add_flag("--accept", accept, "Test the simulation on the built-in map; print PASS or FAIL")
        ->excludes(headless_flag);
    app.footer("Without --rooms it plays a built-in map.");

    try {
        app.parse(argc, argv);
        if (accept) return Options{Mode::accept};
        if (headless) return Options{Mode::headless};

        Options options{print_floor ? Mode::print_floor : Mode::play};
        if (app.count("--rooms") > 0) options.rooms = rooms.empty() ? default_rooms() : tile2d::to_path(rooms);
        Departure& departure = options.departure;
        departure.seed =
            static_cast<tile2d::Seed>(number_for("--seed", seed, 0, std::numeric_limits<tile2d::Seed>::max()));
        departure.depth = static_cast<int>(number_for("--depth", depth, 1, tile2d::limits::depth));
        if (app.count("--start") > 0) departure.start = cell_for("--start", start);
        return options;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
}

}  // namespace descent
