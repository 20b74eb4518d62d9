#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <limits>

#include "ui/imgui_compat.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor::widgets {
namespace {

void finish_field(const char* id, std::string_view value) {
    mark_item("field", id, value);
    if (!ImGui::IsItemActive()) return;
    ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), item_color(Tone::accent),
                                        ImGui::GetStyle().FrameRounding);
}

}  // namespace

bool begin_combo(const char* id, std::string_view shown) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 max{min.x + ImGui::CalcItemWidth(), min.y + ImGui::GetFrameHeight()};
    const float arrow = ImGui::GetFrameHeight();
    // The frame is ours, since once the list is open the current window is the list's.
    const bool hovered = ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(min, max);
    const ImGuiStyle& style = ImGui::GetStyle();
    ImGui::GetWindowDrawList()->AddRectFilled(
        min, max, ImGui::GetColorU32(hovered ? ImGuiCol_FrameBgHovered : ImGuiCol_FrameBg), style.FrameRounding);
    draw_text_in({min.x + style.FramePadding.x, min.y}, {max.x - arrow + px(4), max.y}, shown, item_color(Tone::text));
    draw_centered_text({max.x - arrow, min.y}, max, icon::caret_down, item_color(Tone::muted));
    if (ImGui::IsRectVisible(min, max)) mark_area("field", id, min, max, shown);

    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
    ImGui::PushStyleColor(ImGuiCol_FrameBgHovered, 0U);
    const bool open = ImGui::BeginCombo(id, nullptr, ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge);
    ImGui::PopStyleColor(2);
    return open;
}

bool combo(const char* id, int& index, std::span<const std::string> labels) {
    const int count = static_cast<int>(labels.size());
    if (!begin_combo(id, index >= 0 && index < count ? std::string_view(labels[index]) : "")) return false;
    const int before = index;
    for (int i = 0; i < count; ++i) {
        ImGui::PushID(i);
        if (selectable(labels[i], i == before)) index = i;
        if (i == before) ImGui::SetItemDefaultFocus();
        ImGui::PopID();
    }
    ImGui::EndCombo();
    return index != before;
}

bool input_text(const char* id, std::string& value, const char* hint, ImGuiInputTextFlags flags) {
    const bool changed = ImGui::InputTextWithHint(id, hint, &value, flags);
    finish_field(id, value);
    return changed;
}

bool input_multiline(const char* id, std::string& value, ImVec2 size, ImGuiInputTextFlags flags) {
    const bool changed = ImGui::InputTextMultiline(id, &value, size, flags);
    mark_item("field", id, value);
    return changed;
}

bool search_box(const char* id, std::string& query, const char* hint, float width) {
    const float side = ImGui::GetFrameHeight();
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 max{min.x + std::max(width > 0 ? width : ImGui::GetContentRegionAvail().x, 2 * side + 1),
                     min.y + side};
    const ImVec2 clear_min{max.x - side, min.y};
    // Cleared before the field is drawn, the click that activates it finds it empty.
    const bool on_clear = !query.empty() && ImGui::IsMouseHoveringRect(clear_min, max) &&
                          ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    const bool cleared = on_clear && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (cleared) {
        compat::leave_active_item();
        query.clear();
    }

    ImGui::SetNextItemWidth(max.x - min.x);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {side + px(2), ImGui::GetStyle().FramePadding.y});
    const bool changed = input_text(id, query, hint);
    ImGui::PopStyleVar();
    draw_centered_text({min.x + px(2), min.y}, {min.x + side + px(2), max.y}, icon::search, item_color(Tone::muted));
    if (!query.empty())
        draw_centered_text(clear_min, max, icon::close, item_color(on_clear ? Tone::text : Tone::muted));
    if (on_clear) ImGui::SetMouseCursor(ImGuiMouseCursor_Arrow);
    return changed || cleared;
}

bool seed_field(const char* id, std::uint32_t& seed, const char* format) {
    // Wider than a seed, so that a number past the last seed is held there instead of wrapping round.
    ImS64 value = seed;
    const ImS64 least = 0;
    const ImS64 most = std::numeric_limits<std::uint32_t>::max();
    const bool changed =
        ImGui::DragScalar(id, ImGuiDataType_S64, &value, 0.2F, &least, &most, format, ImGuiSliderFlags_AlwaysClamp);
    if (ImGui::IsItemHovered()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
    if (!ImGui::IsItemActive()) tooltip("Drag to scrub, or double-click to type");
    seed = static_cast<std::uint32_t>(value);
    return changed;
}

void property(std::string_view label, std::string_view tip) {
    const float left = ImGui::GetCursorScreenPos().x;
    const float column = std::floor(std::clamp(ImGui::GetContentRegionAvail().x * 0.38F, px(56), px(160)));
    ImGui::AlignTextToFramePadding();
    const std::string shown = ellipsized(label, column - px(4));
    text(shown, Tone::muted);
    tooltip(!tip.empty() ? tip : shown != label ? label : "");
    ImGui::SameLine(0, std::max(left + column - ImGui::GetItemRectMax().x, 0.0F));
    ImGui::SetNextItemWidth(-FLT_MIN);
}

}  // namespace tile2d::editor::widgets
