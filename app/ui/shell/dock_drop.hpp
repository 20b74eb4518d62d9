#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/dock/dock_layout.hpp"
#include "ui/shell/tab_strip.hpp"

namespace tile2d::editor {

/// A tab group as it was drawn.
struct GroupOnScreen {
    Rect area;
    std::vector<PlacedTab> tabs;
    bool floating = false;
};

/// What letting go of a dragged tab would do.
struct DockDrop {
    DockTarget target;
    /// Where the panel would be.
    Rect preview;
    /// Where its tab would be; empty unless it joins a group.
    Rect caret;
};

/// `groups` go from back to front.
DockDrop find_drop(const std::string& panel, Point pointer, Rect dock_area, std::span<const GroupOnScreen> groups);
void draw_drop(const DockDrop& drop, const PanelInfo& panel);

/// A floating group's place with its tabs under `pointer`, at 100% scale.
Rect floating_area_at(Point pointer);
/// Multiplies each of its numbers.
Rect scaled_rect(Rect area, float factor);

}  // namespace tile2d::editor
