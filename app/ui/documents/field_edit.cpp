#include "ui/documents/field_edit.hpp"

#include <imgui.h>

#include <utility>

namespace tile2d::editor {

Edit field_edit(std::string label) {
    const ImGuiID id = ImGui::GetID(label.c_str());
    return {std::move(label), id == 0 ? 1 : id};
}

void finish_field_edits(Workspace& workspace) {
    if (workspace.gesture_field() != 0 && !ImGui::IsAnyItemActive()) workspace.commit_gesture();
}

// Only on arrival and on a click, so that after a quick fix or a deletion Undo takes back just that.
void focus_document(Workspace& workspace, const std::string& path) {
    const bool focused = ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows);
    const bool had_focus = std::exchange(*ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID("had focus")), focused);
    const bool clicked =
        ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
        ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (((focused && !had_focus) || clicked) && !path.empty()) workspace.selection().focused = path;
}

}  // namespace tile2d::editor
