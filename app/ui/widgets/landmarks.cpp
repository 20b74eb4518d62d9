#include "ui/widgets/landmarks.hpp"

#include "ui/style/ui_context.hpp"

namespace tile2d::editor {

bool landmarks_wanted() { return ui_context().landmarks_wanted; }

void landmark(std::string_view name, ImVec2 min, ImVec2 max, std::string_view value) {
    UiContext& ui = ui_context();
    if (ui.landmarks_wanted)
        ui.landmarks.push_back({std::string(name), ui.panel_being_drawn, min, max, std::string(value)});
}

void landmark(std::string_view name, std::string_view value) {
    if (ImGui::IsItemVisible()) landmark(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), value);
}

}  // namespace tile2d::editor
