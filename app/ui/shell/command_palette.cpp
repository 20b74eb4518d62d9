#include "ui/shell/command_palette.hpp"

#include <algorithm>
#include <utility>

#include "ui/shell/editor_frame.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

constexpr const char* palette_window = "##palette";
constexpr int palette_rows = 11;

bool draw_match(const Command& command, bool chosen) {
    ImGui::PushID(&command);
    ImGui::BeginDisabled(!is_enabled(command));
    const bool clicked = widgets::hit_area("match", {ImGui::GetContentRegionAvail().x, px(30)});
    widgets::mark_item("match", command.title, chosen ? "on" : "");
    const ImVec2 min = ImGui::GetItemRectMin();
    ImVec2 max = ImGui::GetItemRectMax();
    if (chosen || ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRectFilled(min, max, color(Tone::selection, chosen ? 1 : 0.4F), px(4));
    }
    if (ImGui::IsItemVisible()) {
        const char* mark = is_checked(command) && *command.icon == '\0' ? icon::check : command.icon;
        widgets::draw_text_in({min.x + px(9), min.y}, max, mark,
                              widgets::item_color(is_checked(command) ? Tone::accent : Tone::muted));
        if (!command.keys.empty())
            max.x = widgets::draw_key_cap({max.x - px(8), (min.y + max.y) / 2}, command.keys.front());
        widgets::draw_text_in({min.x + px(34), min.y}, max, command.title, widgets::item_color(Tone::text));
        const float after_title = min.x + px(44) + widgets::text_width(command.title);
        const std::string_view menu = std::string_view(command.menu).substr(command.menu.find('/') + 1);
        const FontScope font(Font::small);
        widgets::draw_text_in({after_title, min.y + px(1)}, max, menu, widgets::item_color(Tone::muted));
    }
    ImGui::EndDisabled();
    ImGui::PopID();
    return clicked;
}

}  // namespace

void CommandPalette::open() {
    open_wanted_ = true;
    query_.clear();
    chosen_ = 0;
}

void CommandPalette::draw(EditorFrame& editor, Key pressed) {
    if (std::exchange(open_wanted_, false)) {
        ImGui::OpenPopup(palette_window);
        pressed = Key::none;
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = std::min(px(560), screen.x);
    ImGui::SetNextWindowPos({screen.x / 2, px(56)}, ImGuiCond_Always, {0.5F, 0});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y});
    if (!ImGui::BeginPopup(palette_window, ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollbar)) return;
    widgets::draw_window_shadow();

    if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) ImGui::SetKeyboardFocusHere();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(8, 8));
    const bool changed = widgets::search_box("##command", query_, "Type a command, or a few of its letters");
    ImGui::PopStyleVar();
    draw_matches(editor, pressed, changed);
    ImGui::EndPopup();
}

void CommandPalette::draw_matches(EditorFrame& editor, Key pressed, bool query_changed) {
    const std::vector<const Command*> matches = editor.commands().search(query_, editor.key_scope());
    const int count = static_cast<int>(matches.size());
    if (count == 0) {
        ImGui::AlignTextToFramePadding();
        return widgets::text("  No command matches.", Tone::muted);
    }
    const int step = pressed == Key::down ? 1 : pressed == Key::up ? -1 : 0;
    chosen_ = query_changed ? 0 : (chosen_ + step + count) % count;
    const Command* taken = pressed == Key::enter && is_enabled(*matches[chosen_]) ? matches[chosen_] : nullptr;

    const float height =
        std::min(px(30) * static_cast<float>(std::min(count, palette_rows)), ImGui::GetIO().DisplaySize.y - px(130));
    ImGui::BeginChild("##matches", {0, std::max(height, px(30))});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (int i = 0; i < count; ++i) {
        if (draw_match(*matches[i], i == chosen_)) taken = matches[i];
        if (i == chosen_ && (step != 0 || query_changed || ImGui::IsWindowAppearing())) ImGui::SetScrollHereY();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();

    if (taken == nullptr) return;
    editor.run(taken->id);
    ImGui::CloseCurrentPopup();
}

}  // namespace tile2d::editor
