#include <algorithm>

#include "ui/widgets/drawing.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor::widgets {
namespace {

/// Whether `width` more fits after the last item.
bool fits_on_line(float width) {
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    return ImGui::GetItemRectMax().x + ImGui::GetStyle().ItemSpacing.x + width <= right - px(2);
}

}  // namespace

void begin_toolbar() {
    const ImVec2 cursor = ImGui::GetCursorScreenPos();
    ImGui::SetCursorScreenPos({cursor.x + px(6), cursor.y + px(4)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(3, 4));
    ImGui::BeginGroup();
}

void end_toolbar() {
    ImGui::EndGroup();
    ImGui::PopStyleVar();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::Dummy({0, 0});
    ImGui::PopStyleVar();
}

void same_line_or_wrap(float next_width) {
    if (fits_on_line(next_width > 0 ? next_width : ImGui::GetFrameHeight())) ImGui::SameLine();
}

void toolbar_separator() {
    const float height = ImGui::GetFrameHeight();
    if (!fits_on_line(px(10) + height)) return;
    ImGui::SameLine();
    ImGui::Dummy({px(5), height});
    const ImVec2 top{ImGui::GetItemRectMin().x + px(2), ImGui::GetItemRectMin().y + px(4)};
    ImGui::GetWindowDrawList()->AddRectFilled(top, {top.x + 1, top.y + height - px(8)}, item_color(Tone::line));
    ImGui::SameLine();
}

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - width, 0.0F));
}

}  // namespace tile2d::editor::widgets
