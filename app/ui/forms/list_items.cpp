#include "ui/forms/list_items.hpp"

#include <algorithm>

#include "ui/imgui_compat.hpp"
#include "ui/widgets/drawing.hpp"

namespace tile2d::editor {

bool list_item(bool selected, ImVec2 size) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    const bool pressed = ImGui::InvisibleButton("item", size);
    ImGui::PopStyleVar();
    if (selected || ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                  color(selected ? Tone::selection : Tone::raised), px(5));
    }
    return pressed;
}

void put_text(ImVec2 at, float width, std::string_view text, Tone tone) {
    if (width <= 0) return;
    widgets::draw_text_in(at, {at.x + width, at.y + ImGui::GetTextLineHeight()}, text, color(tone));
}

void scroll_to_row(int row, float row_height) {
    const float top = static_cast<float>(row) * row_height;
    ImGui::SetScrollY(std::max(std::min(ImGui::GetScrollY(), top), top + row_height - ImGui::GetWindowHeight()));
}

bool search_entered() { return ImGui::IsItemDeactivated() && compat::enter_pressed(); }

}  // namespace tile2d::editor
