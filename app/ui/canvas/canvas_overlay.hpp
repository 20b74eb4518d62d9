#pragma once

#include <imgui.h>

#include <span>
#include <string_view>
#include <tile2d/core/diagnostic.hpp>

#include "ui/canvas/canvas_view.hpp"

namespace tile2d::editor {

Tone tone_of(const Diagnostic& problem);

void outline_cells(const CanvasView& view, Rect cells, ImU32 line, ImU32 fill = 0);

/// What lies over the picture of any canvas: mirror guides, the selection, the brush under the pointer and the
/// resize handles. `brush` is the colour of what a click would lay.
void draw_overlay(const CanvasView& view, Color brush);

/// The document's name and size in the top corner, and in the bottom one the hovered cell's problem or
/// what the buttons do.
void draw_captions(const CanvasView& view, std::string_view name, std::string_view brush);

/// Light text on a dark rounded label, which reads on any picture. `pivot` is the part of it that goes to `at`.
void draw_label(ImVec2 at, ImVec2 pivot, std::string_view text, ImU32 text_color = IM_COL32_WHITE);

/// For the status bar: the hovered cell, `what` is on it, and the size of the selection.
void draw_canvas_status(const CanvasView& view, std::string_view what);

/// The errors of a file that cannot be drawn, one banner each.
void draw_unreadable(std::string_view title, std::string_view hint, std::span<const Diagnostic> problems);

}  // namespace tile2d::editor
