#pragma once

#include <string>

#include "model/commands/command.hpp"
#include "ui/canvas/canvas_view.hpp"

namespace tile2d::editor {

/// Adds `command` as `PANEL.id`. Its keys work in the view's panel, while that has something to draw in.
void add_canvas_command(CanvasView& view, Command command);

/// The commands that rooms and blueprints share. Turning and flipping go into `menu`.
void add_drawing_commands(CanvasView& view, const std::string& menu);

/// The rest of a toolbar, after the panel's own brushes: shapes, mirrors, turns and the view.
void draw_drawing_buttons(const CanvasView& view);

}  // namespace tile2d::editor
