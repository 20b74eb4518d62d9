#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <vector>

namespace tile2d {

// clang-format off
enum class Key : std::uint8_t {
    none,
    a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit_0, digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    left, right, up, down, page_up, page_down, home, end,
    escape, enter, tab, space, backspace, insert, del,
    left_bracket, right_bracket, minus, plus, comma, period, slash,
    shift, control, alt,
};
// clang-format on

inline constexpr std::size_t key_count = static_cast<std::size_t>(Key::alt) + 1;

struct Modifiers {
    /// Command on macOS.
    bool control = false;
    bool shift = false;
    bool alt = false;

    friend constexpr bool operator==(Modifiers, Modifiers) = default;
};

enum class Press : std::uint8_t { down, repeat, up };

struct KeyEvent {
    /// What the user reads on the key, for shortcuts. On a layout without Latin letters it equals `place`.
    Key key = Key::none;
    /// The key in that place on a US keyboard, for WASD.
    Key place = Key::none;
    Press press = Press::down;
    Modifiers modifiers;
};

enum class MouseButton : std::uint8_t { left, right, middle };

/// One thing that the user did.
struct InputEvent {
    enum class Kind : std::uint8_t { key, text, mouse_move, mouse_leave, mouse_button, wheel, drop, focus_lost, close };

    Kind kind = Kind::key;
    /// For `key`. A `mouse_button` uses its `press` and `modifiers`.
    KeyEvent key;
    MouseButton button = MouseButton::left;
    /// The pointer in framebuffer pixels, or the steps of the wheel.
    float x = 0;
    float y = 0;
    char32_t character = 0;
    std::vector<std::filesystem::path> paths;
};

/// What is held and what was just pressed, for programs that ask once a frame. Keys go by their place.
class InputState {
public:
    /// Forgets the presses of the frame before and takes in `events`.
    void update(const std::vector<InputEvent>& events);

    bool held(Key place) const { return keys_[static_cast<std::size_t>(place)].held; }
    bool pressed(Key place) const { return keys_[static_cast<std::size_t>(place)].pressed; }
    bool held(MouseButton button) const { return buttons_[static_cast<std::size_t>(button)].held; }
    bool pressed(MouseButton button) const { return buttons_[static_cast<std::size_t>(button)].pressed; }
    float mouse_x() const { return mouse_x_; }
    float mouse_y() const { return mouse_y_; }
    float wheel() const { return wheel_; }
    bool close_requested() const { return close_requested_; }

private:
    struct Switch {
        bool held = false;
        bool pressed = false;
    };

    std::array<Switch, key_count> keys_{};
    std::array<Switch, 3> buttons_{};
    float mouse_x_ = 0;
    float mouse_y_ = 0;
    float wheel_ = 0;
    bool close_requested_ = false;
};

}  // namespace tile2d
