#pragma once

#include <string_view>

namespace tile2d::editor::widgets {

/// A row of a menu, with a column for the icon. Choosing it closes the menu.
bool menu_item(const char* icon, std::string_view title, std::string_view shortcut = {}, bool checked = false,
               bool enabled = true);

/// A row that opens a submenu, in line with the others. If it returns true, call ImGui::EndMenu().
bool begin_submenu(std::string_view title, bool enabled = true);

}  // namespace tile2d::editor::widgets
