#pragma once

#include <imgui.h>

#include <cstdint>
#include <optional>
#include <string>
#include <tile2d/render/camera.hpp>
#include <vector>

#include "model/tools/easel.hpp"
#include "ui/canvas/canvas_handle.hpp"
#include "ui/shell/editor.hpp"
#include "ui/view/pan_zoom_view.hpp"

namespace tile2d::editor {

/// The camera and the pointer of a panel that is drawn in. The panel supplies the picture.
class CanvasView {
public:
    /// Cells that the Problems panel pointed at, for as long as they flash.
    struct Flash {
        std::vector<Point> cells;
        /// Falls from 1 to 0.
        float strength = 0;
    };

    CanvasView(Editor& editor, Sheet& sheet, std::string panel);

    Editor& editor() const { return editor_; }
    const std::string& panel() const { return panel_; }
    Easel& easel() { return easel_; }
    const Easel& easel() const { return easel_; }

    /// At the start of each frame, whether or not the panel is in sight.
    void update();
    /// Takes the rest of the window as one item, and acts on the pointer. The sheet must have a sketch.
    void take_input(Projection projection, std::vector<CanvasHandle> handles = {});

    Camera camera() const { return camera_of(pan_zoom_); }
    /// The screen position of the viewport's top left corner.
    ImVec2 corner() const { return screen_.corner(); }
    ImVec2 to_screen(Vec2 position) const;
    /// The height of a cell on the screen.
    float cell_height() const;
    /// The cell under the pointer, which may lie outside the drawing.
    std::optional<Point> hovered() const { return hovered_; }
    /// The same, if it lies inside.
    std::optional<Point> hovered_inside() const;
    ImVec2 edge_position(Side side) const;
    /// The edge whose handle is under the pointer or being dragged.
    std::optional<Side> active_edge() const { return edge_; }
    const std::vector<CanvasHandle>& handles() const { return handles_; }
    /// The name of the one of them that is under the pointer or being dragged; else empty.
    const std::string& active_handle() const { return handle_; }
    Flash flash() const;

    void refit() { pan_zoom_.refit(); }
    void pan(Point pixels);
    /// About the pointer, or without one about the middle.
    void zoom(int steps);

    bool shows_grid() const;
    void toggle_grid();

private:
    struct Resize {
        Side side;
        /// As they were at the press.
        PanZoom camera;
        Vec2 pointer;
        int length;
    };

    Point pointer() const;
    Camera camera_of(const PanZoom& pan_zoom) const;
    void place_camera(Projection projection);
    void fit();
    void begin_drag();
    void continue_drag();
    void keep_far_edge_still();
    std::optional<Side> edge_under_pointer() const;
    const CanvasHandle* handle_under_pointer() const;

    Editor& editor_;
    std::string panel_;
    Easel easel_;
    Projection projection_;
    /// In pixels of the art.
    PanZoom pan_zoom_{Camera::zooms(), 1};
    PanZoomView screen_{pan_zoom_};
    std::string path_;
    std::optional<Point> hovered_;
    std::optional<Side> edge_;
    std::vector<CanvasHandle> handles_;
    std::string handle_;
    std::optional<Resize> resize_;
    ImGuiMouseButton drag_button_ = ImGuiMouseButton_Left;
    std::uint64_t reveal_serial_ = 0;
    std::vector<Point> revealed_;
    /// Negative until the panel has shown them.
    double revealed_at_ = 0;
};

}  // namespace tile2d::editor
