#include "model/commands/shortcut.hpp"

#include <algorithm>
#include <array>

namespace tile2d::editor {
namespace {

// In the order of Key.
// clang-format off
constexpr auto key_names = std::to_array<std::string_view>({
    "",
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Left", "Right", "Up", "Down", "PgUp", "PgDn", "Home", "End",
    "Esc", "Enter", "Tab", "Space", "Backspace", "Ins", "Del",
    "[", "]", "-", "+", ",", ".", "/",
});
// clang-format on
static_assert(key_names.size() == static_cast<std::size_t>(Key::shift));

bool take_prefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

}  // namespace

std::optional<Shortcut> parse_shortcut(std::string_view text) {
    Modifiers modifiers;
    for (;;) {
        if (take_prefix(text, "Ctrl+")) {
            modifiers.control = true;
        } else if (take_prefix(text, "Shift+")) {
            modifiers.shift = true;
        } else if (take_prefix(text, "Alt+")) {
            modifiers.alt = true;
        } else {
            break;
        }
    }
    const auto name = std::find(key_names.begin() + 1, key_names.end(), text);
    if (name == key_names.end()) return std::nullopt;
    return Shortcut{static_cast<Key>(name - key_names.begin()), modifiers};
}

bool works_while_typing(Shortcut shortcut) {
    if (shortcut.key >= Key::f1 && shortcut.key <= Key::f12) return true;
    // Windows reports AltGr, which types characters, as Ctrl+Alt.
    if (!shortcut.modifiers.control || shortcut.modifiers.alt) return false;
    return shortcut.key == Key::s || shortcut.key == Key::p || shortcut.key == Key::q;
}

}  // namespace tile2d::editor
