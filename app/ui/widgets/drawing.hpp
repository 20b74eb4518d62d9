#pragma once

#include <imgui.h>

#include <string>
#include <string_view>
#include <tile2d/core/geometry.hpp>

#include "ui/style/style.hpp"

/// For widgets that draw themselves into the current window.
namespace tile2d::editor::widgets {

/// `color(tone, alpha)`, faded as ImGui fades what is disabled.
ImU32 item_color(Tone tone, float alpha = 1);
void draw_text(ImVec2 corner, std::string_view text, ImU32 color);
/// Halfway between `min.y` and `max.y`, from `min.x`, cut short at `max.x`.
void draw_text_in(ImVec2 min, ImVec2 max, std::string_view text, ImU32 color);
void draw_centered_text(ImVec2 min, ImVec2 max, std::string_view text, ImU32 color);
void draw_window_shadow();
/// With a dark edge, so that it reads on any picture.
void draw_arrow(ImVec2 from, ImVec2 to, ImU32 color);
/// A key cap for a shortcut, ending at `right` and centred on it in height. Returns where it starts.
float draw_key_cap(ImVec2 right, std::string_view keys);

inline ImVec2 top_left(Rect area) { return {static_cast<float>(area.x), static_cast<float>(area.y)}; }
inline ImVec2 bottom_right(Rect area) { return {static_cast<float>(area.right()), static_cast<float>(area.bottom())}; }
inline ImVec2 extent(Rect area) { return {static_cast<float>(area.width), static_cast<float>(area.height)}; }
/// px() for integer geometry.
inline int whole_px(float length) { return static_cast<int>(px(length)); }

/// A menu, a list or a prompt.
bool any_popup_open();

/// An ImGui label that shows nothing and has an id of its own for each text.
std::string hidden_label(std::string_view text);
/// Makes a window that fits its content at least this wide from the cursor on.
void reserve_width(float width);
/// An item that only takes clicks, at the cursor. Any text may be its id, and any size will do.
bool hit_area(std::string_view id, ImVec2 size);
/// Calls landmark() with the name `kind name`.
void mark_area(std::string_view kind, std::string_view name, ImVec2 min, ImVec2 max, std::string_view value = {});
void mark_item(std::string_view kind, std::string_view name, std::string_view value = {});

/// The icon that goes with a warning, an error or a success; that of a hint for any other tone.
const char* icon_for(Tone tone);

}  // namespace tile2d::editor::widgets
