#include "ui/canvas/canvas_overlay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <tile2d/render/shading.hpp>

#include "ui/widgets/drawing.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

constexpr ImU32 line_shadow = IM_COL32(0, 0, 0, 150);

constexpr Rect one_cell(Point cell) { return {cell.x, cell.y, 1, 1}; }

void draw_mirror_guides(const CanvasView& view, Size size, Mirror mirror) {
    const auto guide = [&](Vec2 from, Vec2 to) {
        ImGui::GetWindowDrawList()->AddLine(view.to_screen(from), view.to_screen(to), line_shadow, px(1) + 2);
        ImGui::GetWindowDrawList()->AddLine(view.to_screen(from), view.to_screen(to), color(Tone::success), px(1));
    };
    if (mirror.left_right) guide({size.width / 2.0, 0}, {size.width / 2.0, 1.0 * size.height});
    if (mirror.top_bottom) guide({0, size.height / 2.0}, {1.0 * size.width, size.height / 2.0});
}

void draw_brush(const CanvasView& view, const Sketch& sketch, Color brush) {
    const std::optional<Point> cell = view.hovered_inside();
    if (!cell || !view.active_handle().empty()) return;
    const Toolbox& toolbox = view.easel().toolbox;
    const bool lays = (toolbox.tool == Tool::paint || toolbox.tool == Tool::spawn) && !ImGui::GetIO().KeyAlt;
    if (toolbox.tool == Tool::select && sketch.area.contains(*cell))
        return ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    const ImU32 fill = lays && !view.easel().drag() ? color(brush) : 0;
    for (const Point image : mirror_images(*cell, sketch.drawing.size(), lays ? toolbox.mirror : Mirror{})) {
        outline_cells(view, one_cell(image), IM_COL32(255, 255, 255, image == *cell ? 255 : 130), fill);
    }
}

