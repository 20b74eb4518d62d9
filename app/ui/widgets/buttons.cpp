#include <algorithm>
#include <cmath>

#include "model/commands/command_table.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor::widgets {
namespace {

/// A real ImGui button, so that it lines up with text as one does, whose label we draw ourselves.
bool blank_button(std::string_view id, float width, ImU32 fill) {
    const ImU32 none = IM_COL32(0, 0, 0, 0);
    for (const ImGuiCol slot : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_Border}) {
        ImGui::PushStyleColor(slot, none);
    }
    const bool pressed = ImGui::Button(hidden_label(id).c_str(), {width, 0});
    ImGui::PopStyleColor(4);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float rounding = ImGui::GetStyle().FrameRounding;
    list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), fill, rounding);
    if (ImGui::IsItemHovered()) {
        const ImU32 glow = item_color(Tone::text, ImGui::IsItemActive() ? 0.2F : 0.1F);
        list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), glow, rounding);
    }
    return pressed;
}

void label_last_item(std::string_view label, Tone tone) {
    draw_centered_text(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), label, item_color(tone));
}

}  // namespace

bool button(std::string_view label, ButtonStyle style, float width) {
    const bool disabled = ImGui::GetStyle().Alpha < 1;
    if (disabled && style != ButtonStyle::flat) style = ButtonStyle::plain;
    const bool filled = style == ButtonStyle::primary || style == ButtonStyle::danger;
    const Tone fill = style == ButtonStyle::primary  ? Tone::accent
                      : style == ButtonStyle::danger ? Tone::error
                                                     : Tone::raised;
    if (width == 0) width = text_width(label) + 2 * ImGui::GetStyle().FramePadding.x;
    const bool pressed = blank_button(label, width, item_color(fill, style == ButtonStyle::flat ? 0 : 1));
    label_last_item(label, filled ? Tone::on_accent : Tone::text);
    mark_item("button", label);
    return pressed;
}

bool icon_button(const char* icon, std::string_view tip, bool active, std::string_view shortcut) {
    const bool pressed =
        blank_button(icon + std::string(tip), ImGui::GetFrameHeight(), item_color(Tone::selection, active ? 1 : 0));
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    draw_centered_text({min.x - px(4), min.y}, {max.x + px(4), max.y}, icon,
                       active ? item_color(Tone::accent) : item_color(Tone::text, 0.82F));
    mark_item("button", tip, active ? "on" : "");
    tooltip(tip, shortcut);
    return pressed;
}

std::string shortcut_text(const CommandRunner& commands, std::string_view command) {
    const Command* found = commands.find_command(command);
    return found != nullptr && !found->keys.empty() ? found->keys.front() : std::string();
}

void command_button(CommandRunner& commands, std::string_view command) {
    const Command* found = commands.find_command(command);
    if (found == nullptr) return;
    ImGui::BeginDisabled(!is_enabled(*found));
    if (icon_button(found->icon, found->title, is_checked(*found), shortcut_text(commands, command)))
        commands.run(command);
    ImGui::EndDisabled();
}

void command_menu_item(CommandRunner& commands, std::string_view command) {
    const Command* found = commands.find_command(command);
    if (found == nullptr) return;
    if (menu_item(found->icon, found->title, shortcut_text(commands, command), is_checked(*found),
                  is_enabled(*found))) {
        commands.run(command);
    }
}

bool selectable(std::string_view label, bool selected, float height) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const float room = ImGui::GetContentRegionAvail().x;
    if (compat::window_fits_content()) reserve_width(std::min(text_width(label), px(420)));
    const bool pressed = ImGui::Selectable(hidden_label(label).c_str(), selected, 0, {0, height});
    if (!ImGui::IsItemVisible()) return pressed;
    const float middle = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
    draw_text_in({min.x, middle}, {min.x + room + px(2), middle}, label, item_color(Tone::text));
    mark_item("item", label, selected ? "on" : "");
    return pressed;
}

bool segmented(const char* id, int& index, std::initializer_list<std::string_view> labels, float width) {
    const float padding = 2 * px(10);
    float natural = 0;
    for (const std::string_view label : labels) natural += text_width(label) + padding;
    if (width < 0) width = ImGui::GetContentRegionAvail().x;
    const float extra = width > 0 ? (width - natural) / static_cast<float>(labels.size()) : 0;

    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 max{min.x + (width > 0 ? width : natural), min.y + ImGui::GetFrameHeight()};
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, item_color(Tone::sunken), ImGui::GetStyle().FrameRounding);

    const int before = index;
    int position = 0;
    ImGui::PushID(id);
    ImGui::BeginGroup();
    for (const std::string_view label : labels) {
        if (position > 0) ImGui::SameLine(0, 0);
        const bool lit = position == before;
        const float part = std::max(std::floor(text_width(label) + padding + extra), 1.0F);
        if (blank_button(label, part, item_color(Tone::selection, lit ? 1 : 0))) index = position;
        label_last_item(label, lit ? Tone::text : Tone::muted);
        mark_item("button", label, lit ? "on" : "");
        ++position;
    }
    ImGui::EndGroup();
    ImGui::PopID();
    return index != before;
}

}  // namespace tile2d::editor::widgets
