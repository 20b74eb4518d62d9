#include "ui/widgets/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor::widgets {

ImU32 item_color(Tone tone, float alpha) { return color(tone, alpha * ImGui::GetStyle().Alpha); }

void draw_text(ImVec2 corner, std::string_view text, ImU32 color) {
    if (text.empty()) return;
    ImGui::GetWindowDrawList()->AddText({std::floor(corner.x), std::floor(corner.y)}, color, text.data(),
                                        text.data() + text.size());
}

void draw_text_in(ImVec2 min, ImVec2 max, std::string_view text, ImU32 color) {
    draw_text({min.x, (min.y + max.y - ImGui::GetFontSize()) / 2}, ellipsized(text, max.x - min.x), color);
}

void draw_centered_text(ImVec2 min, ImVec2 max, std::string_view text, ImU32 color) {
    const std::string shown = ellipsized(text, max.x - min.x);
    draw_text({(min.x + max.x - text_width(shown)) / 2, (min.y + max.y - ImGui::GetFontSize()) / 2}, shown, color);
}

float draw_key_cap(ImVec2 right, std::string_view keys) {
    const FontScope font(Font::small);
    const float half = std::floor(ImGui::GetFontSize() / 2) + px(2);
    const ImVec2 max{std::floor(right.x), std::floor(right.y) + half};
    const ImVec2 min{max.x - std::max(text_width(keys) + px(12), 2 * half), max.y - 2 * half};
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, item_color(Tone::text, 0.1F), px(4));
    draw_centered_text(min, max, keys, item_color(Tone::text, 0.85F));
    return min.x;
}

bool any_popup_open() { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); }

void draw_arrow(ImVec2 from, ImVec2 to, ImU32 color) {
    const float length = std::max(std::hypot(to.x - from.x, to.y - from.y), 1.0F);
    const ImVec2 head((to.x - from.x) / length * px(8), (to.y - from.y) / length * px(8));
    const ImVec2 neck(to.x - head.x, to.y - head.y);
    const ImVec2 left(neck.x + head.y * 0.55F, neck.y - head.x * 0.55F);
    const ImVec2 right(neck.x - head.y * 0.55F, neck.y + head.x * 0.55F);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    constexpr ImU32 edge = IM_COL32(8, 9, 13, 190);
    list.AddLine(from, neck, edge, px(4));
    list.AddTriangle(to, right, left, edge, px(2));
    list.AddLine(from, neck, color, px(2));
    list.AddTriangleFilled(to, right, left, color);
}

void draw_window_shadow() {
    const ImVec2 min = ImGui::GetWindowPos();
    const ImVec2 max{min.x + ImGui::GetWindowWidth(), min.y + ImGui::GetWindowHeight()};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRectFullScreen();
    constexpr int rings = 6;
    for (int ring = 0; ring < rings; ++ring) {
        const float out = px(2) * (static_cast<float>(ring) + 0.5F);
        const int alpha = (dark_style() ? 2 : 1) * (rings - ring) * (rings - ring);
        list.AddRect({min.x - out, min.y - out}, {max.x + out, max.y + out}, IM_COL32(0, 0, 0, alpha), px(6) + out, 0,
                     px(2));
    }
    list.PopClipRect();
}

std::string hidden_label(std::string_view text) { return "##" + std::to_string(std::hash<std::string_view>{}(text)); }

void reserve_width(float width) {
    const ImVec2 cursor = ImGui::GetCursorPos();
    ImGui::Dummy({width, 0});
    ImGui::SetCursorPos(cursor);
}

bool hit_area(std::string_view id, ImVec2 size) {
    return ImGui::InvisibleButton(hidden_label(id).c_str(), {std::max(size.x, 1.0F), std::max(size.y, 1.0F)});
}

void mark_area(std::string_view kind, std::string_view name, ImVec2 min, ImVec2 max, std::string_view value) {
    if (!landmarks_wanted()) return;
    // Icons and the `##` of an id are no part of a name.
    while (name.size() > 3 && name.front() == '\xEF') name.remove_prefix(3);
    name.remove_prefix(std::min(name.find_first_not_of("# "), name.size()));
    landmark(std::string(kind) + ' ' + std::string(name), min, max, value);
}

void mark_item(std::string_view kind, std::string_view name, std::string_view value) {
    if (ImGui::IsItemVisible()) mark_area(kind, name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), value);
}

const char* icon_for(Tone tone) {
    switch (tone) {
        case Tone::error:
            return icon::error;
        case Tone::warning:
            return icon::warning;
        case Tone::success:
            return icon::success;
        default:
            return icon::info;
    }
}

}  // namespace tile2d::editor::widgets
