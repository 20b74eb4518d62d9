#pragma once

#include <span>
#include <tile2d/core/geometry.hpp>

namespace tile2d::editor {

class EditorFrame;
struct StatusItem;

/// The menus, the toolbar commands, the layouts and PLAY.
void draw_top_bar(EditorFrame& editor, Rect area);
/// `items` are in order.
void draw_status_bar(std::span<const StatusItem> items, Rect area);

}  // namespace tile2d::editor