void draw_edge_handle(const CanvasView& view, Side side) {
    const bool active = view.active_edge() == side;
    const ImVec2 centre = view.edge_position(side);
    const Vec2 along = normalized(view.camera().projection().to_pixels({1.0 * step(side).x, 1.0 * step(side).y}));
    const auto at = [&](double forward, double across) {
        const Vec2 offset = (along * forward + Vec2{-along.y, along.x} * across) * ui_scale();
        return ImVec2(centre.x + static_cast<float>(offset.x), centre.y + static_cast<float>(offset.y));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(centre, px(9), color(active ? Tone::accent : Tone::raised));
    list.AddCircle(centre, px(9), color(active ? Tone::accent : Tone::line));
    const ImU32 arrows = color(active ? Tone::on_accent : Tone::muted);
    for (const double way : {1.0, -1.0}) {
        list.AddTriangleFilled(at(6 * way, 0), at(1.2 * way, 3.6 * way), at(1.2 * way, -3.6 * way), arrows);
    }
    landmark(std::array{"edge north", "edge east", "edge south", "edge west"}[static_cast<int>(side)], centre, centre);
}

void draw_handle(const CanvasView& view, const CanvasHandle& handle) {
    const bool active = view.active_handle() == handle.name;
    const ImVec2 centre = view.to_screen(handle.position);
    const float radius = px(*handle.icon != 0 ? 9 : 5);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(centre, radius, color(active ? Tone::accent : Tone::raised));
    list.AddCircle(centre, radius, color(Tone::accent));
    const FontScope font(Font::small);
    widgets::draw_centered_text({centre.x - px(12), centre.y - radius}, {centre.x + px(12), centre.y + radius},
                                handle.icon, color(active ? Tone::on_accent : Tone::text));
    if (active && !view.easel().drag() && !handle.tip.empty()) {
        draw_label({centre.x + px(14), centre.y + px(14)}, {0, 0}, handle.tip);
    }
    landmark("handle " + handle.name, centre, centre);
}

/// Beside the pointer while a shape, a selection or an edge is dragged.
void draw_drag_size(const CanvasView& view, const Sketch& sketch) {
    const Drag* drag = view.easel().drag();
    const Toolbox& toolbox = view.easel().toolbox;
    Size size = sketch.area.size();
    if (view.active_edge()) {
        size = sketch.drawing.size();
    } else if (!drag || !view.active_handle().empty()) {
        return;
    } else if (toolbox.tool == Tool::paint && toolbox.shape != Shape::pencil && toolbox.shape != Shape::fill) {
        size = intersection(spanned(drag->from(), drag->to()), sketch.drawing.bounds()).size();
    }
    if (size.width * size.height <= 1 && !view.active_edge()) return;
    const ImVec2 mouse = ImGui::GetMousePos();
    draw_label({mouse.x + px(18), mouse.y + px(18)}, {0, 0},
               fmt::format("{}{} × {}", drag ? "" : "Drag to resize  ", size.width, size.height));
}

void draw_flash(const CanvasView& view) {
    constexpr std::size_t most_cells = 400;
    const CanvasView::Flash flash = view.flash();
    const float pulse = std::min(flash.strength * 3, 1.0F) * (0.7F + 0.3F * std::cos(flash.strength * 19));
    for (std::size_t index = 0; index < std::min(flash.cells.size(), most_cells); ++index) {
        outline_cells(view, one_cell(flash.cells[index]), color(Tone::accent, pulse),
                      color(Tone::accent, pulse * 0.6F));
    }
}

/// The worst problem of the hovered cell; null when it has none.
const Diagnostic* hovered_problem(const CanvasView& view) {
    const Sheet& sheet = view.easel().sheet();
    const Diagnostic* worst = nullptr;
    for (const Diagnostic& problem : sheet.workspace().diagnostics(sheet.path())) {
        if (!view.hovered() || (worst && worst->severity >= problem.severity)) continue;
        if (std::ranges::find(problem.cells, *view.hovered()) != problem.cells.end()) worst = &problem;
    }
    return worst;
}

void mark_tiles(const CanvasView& view, Rect bounds) {
    if (!landmarks_wanted()) return;
    for_each_cell(intersection(bounds, {0, 0, 32, 32}), [&](Point cell) {
        const ImVec2 centre = view.to_screen(centre_of(cell));
        landmark(fmt::format("tile {},{}", cell.x, cell.y), centre, centre);
    });
}

std::string button_hint(const Toolbox& toolbox, std::string_view brush) {
    switch (toolbox.tool) {
        case Tool::paint:
            return fmt::format("Left paints {}  ·  Right erases  ·  Alt picks", brush);
        case Tool::spawn:
            return fmt::format("Click places {}  ·  Drag moves a point  ·  Right removes it", brush);
        case Tool::select:
            return "Drag to select  ·  Drag the selection to move it, with Ctrl a copy";
        case Tool::pick:
            break;
    }
    return "Click a cell to paint with what it holds";
}

}  // namespace

void outline_cells(const CanvasView& view, Rect cells, ImU32 line, ImU32 fill) {
    std::array<ImVec2, 4> quad;
    std::ranges::transform(view.camera().corners(cells), quad.begin(), [&](Point pixel) {
        return ImVec2(view.corner().x + static_cast<float>(pixel.x), view.corner().y + static_cast<float>(pixel.y));
    });
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddQuadFilled(quad[0], quad[1], quad[2], quad[3], fill);
    list.AddQuad(quad[0], quad[1], quad[2], quad[3], line_shadow & (line | ~IM_COL32_A_MASK), px(2) + 2);
    list.AddQuad(quad[0], quad[1], quad[2], quad[3], line, px(2));
}

Tone tone_of(const Diagnostic& problem) { return problem.severity == Severity::error ? Tone::error : Tone::warning; }

void draw_overlay(const CanvasView& view, Color brush) {
    const Sketch* sketch = view.easel().sheet().sketch();
    if (!sketch) return;
    draw_mirror_guides(view, sketch->drawing.size(), view.easel().toolbox.mirror);
    if (!sketch->area.empty()) outline_cells(view, sketch->area, color(Tone::accent), color(Tone::accent, 0.18F));
    draw_flash(view);
    draw_brush(view, *sketch, brush);
    for (const Side side : all_sides) draw_edge_handle(view, side);
    for (const CanvasHandle& handle : view.handles()) draw_handle(view, handle);
    draw_drag_size(view, *sketch);

    mark_tiles(view, sketch->drawing.bounds());
}

