#pragma once

#include <functional>
#include <string>
#include <vector>

namespace tile2d::editor {

/// Something the user can ask for. One of these gives the menu item, the shortcut, the palette entry and the line on
/// the shortcut sheet.
struct Command {
    /// Unique, such as `file.save`.
    std::string id;
    /// Such as `Save` or `Rename Room…`.
    std::string title;
    const char* icon = "";
    /// File, Edit, View, Room, Blueprint, Tools, Floor, World, Play or Help; `File/Export` is a submenu. When empty,
    /// the command is in no menu.
    std::string menu;
    /// A menu lists its groups in rising order, with a line between them.
    int group = 50;
    /// Such as `Ctrl+Shift+Z`, `F5`, `[`, `PgUp`, `Left`, `Del`, `Esc`, `+`. Menus show the first.
    std::vector<std::string> keys;
    /// When not empty, the keys work only while one of these panels has the focus or is the main panel in use.
    /// Commands of different panels may share keys and a title; a menu then shows the one that applies.
    std::vector<std::string> panels;
    /// Runs again while the key is held.
    bool repeats = false;
    /// Has a button in the bar at the top of the window.
    bool toolbar = false;
    /// Always, when empty.
    std::function<bool()> enabled;
    /// Makes it a toggle.
    std::function<bool()> checked;
    std::function<void()> run;
};

}  // namespace tile2d::editor
