#include "program/run_window.hpp"

#include <tile2d/window/fixed_step.hpp>
#include <tile2d/window/window.hpp>

namespace descent {
namespace {

using tile2d::Key;
using tile2d::MouseButton;

Controls read_controls(const tile2d::InputState& input, const tile2d::Window& window) {
    const auto held = [&](Key key, Key other) { return input.held(key) || input.held(other) ? 1.0 : 0.0; };
    const auto pressed = [&](Key key, Key other) { return input.pressed(key) || input.pressed(other) ? 1 : 0; };
    return {
        .move = {held(Key::d, Key::right) - held(Key::a, Key::left), held(Key::s, Key::down) - held(Key::w, Key::up)},
        .pointer = window.frame_pixel(input.mouse_x(), input.mouse_y()),
        .fire = input.held(MouseButton::left),
        .map = input.held(Key::tab),
        .click = input.pressed(MouseButton::left),
        .dash = input.pressed(Key::space),
        .grenade = input.pressed(MouseButton::right) || input.pressed(Key::g),
        .retry = input.pressed(Key::r),
        .menu = input.pressed(Key::escape),
        .confirm = input.pressed(Key::enter),
        .menu_step = pressed(Key::s, Key::down) - pressed(Key::w, Key::up),
    };
}

/// The game waits while the designer is back in the editor, until the focus or a press comes back.
/// Not by the focus alone: without a window manager, a window may never have it.
bool still_away(bool away, const tile2d::Window& window, const std::vector<tile2d::InputEvent>& events) {
    using Kind = tile2d::InputEvent::Kind;
    for (const tile2d::InputEvent& event : events) {
        if (event.kind == Kind::focus_lost) away = true;
        if ((event.kind == Kind::key || event.kind == Kind::mouse_button) && event.key.press == tile2d::Press::down) {
            away = false;
        }
    }
    return away && !window.focused();
}

}  // namespace

void run_window(Game& game) {
    tile2d::Window window({.title = "Descent",
                           .size = {screen_size.width * 2, screen_size.height * 2},
                           .min_size = screen_size,
                           .application = "squad_proto"});
    window.set_cursor(tile2d::Cursor::hidden);
    tile2d::InputState input;
    tile2d::FixedStep pace(ticks_per_second);
    Framebuffer frame(screen_size);
    bool away = false;
    while (!game.over() && !input.close_requested()) {
        const auto events = window.wait(away ? std::nullopt : std::optional(pace.until_next()));
        away = still_away(away, window, events);
        // One at a time, so that quick presses in one slow frame all count, in their order.
        for (const tile2d::InputEvent& event : events) {
            input.update({event});
            game.control(read_controls(input, window));
        }

        const int due = away ? 0 : pace.take_due();
        for (int tick = 0; tick < due; ++tick) game.tick();
        if (due == 0 && !away) continue;
        game.draw(frame);
        if (away) write(frame, {screen_centre.x, 48}, "PAUSED", ink::gold, Align::centre, 2);
        window.present(frame);
    }
}

}  // namespace descent
