#include "program/play_floors.hpp"

#include <algorithm>
#include <iostream>
#include <thread>
#include <tile2d/core/limits.hpp>
#include <tile2d/floor/generator.hpp>
#include <tile2d/window/fixed_step.hpp>
#include <tile2d/window/window.hpp>
#include <utility>

#include "side/delve_picture.hpp"
#include "sim/expedition.hpp"

namespace hollow {
namespace {

side::Controls read_controls(const tile2d::InputState& input) {
    using tile2d::Key;
    // A tap may be over before the frame looks.
    const auto down = [&](auto... keys) { return ((input.held(keys) || input.pressed(keys)) || ...) ? 1 : 0; };
    return {down(Key::d, Key::right) - down(Key::a, Key::left), down(Key::s, Key::down) - down(Key::w, Key::up),
            down(Key::space) == 1};
}

std::optional<tile2d::Floor> build_floor(const tile2d::Project& project, tile2d::Seed seed, int depth) {
    const auto content = compile_floor_content(project, depth);
    if (content.value) return generate_floor(*content.value, seed);
    for (const tile2d::Diagnostic& problem : content.diagnostics) {
        if (problem.severity == tile2d::Severity::error) std::cerr << to_string(problem) << '\n';
    }
    return std::nullopt;
}

void print_progress(const char* what, const side::Delve& delve) {
    const Point cell = delve.body.cell();
    std::cout << "seed " << delve.floor.seed << ", depth " << delve.floor.depth << ": " << what << " at " << cell.x
              << ',' << cell.y << '\n'
              << std::flush;
}

/// Returns the state in which the player took the exit or quit.
side::Delve play_floor(tile2d::Window& window, tile2d::InputState& input, const side::Delve& arrival,
                       side::DelvePicture picture) {
    side::Delve delve = arrival;
    tile2d::FixedStep pace(ticks_per_second);
    tile2d::Framebuffer frame(side::frame_size);
    print_progress("setting out", delve);
    while (!delve.finished && !input.close_requested() && !input.pressed(tile2d::Key::escape)) {
        std::this_thread::sleep_for(pace.until_next());
        input.update(window.poll());
        if (input.pressed(tile2d::Key::r)) delve = arrival;
        for (int due = pace.take_due(); due > 0; --due) {
            advance(delve, read_controls(input));
            picture.follow(delve.body);
        }
        picture.draw(frame, delve, input.held(tile2d::Key::tab));
        window.present(frame);
    }
    print_progress(delve.finished ? "took the exit" : "left off", delve);
    return delve;
}

}  // namespace

int play_floors(const tile2d::Project& project, const Options& options) {
    std::optional<tile2d::Floor> floor = build_floor(project, options.seed, options.depth.value_or(1));
    if (!floor) return 1;
    const tile2d::Art art = load_art(project);
    const tile2d::Looks looks(project);
    tile2d::Window window({.title = project.manifest.value.name,
                           .size = {side::frame_size.width * 3, side::frame_size.height * 3},
                           .min_size = side::frame_size,
                           .application = "hollow_explorer"});
    tile2d::InputState input;
    side::Delve arrival = side::begin_delve(*floor, options.start);
    while (true) {
        const side::Delve end = play_floor(window, input, arrival, side::DelvePicture(arrival, art, looks));
        if (!end.finished) return 0;
        floor = build_floor(project, end.floor.seed, std::min(end.floor.depth + 1, tile2d::limits::depth));
        // Below the project's last floor, the next seed begins at the first.
        if (!floor) floor = build_floor(project, tile2d::next_seed(end.floor.seed), options.depth.value_or(1));
        if (!floor) return 1;
        arrival = side::begin_delve(*floor);
    }
}

}  // namespace hollow
