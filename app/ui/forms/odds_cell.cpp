#include "ui/forms/odds_cell.hpp"

#include <algorithm>
#include <string>
#include <tile2d/core/limits.hpp>

#include "model/wording.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {

bool weight_cell(std::string_view name, int& weight) {
    ImGui::SetNextItemWidth(-0.01F);
    const bool changed =
        ImGui::DragInt("##weight", &weight, 0.1F, 0, limits::weight, "%d", ImGuiSliderFlags_AlwaysClamp);
    landmark(name, std::to_string(weight));
    if (!ImGui::IsItemActive()) widgets::tooltip("Weight. Drag it, or click to type.");
    return changed;
}

void odds_cell(std::string_view name, double odds, Tone tone) {
    const std::string text = odds_text(odds);
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 size(std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetFrameHeight());
    ImGui::Dummy(size);
    landmark(name, text);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(min, {min.x + size.x, min.y + size.y}, color(Tone::sunken), px(3));
    if (odds > 0) {
        list.AddRectFilled(min, {min.x + size.x * static_cast<float>(odds), min.y + size.y}, color(tone, 0.28F), px(3));
    }
    list.AddText({min.x + size.x - widgets::text_width(text) - px(3), min.y + ImGui::GetStyle().FramePadding.y},
                 color(odds > 0 ? Tone::text : Tone::muted), text.c_str());
}

}  // namespace tile2d::editor
