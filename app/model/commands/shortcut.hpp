#pragma once

#include <optional>
#include <string_view>
#include <tile2d/window/input.hpp>

namespace tile2d::editor {

struct Shortcut {
    Key key = Key::none;
    Modifiers modifiers;

    friend constexpr bool operator==(Shortcut, Shortcut) = default;
};

/// Reads `Ctrl+Shift+Z`, `F5`, `[`, `Ctrl++` and the like.
std::optional<Shortcut> parse_shortcut(std::string_view text);

/// True only for the function keys, Save, Quit and the palette, none of which means anything to a text field.
bool works_while_typing(Shortcut shortcut);

}  // namespace tile2d::editor
