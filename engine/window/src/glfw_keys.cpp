#include "glfw_keys.hpp"

#include <GLFW/glfw3.h>

#include <array>
#include <string_view>
#include <utility>

#include "remapped_keys.hpp"

namespace tile2d {
namespace {

constexpr Key key_after(Key first, int steps) { return static_cast<Key>(static_cast<int>(first) + steps); }

Key place_of(int code) {
    if (code >= GLFW_KEY_A && code <= GLFW_KEY_Z) return key_after(Key::a, code - GLFW_KEY_A);
    if (code >= GLFW_KEY_0 && code <= GLFW_KEY_9) return key_after(Key::digit_0, code - GLFW_KEY_0);
    if (code >= GLFW_KEY_KP_0 && code <= GLFW_KEY_KP_9) return key_after(Key::digit_0, code - GLFW_KEY_KP_0);
    if (code >= GLFW_KEY_F1 && code <= GLFW_KEY_F12) return key_after(Key::f1, code - GLFW_KEY_F1);

    constexpr auto others = std::to_array<std::pair<int, Key>>({{GLFW_KEY_LEFT, Key::left},
                                                                {GLFW_KEY_RIGHT, Key::right},
                                                                {GLFW_KEY_UP, Key::up},
                                                                {GLFW_KEY_DOWN, Key::down},
                                                                {GLFW_KEY_PAGE_UP, Key::page_up},
                                                                {GLFW_KEY_PAGE_DOWN, Key::page_down},
                                                                {GLFW_KEY_HOME, Key::home},
                                                                {GLFW_KEY_END, Key::end},
                                                                {GLFW_KEY_ESCAPE, Key::escape},
                                                                {GLFW_KEY_ENTER, Key::enter},
                                                                {GLFW_KEY_KP_ENTER, Key::enter},
                                                                {GLFW_KEY_TAB, Key::tab},
                                                                {GLFW_KEY_SPACE, Key::space},
                                                                {GLFW_KEY_BACKSPACE, Key::backspace},
                                                                {GLFW_KEY_INSERT, Key::insert},
                                                                {GLFW_KEY_DELETE, Key::del},
                                                                {GLFW_KEY_LEFT_BRACKET, Key::left_bracket},
                                                                {GLFW_KEY_RIGHT_BRACKET, Key::right_bracket},
                                                                {GLFW_KEY_MINUS, Key::minus},
                                                                {GLFW_KEY_KP_SUBTRACT, Key::minus},
                                                                {GLFW_KEY_EQUAL, Key::plus},
                                                                {GLFW_KEY_KP_ADD, Key::plus},
                                                                {GLFW_KEY_COMMA, Key::comma},
                                                                {GLFW_KEY_PERIOD, Key::period},
                                                                {GLFW_KEY_SLASH, Key::slash},
                                                                {GLFW_KEY_LEFT_SHIFT, Key::shift},
                                                                {GLFW_KEY_RIGHT_SHIFT, Key::shift},
                                                                {GLFW_KEY_LEFT_CONTROL, Key::control},
                                                                {GLFW_KEY_RIGHT_CONTROL, Key::control},
                                                                {GLFW_KEY_LEFT_ALT, Key::alt},
                                                                {GLFW_KEY_RIGHT_ALT, Key::alt}});
    for (const auto& [glfw_code, key] : others) {
        if (glfw_code == code) return key;
    }
    return Key::none;
}

Key key_labelled(std::string_view label) {
    if (label.size() != 1) return Key::none;
    if (label[0] >= 'a' && label[0] <= 'z') return key_after(Key::a, label[0] - 'a');
    // GLFW's codes for these keys are their ASCII codes.
    if (std::string_view("[]-=,./").find(label[0]) != std::string_view::npos) return place_of(label[0]);
    return label[0] == '+' ? Key::plus : Key::none;
}

/// Greek, Cyrillic and the scripts after them start at U+0340, whose first byte in UTF-8 this is.
bool is_latin(std::string_view label) { return !label.empty() && static_cast<unsigned char>(label[0]) < 0xCD; }

Key key_for_shortcuts(Key place, std::string_view label, Modifiers modifiers) {
    // A French keyboard has & é " on the digit keys.
    if (place >= Key::digit_0 && place <= Key::digit_9) return place;
    const Key labelled = key_labelled(label);
    // A German one has + where ] is, and brackets only through AltGr.
    if (place == Key::right_bracket && labelled == Key::plus && !modifiers.control) return place;
    if (labelled != Key::none) return labelled;
    // A Latin layout has each letter somewhere else: Dvorak's ' lies where Q would.
    return place >= Key::a && place <= Key::z && is_latin(label) ? Key::none : place;
}

}  // namespace

Press press_from_glfw(int action) {
    return action == GLFW_PRESS ? Press::down : action == GLFW_REPEAT ? Press::repeat : Press::up;
}

Modifiers modifiers_from_glfw(int bits) {
#ifdef __APPLE__
    constexpr int control_bit = GLFW_MOD_SUPER;
#else
    constexpr int control_bit = GLFW_MOD_CONTROL;
#endif
    return {(bits & control_bit) != 0, (bits & GLFW_MOD_SHIFT) != 0, (bits & GLFW_MOD_ALT) != 0};
}

KeyEvent key_from_glfw(int code, int scancode, int action, int modifier_bits) {
    code = remapped_key(code, scancode);
    KeyEvent event{
        .place = place_of(code), .press = press_from_glfw(action), .modifiers = modifiers_from_glfw(modifier_bits)};
    const char* label = glfwGetKeyName(code, scancode);
    event.key = key_for_shortcuts(event.place, label != nullptr ? label : "", event.modifiers);

    // X11 reports the modifiers as they were before the event.
    const bool down = event.press != Press::up;
    if (event.place == Key::control) event.modifiers.control = down;
    if (event.place == Key::shift) event.modifiers.shift = down;
    if (code == GLFW_KEY_LEFT_ALT) event.modifiers.alt = down;
    return event;
}

}  // namespace tile2d
