#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>
#include <string>

#include "ui/shell/bars.hpp"
#include "ui/shell/editor_frame.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

constexpr std::string_view play_command = "play.run";

void draw_menu_command(EditorFrame& editor, const Command& command) {
    ImGui::PushID(&command);
    widgets::command_menu_item(editor, command.id);
    ImGui::PopID();
}

void draw_submenu(EditorFrame& editor, const std::string& path, const std::vector<const Command*>& commands) {
    if (!widgets::begin_submenu(path.substr(path.find('/') + 1))) return;
    const Command* previous = nullptr;
    for (const Command* command : commands) {
        if (command->menu != path) continue;
        if (previous != nullptr && previous->group != command->group) ImGui::Separator();
        draw_menu_command(editor, *command);
        previous = command;
    }
    ImGui::EndMenu();
}

void draw_menu_items(EditorFrame& editor, const std::string& menu) {
    const std::vector<const Command*> commands = editor.commands().in_menu(menu, editor.key_scope());
    std::set<std::string> submenus;
    const Command* previous = nullptr;
    for (const Command* command : commands) {
        const bool nested = command->menu != menu;
        if (nested && !submenus.insert(command->menu).second) continue;
        if (previous != nullptr && previous->group != command->group) ImGui::Separator();
        if (nested) {
            draw_submenu(editor, command->menu, commands);
        } else {
            draw_menu_command(editor, *command);
        }
        previous = command;
    }
}

void draw_menus(EditorFrame& editor) {
    const std::vector<std::string> menus = editor.commands().menus();
    const bool one_open =
        std::any_of(menus.begin(), menus.end(), [](const std::string& m) { return ImGui::IsPopupOpen(m.c_str()); });
    for (const std::string& menu : menus) {
        const bool open = ImGui::IsPopupOpen(menu.c_str());
        widgets::button(menu, open ? widgets::ButtonStyle::plain : widgets::ButtonStyle::flat);
        widgets::mark_item("menu", menu);
        const bool pointed_at = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByPopup);
        if (!open && (ImGui::IsItemClicked() || (one_open && pointed_at))) ImGui::OpenPopup(menu.c_str());

        const ImVec2 corner{ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y + px(3)};
        ImGui::SetNextWindowPos(corner);
        ImGui::SetNextWindowSizeConstraints({0, 0}, {px(600), ImGui::GetIO().DisplaySize.y - corner.y});
        if (ImGui::BeginPopup(menu.c_str(), ImGuiWindowFlags_NoMove)) {
            widgets::draw_window_shadow();
            ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(10, 8));
            draw_menu_items(editor, menu);
            ImGui::PopStyleVar();
            ImGui::EndPopup();
        }
        ImGui::SameLine(0, 0);
    }
}

void draw_toolbar_commands(EditorFrame& editor, bool of_play) {
    for (const Command& command : editor.commands().all()) {
        if (!command.toolbar || command.id == play_command || (top_menu(command) == "Play") != of_play) continue;
        widgets::command_button(editor, command.id);
        ImGui::SameLine(0, px(2));
    }
}

void draw_layout_buttons(EditorFrame& editor) {
    const LayoutSet& set = editor.app_state().layouts;
    float width = 0;
    for (const NamedLayout& named : set.layouts) width += widgets::text_width(named.name) + px(22);
    const ImVec2 min = ImGui::GetCursorScreenPos();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(min, {min.x + width, min.y + ImGui::GetFrameHeight()}, color(Tone::panel), px(5));
    for (std::size_t i = 0; i < set.layouts.size(); ++i) {
        const std::string& name = set.layouts[i].name;
        const std::string command = fmt::format("view.layout.{}", i + 1);
        if (widgets::hit_area(command, {widgets::text_width(name) + px(22), ImGui::GetFrameHeight()}))
            editor.run(command);
        widgets::mark_item("layout", name, i == set.current ? "on" : "");
        widgets::tooltip(name + " layout", widgets::shortcut_text(editor, command));
        if (i == set.current)
            list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), color(Tone::selection), px(5));
        widgets::draw_centered_text(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), name,
                                    color(i == set.current || ImGui::IsItemHovered() ? Tone::text : Tone::muted));
        ImGui::SameLine(0, 0);
    }
}

