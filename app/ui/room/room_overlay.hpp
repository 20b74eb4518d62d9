#pragma once

#include <string>
#include <tile2d/content/room.hpp>
#include <vector>

#include "ui/canvas/canvas_view.hpp"

namespace tile2d::editor {

/// What another feature adds to the room canvas; see RoomCanvas::add_overlay().
class RoomOverlay {
public:
    virtual ~RoomOverlay() = default;

    /// Over the picture and under the brush, into the window's draw list. ui/canvas/canvas_overlay.hpp has strokes.
    virtual void draw(const CanvasView& /*view*/, const RoomFile& /*file*/) {}
    /// Asked for in each frame.
    virtual void add_handles(const CanvasView& /*view*/, const Room& /*room*/, std::vector<CanvasHandle>& /*all*/) {}
    /// A few words on the hovered cell, for the status bar.
    virtual std::string describe(const RoomFile& /*file*/, Point /*cell*/) { return {}; }
    /// At the end of the toolbar. Call widgets::same_line_or_wrap() before each.
    virtual void draw_buttons() {}
};

}  // namespace tile2d::editor
