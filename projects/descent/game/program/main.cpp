#include <exception>
#include <iostream>
#include <tile2d/export/floor_json.hpp>
#include <tile2d/window/console.hpp>
#include <utility>

#include "program/options.hpp"
#include "program/run_window.hpp"
#include "sim/built_in.hpp"
#include "sim/trials.hpp"

namespace descent {
namespace {

/// Flushed, because the editor's console reads through a pipe.
void log_line(const std::string& line) { std::cout << line << '\n' << std::flush; }
void complain(const std::string& line) { std::cerr << line << '\n'; }

std::shared_ptr<const Level> built_in_level() { return std::make_shared<const Level>(level_of(built_in_floor())); }

int run_headless() {
    std::cout << summary(run_trial(begin_raid(built_in_level(), kit_for_depth(1))).raid);
    return 0;
}

int run_accept() {
    bool all_hold = true;
    for (const Criterion& criterion : judge(built_in_level())) {
        log_line((criterion.holds ? "[PASS] " : "[FAIL] ") + criterion.claim + ": " + criterion.evidence);
        all_hold = all_hold && criterion.holds;
    }
    return all_hold ? 0 : 1;
}

int print_floor(const Options& options) {
    bool faulty = false;
    const Report report = [&](const std::string& line) {
        complain(line);
        faulty = true;
    };
    const auto project = options.rooms ? open_rooms(*options.rooms, report) : std::nullopt;
    const Departure& at = options.departure;
    const auto floor = project ? build_floor(*project, at.seed, at.depth, report) : std::nullopt;
    if (options.rooms && !floor) complain("using the built-in map instead");
    std::cout << floor_json(floor ? *floor : built_in_floor(at.seed, at.depth)) << std::flush;
    return faulty || !std::cout ? 1 : 0;
}

int play(const Options& options) {
    Campaign campaign(options.rooms ? open_rooms(*options.rooms, complain) : std::nullopt, options.departure, complain);
    if (options.rooms && campaign.project() == nullptr) complain("using the built-in map instead");
    Game game(std::move(campaign), log_line);
    run_window(game);
    return 0;
}

int run(const Options& options) {
    if (options.mode == Mode::headless) return run_headless();
    if (options.mode == Mode::accept) return run_accept();
    return options.mode == Mode::print_floor ? print_floor(options) : play(options);
}

}  // namespace
}  // namespace descent

int main(int argc, char** argv) {
    const tile2d::Console console;
    try {
        const auto parsed = descent::parse_options(argc, argv);
        const int* exit_code = std::get_if<int>(&parsed);
        return exit_code != nullptr ? *exit_code : descent::run(std::get<descent::Options>(parsed));
    } catch (const std::exception& error) {
        tile2d::report_failure(std::string("squad_proto: error: ") + error.what());
        return 1;
    }
}