/// The layouts as one button that opens a list. It names the current one if that fits in `room`.
void draw_layout_menu(EditorFrame& editor, float room) {
    const LayoutSet& set = editor.app_state().layouts;
    const std::string& current = set.layouts[set.current].name;
    const std::string named = fmt::format("{}  {}", current, icon::caret_down);
    const bool fits = widgets::text_width(named) + px(22) <= room;
    const float width = fits ? widgets::text_width(named) + px(22) : ImGui::GetFrameHeight();
    if (width > room) return;
    const ImVec2 left = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos({std::floor(left.x + room - width), left.y});
    if (widgets::button(fits ? named : icon::caret_down, widgets::ButtonStyle::plain, width))
        ImGui::OpenPopup("layouts");
    widgets::mark_item("menu", "Layouts", current);
    widgets::tooltip("Choose a layout");
    ImGui::SetNextWindowPos({ImGui::GetItemRectMax().x, ImGui::GetItemRectMax().y + px(3)}, ImGuiCond_Always, {1, 0});
    if (!ImGui::BeginPopup("layouts", ImGuiWindowFlags_NoMove)) return;
    widgets::draw_window_shadow();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(10, 8));
    for (std::size_t i = 0; i < set.layouts.size(); ++i)
        widgets::command_menu_item(editor, fmt::format("view.layout.{}", i + 1));
    ImGui::PopStyleVar();
    ImGui::EndPopup();
}

void draw_play_button(EditorFrame& editor) {
    const Command* play = editor.find_command(play_command);
    if (play == nullptr) return;
    const FontScope font(Font::strong);
    ImGui::BeginDisabled(!is_enabled(*play));
    if (widgets::button(std::string(icon::play) + " PLAY", widgets::ButtonStyle::primary, px(84)))
        editor.run(play_command);
    ImGui::EndDisabled();
    widgets::tooltip(play->title, widgets::shortcut_text(editor, play_command));
}

/// Draws `part` so that it ends at `right`, by its width in the frame before, unless it would start before `left`.
/// Returns where it starts.
float draw_ending_at(const char* id, float left, ImVec2 right, const std::function<void()>& part) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID key = ImGui::GetID(id);
    const float start = right.x - storage.GetFloat(key) * ui_scale();
    if (start < left) return right.x;
    ImGui::SetCursorScreenPos({std::floor(start), right.y});
    ImGui::BeginGroup();
    part();
    ImGui::EndGroup();
    storage.SetFloat(key, ImGui::GetItemRectSize().x / ui_scale());
    return start;
}

}  // namespace

void draw_top_bar(EditorFrame& editor, Rect area) {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(8, 5));
    const float y = widgets::top_left(area).y + std::floor((widgets::extent(area).y - ImGui::GetFrameHeight()) / 2);
    ImGui::SetCursorScreenPos({px(7), y});
    draw_menus(editor);
    ImGui::Dummy(px(14, 1));
    ImGui::SameLine(0, 0);
    draw_toolbar_commands(editor, false);
    const float left = ImGui::GetCursorScreenPos().x + px(8);
    ImGui::NewLine();

    const float play_start = draw_ending_at("play part", left, {static_cast<float>(area.right()) - px(5), y}, [&] {
        widgets::command_button(editor, "view.palette");
        ImGui::SameLine(0, px(2));
        draw_toolbar_commands(editor, true);
        ImGui::Dummy(px(2, 1));
        ImGui::SameLine(0, px(2));
        draw_play_button(editor);
    });
    const float end = play_start - px(12);
    if (editor.has_project() &&
        draw_ending_at("layouts part", left, {end, y}, [&] { draw_layout_buttons(editor); }) >= end) {
        ImGui::SetCursorScreenPos({left, y});
        draw_layout_menu(editor, end - left);
    }
    ImGui::PopStyleVar();
}

}  // namespace tile2d::editor
