#include "ui/forms/field_edit.hpp"

#include <imgui.h>

#include <utility>

#include "ui/widgets/drawing.hpp"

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
    // A menu or a prompt only borrows the focus, and may take a frame to hand it back.
    int& last_held = *ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("focus held"), -10);
    const bool had_focus = ImGui::GetFrameCount() - last_held <= 2;
    if (focused || (had_focus && widgets::any_popup_open())) last_held = ImGui::GetFrameCount();
    const bool clicked =
        ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
        ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (((focused && !had_focus) || clicked) && !path.empty()) workspace.selection().focused = path;
}

}  // namespace tile2d::editor
