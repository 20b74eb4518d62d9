#include <exception>
#include <iostream>
#include <thread>
#include <tile2d/content/project.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/window/console.hpp>
#include <tile2d/window/fixed_step.hpp>
#include <tile2d/window/window.hpp>

#include "program/options.hpp"
#include "program/play_floors.hpp"
#include "view/picture.hpp"

namespace hollow {
namespace {

using tile2d::Key;

Orders read_orders(const tile2d::InputState& input, const Explorer& explorer, Vec2 pointer) {
    // A tap may be over before the frame looks.
    const auto down = [&](auto... keys) { return ((input.held(keys) || input.pressed(keys)) || ...); };
    Orders orders{(down(Key::d, Key::right) ? 1 : 0) - (down(Key::a, Key::left) ? 1 : 0),
                  down(Key::space, Key::w, Key::up)};
    if (down(Key::x)) orders.dig = Vec2{explorer.faces_left ? -1.0 : 1.0, 0};
    if (down(Key::s, Key::down)) orders.dig = Vec2{0, -1};
    if (down(tile2d::MouseButton::left)) orders.dig = pointer - explorer.middle();
    return orders;
}

void play(Expedition& expedition, Picture& picture) {
    tile2d::Window window({.title = "Hollow",
                           .size = {screen_size.width * 2, screen_size.height * 2},
                           .min_size = screen_size,
                           .application = "hollow_explorer"});
    window.set_cursor(tile2d::Cursor::crosshair);
    tile2d::InputState input;
    tile2d::FixedStep pace(ticks_per_second);
    tile2d::Framebuffer frame(screen_size);
    while (!input.close_requested() && !input.pressed(Key::escape)) {
        std::this_thread::sleep_for(pace.until_next());
        input.update(window.poll());
        for (int due = pace.take_due(); due > 0; --due) {
            const Vec2 pointer = picture.place_at(window.frame_pixel(input.mouse_x(), input.mouse_y()));
            advance(expedition, read_orders(input, expedition.explorer, pointer));
            picture.follow(expedition.explorer);
        }
        picture.draw(frame, expedition);
        window.present(frame);
    }
}

void print_place(const char* what, const Expedition& expedition) {
    const Point cell = cell_of(expedition.explorer.position);
    std::cout << "seed " << expedition.terrain.seed() << ": " << what << " at " << cell.x << ',' << cell.y << '\n'
              << std::flush;
}

int run(const Options& options) {
    const tile2d::Project project = tile2d::load_project(options.project);
    for (const tile2d::Diagnostic& problem : check_content(project)) {
        if (problem.severity == tile2d::Severity::error) std::cerr << to_string(problem) << '\n';
    }
    const bool has_world = project.world && project.world->world && !project.world->world->value.layers.empty();
    const bool side_view = project.manifest.value.view == tile2d::View::side;
    if (options.depth || options.start || (side_view && !has_world && !options.at)) {
        if (side_view) return play_floors(project, options);
        std::cerr << tile2d::to_utf8(options.project)
                  << ": error: `--depth` and `--start` need a project whose view is `side`\n";
        return 1;
    }
    if (!has_world) {
        std::cerr << tile2d::to_utf8(options.project) << ": error: there is no world to explore in this project\n";
        return 1;
    }

    const Terrain terrain(tile2d::WorldGenerator(*project.world, project.catalog.value), options.seed);
    Expedition expedition = begin_expedition(terrain, project.catalog.value, options.at);
    Picture picture(expedition, load_sprites(project));
    print_place("setting out", expedition);
    play(expedition, picture);
    print_place("left off", expedition);
    return 0;
}

}  // namespace
}  // namespace hollow

int main(int argc, char** argv) {
    const tile2d::Console console;
    try {
        const auto parsed = hollow::parse_options(argc, argv);
        const int* exit_code = std::get_if<int>(&parsed);
        return exit_code != nullptr ? *exit_code : hollow::run(std::get<hollow::Options>(parsed));
    } catch (const std::exception& error) {
        tile2d::report_failure(std::string("hollow_explorer: error: ") + error.what());
        return 1;
    }
}
