#include "ui/lab/plot.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor::plot {
namespace {

Box text_box(ImVec2 at, float width, Align align) {
    const float left = std::round(at.x - width * static_cast<float>(align) / 2);
    const float top = std::round(at.y - ImGui::GetTextLineHeight() / 2);
    return {left, top, left + width, top + ImGui::GetTextLineHeight()};
}

float name_column_width(const Box& row) { return std::min(row.width() * 0.4F, px(170)); }

Box named_row(std::string_view name, Tone tone, bool selected) {
    const Box row = item(widgets::hidden_label(name).c_str(),
                         {ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight() + px(4)});
    if (selected || ImGui::IsItemHovered())
        fill(row, widgets::item_color(selected ? Tone::selection : Tone::raised), px(3));
    label({row.left + px(4), row.centre().y}, widgets::ellipsized(name, name_column_width(row) - px(10)),
          widgets::item_color(tone));
    return row;
}

}  // namespace

Box item(const char* id, ImVec2 size, ImGuiButtonFlags flags) {
    ImGui::InvisibleButton(id, {std::max(size.x, 1.0F), std::max(size.y, 1.0F)}, flags);
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    return {min.x, min.y, max.x, max.y};
}

Box label(ImVec2 at, std::string_view text, ImU32 color, Align align) {
    const Box box = text_box(at, widgets::text_width(text), align);
    widgets::draw_text(box.min(), text, color);
    return box;
}

Box chip(ImVec2 at, std::string_view text, ImU32 color, Align align) {
    Box plate = text_box(at, widgets::text_width(text) + px(12), align);
    plate.top -= px(2);
    plate.bottom += px(2);
    fill(plate, widgets::item_color(Tone::panel, 0.92F), px(4));
    label(plate.centre(), text, color, Align::centre);
    return plate;
}

void fill(const Box& box, ImU32 color, float rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled(box.min(), box.max(), color, rounding);
}

void gauge(const Box& box, double share, ImU32 color) {
    if (box.width() <= 0) return;
    fill(box, widgets::item_color(Tone::text, 0.08F), px(2));
    if (share <= 0) return;
    const float length = std::max(px(2), std::round(box.width() * static_cast<float>(std::min(share, 1.0))));
    fill({box.left, box.top, box.left + length, box.bottom}, color, px(2));
}

void dashed_line(ImVec2 from, ImVec2 to, ImU32 color, float thickness) {
    const int dashes = std::clamp(static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / px(9)), 1, 400);
    const auto along = [&](float dash) {
        const float share = dash / static_cast<float>(dashes);
        return ImVec2{from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
    };
    for (int dash = 0; dash < dashes; ++dash) {
        const auto start = static_cast<float>(dash);
        ImGui::GetWindowDrawList()->AddLine(along(start + 0.2F), along(start + 0.8F), color, thickness);
    }
}

bool rank_row(const RankRow& row) {
    const Box box = named_row(row.name, Tone::text, row.selected);
    landmark("rank " + std::string(row.name), row.figure);
    const float middle = std::round(box.centre().y);
    float right = box.right - px(4);
    if (!row.detail.empty() && box.width() > px(380)) {
        label({right, middle}, row.detail, widgets::item_color(Tone::muted), Align::right);
        right -= px(104);
    }
    label({right, middle}, row.figure, widgets::item_color(Tone::text), Align::right);
    gauge({box.left + name_column_width(box), middle - px(4), right - px(56), middle + px(4)}, row.share, row.color);
    return ImGui::IsItemClicked();
}

bool remark_row(std::string_view name, std::string_view remark, Tone tone) {
    const Box box = named_row(name, tone, false);
    landmark("remark " + std::string(name), remark);
    const std::string shown = widgets::ellipsized(remark, box.width() - name_column_width(box));
    label({box.left + name_column_width(box), box.centre().y}, shown, widgets::item_color(tone));
    if (shown != remark) widgets::tooltip(remark);
    return ImGui::IsItemClicked();
}

}  // namespace tile2d::editor::plot
