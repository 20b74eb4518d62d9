#pragma once

#include <imgui.h>

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "ui/style/icons.hpp"
#include "ui/style/style.hpp"
#include "ui/widgets/owners.hpp"

namespace tile2d::editor {

/// The parts that every panel is made of. Text given as a string_view is shown as it is, `##` and `%` included, so it
/// may be the user's. Such a widget takes its ImGui id from that text: push an id where two may read the same.
namespace widgets {

void text(std::string_view text, Tone tone = Tone::text);
void wrapped_text(std::string_view text, Tone tone = Tone::text);
/// Cut short with an ellipsis, and whole in a tooltip, when wider than `width` (0: the rest of the line).
void clipped_text(std::string_view text, Tone tone = Tone::text, float width = 0);
/// `text`, or as much of it as fits in `width` with an ellipsis.
std::string ellipsized(std::string_view text, float width);
float text_width(std::string_view text);
/// Shown while the last item is hovered, even a disabled one.
void tooltip(std::string_view text, std::string_view shortcut = {});
/// A small rounded label, such as a tag or a count.
void badge(std::string_view text, Tone tone = Tone::muted);
/// A heading with a rule after it.
void section(std::string_view title);
/// A tinted box with an icon and wrapped text, for a warning or an error in place.
void banner(Tone tone, std::string_view text);
/// Fills the rest of a panel that has nothing to show. Returns whether the `action` button, if any, was pressed.
bool empty_state(const char* icon, std::string_view title, std::string_view hint, std::string_view action = {});

enum class ButtonStyle : std::uint8_t { plain, primary, danger, flat };

bool button(std::string_view label, ButtonStyle style = ButtonStyle::plain, float width = 0);
/// Square and flat; `active` lights it up.
bool icon_button(const char* icon, std::string_view tip, bool active = false, std::string_view shortcut = {});
/// An icon button with the command's icon, title, shortcut and states, which runs it.
void command_button(CommandRunner& commands, std::string_view command);
/// The same as an item of a context menu.
void command_menu_item(CommandRunner& commands, std::string_view command);
/// The command's first shortcut; empty when it has none.
std::string shortcut_text(const CommandRunner& commands, std::string_view command);
/// A row of a list or a popup.
bool selectable(std::string_view label, bool selected = false, float height = 0);
/// Joined buttons of which one is lit, across `width` (0: as wide as the labels). Returns whether `index` changed.
bool segmented(const char* id, int& index, std::initializer_list<std::string_view> labels, float width = 0);
/// Open it with this, list selectable()s, then call ImGui::EndCombo().
bool begin_combo(const char* id, std::string_view shown);
bool combo(const char* id, int& index, std::span<const std::string> labels);

/// Returns true on each change. `ImGui::IsItemDeactivatedAfterEdit()` tells when the edit is over.
bool input_text(const char* id, std::string& value, const char* hint = "", ImGuiInputTextFlags flags = 0);
bool input_multiline(const char* id, std::string& value, ImVec2 size, ImGuiInputTextFlags flags = 0);
/// With a magnifier and a button that clears it, across `width` (0: the rest of the line).
bool search_box(const char* id, std::string& query, const char* hint = "Search", float width = 0);

/// A number that can be dragged, or typed after a double click. Returns whether it changed.
bool seed_field(const char* id, std::uint32_t& seed, const char* format);

/// Puts a label in the left column. The next widget fills the rest of the row; give it an id such as `##weight`.
void property(std::string_view label, std::string_view tip = {});

/// A padded strip at the top of a bare panel. Call same_line_or_wrap() between its items.
void begin_toolbar();
void end_toolbar();
/// Stays on the line if `next_width` (0: an icon button) still fits, and else starts a new one.
void same_line_or_wrap(float next_width = 0);
/// A thin upright line between groups of buttons. It needs no same_line_or_wrap() on either side.
void toolbar_separator();
/// Stays on the line and moves on so that `width` is left of it.
void align_right(float width);

}  // namespace widgets
}  // namespace tile2d::editor
