#include "ui/view/pan_zoom_view.hpp"

#include <algorithm>

#include "ui/style/style.hpp"

namespace tile2d::editor {

void PanZoomView::lay_out(const char* id, ImVec2 size) {
    corner_ = ImGui::GetCursorScreenPos();
    const Size viewport{std::max(static_cast<int>(size.x), 1), std::max(static_cast<int>(size.y), 1)};
    ImGui::InvisibleButton(
        id, {static_cast<float>(viewport.width), static_cast<float>(viewport.height)},
        ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
    hovered_ = ImGui::IsItemHovered();
    let_go_ = ImGui::IsItemDeactivated();
    if (!let_go_ && !pan_button_) dragged_ = false;
    camera_.resize(viewport);
}

void PanZoomView::steer(Steering steering) {
    if (steering.still) return pan_button_.reset();
    if (pan_button_) follow_drag(*pan_button_);
    if (!hovered_) return;
    const auto begin_drag = [&](ImGuiMouseButton button, bool pans) {
        if (!pans || pan_button_ || !ImGui::IsMouseClicked(button)) return;
        pan_button_ = button;
        followed_ = pointer();
    };
    begin_drag(ImGuiMouseButton_Middle, true);
    begin_drag(ImGuiMouseButton_Left, steering.left_pans);
    begin_drag(ImGuiMouseButton_Right, steering.right_pans);

    const ImGuiIO& io = ImGui::GetIO();
    camera_.zoom_by(wheel_.add(io.MouseWheel), pointer());
    camera_.pan({io.MouseWheelH * px(60), 0});
}

void PanZoomView::follow_drag(ImGuiMouseButton button) {
    if (ImGui::IsMousePosValid()) {
        // A hand that shakes a little still clicks.
        dragged_ = dragged_ || distance(pointer(), followed_) >= ImGui::GetIO().MouseDragThreshold;
        if (dragged_) {
            camera_.pan(pointer() - followed_);
            followed_ = pointer();
            ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        }
    }
    if (!ImGui::IsMouseDown(button)) pan_button_.reset();
}

ImVec2 PanZoomView::far_corner() const {
    return {corner_.x + static_cast<float>(camera_.viewport().width),
            corner_.y + static_cast<float>(camera_.viewport().height)};
}

ImVec2 PanZoomView::to_screen(Vec2 content) const {
    const Vec2 place = camera_.to_screen(content);
    return {corner_.x + static_cast<float>(place.x), corner_.y + static_cast<float>(place.y)};
}

Vec2 PanZoomView::pointer() const {
    const ImVec2 mouse = ImGui::GetMousePos();
    return {mouse.x - corner_.x, mouse.y - corner_.y};
}

bool PanZoomView::clicked(ImGuiMouseButton button) const {
    return hovered_ && let_go_ && !dragged_ && ImGui::IsMouseReleased(button);
}

}  // namespace tile2d::editor
