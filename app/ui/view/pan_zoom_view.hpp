#pragma once

#include <imgui.h>

#include <optional>

#include "model/view/pan_zoom.hpp"

namespace tile2d::editor {

/// What moves a view in this frame, besides the middle button and the wheel.
struct Steering {
    /// A canvas whose left button draws sets this while Space is held.
    bool left_pans = false;
    bool right_pans = false;
    /// Nothing moves it.
    bool still = false;
};

/// The place of a PanZoom on the screen, and the pointer's part in moving it. Its owner draws the content.
class PanZoomView {
public:
    /// `camera` must outlive it.
    explicit PanZoomView(PanZoom& camera) : camera_(camera) {}

    /// Makes an item at the cursor that takes all three buttons, and gives the camera its size. Fit the camera next,
    /// if it is still fitted(), and then call steer().
    void lay_out(const char* id, ImVec2 size);
    void steer(Steering steering = {});

    const PanZoom& camera() const { return camera_; }
    ImVec2 corner() const { return corner_; }
    ImVec2 far_corner() const;
    ImVec2 to_screen(Vec2 content) const;
    /// In pixels from the corner.
    Vec2 pointer() const;

    bool hovered() const { return hovered_; }
    /// A button that pans is held, so the owner leaves it alone.
    bool panning() const { return pan_button_.has_value(); }
    /// That button has moved the view.
    bool dragged() const { return dragged_; }
    /// `button` was let go over the view in this frame, and its press did not turn into a drag.
    bool clicked(ImGuiMouseButton button = ImGuiMouseButton_Left) const;

private:
    void follow_drag(ImGuiMouseButton button);

    PanZoom& camera_;
    ImVec2 corner_;
    bool hovered_ = false;
    bool let_go_ = false;
    bool dragged_ = false;
    std::optional<ImGuiMouseButton> pan_button_;
    /// The pointer, when the view last followed it.
    Vec2 followed_;
    WheelSteps wheel_;
};

}  // namespace tile2d::editor
