#pragma once

#include <functional>
#include <string>
#include <tile2d/core/vec2.hpp>

#include "model/tools/motions.hpp"

namespace tile2d::editor {

/// A knob on a canvas. Dragging it is one undo step, which Esc cancels.
struct CanvasHandle {
    /// Tests find it as `handle NAME`.
    std::string name;
    /// In cells.
    Vec2 position;
    const char* icon = "";
    std::string tip;
    /// Called at the press. The motion is then told each cell that the pointer reaches.
    std::function<Motion(const Sketch&)> grab;
};

}  // namespace tile2d::editor