void draw_label(ImVec2 at, ImVec2 pivot, std::string_view text, ImU32 text_color) {
    const FontScope font(Font::small);
    const ImVec2 padding = px(4, 1);
    const ImVec2 size(widgets::text_width(text) + 2 * padding.x, ImGui::GetTextLineHeight() + 2 * padding.y);
    const ImVec2 min(std::round(at.x - size.x * pivot.x), std::round(at.y - size.y * pivot.y));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(min, {min.x + size.x, min.y + size.y}, IM_COL32(12, 13, 18, 205), px(4));
    list.AddText({min.x + padding.x, min.y + padding.y}, text_color, text.data(), text.data() + text.size());
}

void draw_captions(const CanvasView& view, std::string_view name, std::string_view brush) {
    const Sketch* sketch = view.easel().sheet().sketch();
    if (!sketch) return;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Size viewport = view.camera().viewport();
    const float width = static_cast<float>(viewport.width) - px(24);
    const ImVec2 top(view.corner().x + px(12), view.corner().y + px(8));
    const auto caption = [&](ImVec2 at, Tone tone, std::string_view text) {
        const std::string shown = widgets::ellipsized(text, width);
        // The panel's own backdrop, so that it shows only where the picture has been moved under the text.
        list.AddRectFilled({at.x - px(5), at.y - px(1)},
                           {at.x + widgets::text_width(shown) + px(5), at.y + ImGui::GetTextLineHeight() + px(1)},
                           color(Tone::backdrop, 0.85F), px(4));
        list.AddText(at, color(tone), shown.c_str());
    };
    float below = top.y;
    {
        const FontScope font(Font::strong);
        caption(top, Tone::text, name);
        below += ImGui::GetTextLineHeight() + px(2);
    }
    const FontScope font(Font::small);
    const Size size = sketch->drawing.size();
    caption({top.x, below}, Tone::muted, fmt::format("{} × {}", size.width, size.height));
    const ImVec2 bottom(top.x,
                        view.corner().y + static_cast<float>(viewport.height) - ImGui::GetTextLineHeight() - px(3));
    // Not a tooltip, which would cover the cells that are being mended.
    if (const Diagnostic* problem = hovered_problem(view)) {
        caption(bottom, tone_of(*problem), problem->message);
        landmark("hovered problem", bottom, bottom, problem->code);
    } else {
        caption(bottom, Tone::muted, button_hint(view.easel().toolbox, brush));
    }
}

void draw_canvas_status(const CanvasView& view, std::string_view what) {
    const Sketch* sketch = view.easel().sheet().sketch();
    if (!sketch || !view.editor().panel_visible(view.panel())) return;
    std::string text;
    if (const std::optional<Point> cell = view.hovered_inside())
        text = fmt::format("{}, {}   {}", cell->x, cell->y, what);
    if (const Rect area = sketch->area; !area.empty()) {
        text += fmt::format("{}{} × {} selected", text.empty() ? "" : "   ·   ", area.width, area.height);
    }
    if (text.empty()) return;
    widgets::text(text, Tone::muted);
    landmark("hovered cell", text);
}

void draw_unreadable(std::string_view title, std::string_view hint, std::span<const Diagnostic> problems) {
    constexpr int most_banners = 8;
    const ImVec2 space = ImGui::GetContentRegionAvail();
    const float width = std::max(std::min(px(560), space.x - px(32)), 1.0F);
    const float above = std::min(px(64), space.y / 8);
    ImGui::SetCursorPos({ImGui::GetCursorPosX() + (space.x - width) / 2, ImGui::GetCursorPosY() + above});
    ImGui::BeginChild("##unreadable", {width, 0});
    {
        const FontScope font(Font::heading);
        widgets::wrapped_text(title);
    }
    landmark("unreadable", title);
    widgets::wrapped_text(hint, Tone::muted);
    ImGui::Spacing();
    int shown = 0;
    for (const Diagnostic& problem : problems) {
        if (problem.severity != Severity::error || ++shown > most_banners) continue;
        const int line = problem.location.line;
        widgets::banner(Tone::error, line > 0 ? fmt::format("Line {}: {}", line, problem.message) : problem.message);
    }
    ImGui::EndChild();
}

}  // namespace tile2d::editor
