#include "ui/canvas/canvas_commands.hpp"

#include <array>
#include <initializer_list>
#include <utility>
#include <vector>

#include "ui/forms/entity_pictures.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

void add_shape_commands(CanvasView& view) {
    struct Entry {
        Shape shape;
        const char* id;
        const char* title;
        const char* icon;
        const char* key;
    };
    Toolbox& toolbox = view.easel().toolbox;
    for (const Entry& entry : {Entry{Shape::pencil, "pencil", "Pencil", icon::pencil, "B"},
                               {Shape::line, "line", "Line", "", "L"},
                               {Shape::rectangle, "rectangle", "Rectangle", icon::rectangle, "R"},
                               {Shape::filled_rectangle, "box", "Filled Rectangle", icon::square, "Shift+R"},
                               {Shape::fill, "fill", "Fill", icon::fill, "F"}}) {
        const Shape shape = entry.shape;
        add_canvas_command(
            view, {.id = entry.id,
                   .title = entry.title,
                   .icon = entry.icon,
                   .menu = "Tools",
                   .group = 20,
                   .keys = {entry.key},
                   .checked = [&toolbox, shape] { return toolbox.tool == Tool::paint && toolbox.shape == shape; },
                   .run =
                       [&view, &toolbox, shape] {
                           if (toolbox.tool == Tool::spawn)
                               view.editor().notify(Tone::muted,
                                                    "Shapes paint tiles, so the floor brush is in hand now.");
                           if (toolbox.tool == Tool::spawn) toolbox.symbol = symbol(Tile::floor);
                           toolbox.tool = Tool::paint;
                           toolbox.shape = shape;
                       }});
    }
    add_canvas_command(view, {.id = "pick",
                              .title = "Picker",
                              .icon = icon::picker,
                              .menu = "Tools",
                              .group = 20,
                              .keys = {"I"},
                              .checked = [&toolbox] { return toolbox.tool == Tool::pick; },
                              .run = [&toolbox] { toolbox.tool = Tool::pick; }});
    const auto add_mirror = [&](const char* id, const char* title, const char* key, bool& on) {
        add_canvas_command(view, {.id = id,
                                  .title = title,
                                  .menu = "Tools",
                                  .group = 30,
                                  .keys = {key},
                                  .checked = [&on] { return on; },
                                  .run = [&on] { on = !on; }});
    };
    add_mirror("mirror_x", "Mirror Strokes Left and Right", "X", toolbox.mirror.left_right);
    add_mirror("mirror_y", "Mirror Strokes Top and Bottom", "Y", toolbox.mirror.top_bottom);
}

void add_selection_commands(CanvasView& view) {
    Easel& easel = view.easel();
    Editor& editor = view.editor();
    const auto selected = [&easel] { return easel.has_selection(); };
    const auto add = [&](Command command) {
        command.menu = "Edit";
        command.group = 30;
        add_canvas_command(view, std::move(command));
    };
    add({.id = "cut", .title = "Cut", .icon = icon::cut, .keys = {"Ctrl+X"}, .enabled = selected, .run = [&] {
             editor.set_clipboard(easel.cut());
         }});
    add({.id = "copy", .title = "Copy", .icon = icon::copy, .keys = {"Ctrl+C"}, .enabled = selected, .run = [&] {
             editor.set_clipboard(easel.copy());
         }});
    add({.id = "paste", .title = "Paste", .icon = icon::paste, .keys = {"Ctrl+V"}, .run = [&] {
             easel.paste(editor.clipboard(), view.hovered_inside());
         }});
    add({.id = "delete_selection",
         .title = "Delete Selection",
         .icon = icon::eraser,
         .keys = {"Del", "Backspace"},
         .enabled = selected,
         .run = [&] { easel.delete_selection(); }});
    add({.id = "select_all", .title = "Select All", .icon = icon::select, .keys = {"Ctrl+A"}, .run = [&] {
             easel.select_all();
         }});
    // Esc in the middle of a slider's or the palette's drag is meant for that.
    add({.id = "escape",
         .title = "Cancel Drag or Deselect",
         .keys = {"Esc"},
         .enabled =
             [&] {
                 return easel.drag() ||
                        (easel.has_selection() && !editor.workspace().in_gesture() && !carried_entity());
             },
         .run = [&] { easel.escape(); }});
}

void add_pose_commands(CanvasView& view, const std::string& menu) {
    const auto add = [&](const char* id, const char* title, const char* icon, const char* key, Pose pose) {
        add_canvas_command(
            view,
            {.id = id, .title = title, .icon = icon, .menu = menu, .group = 70, .keys = {key}, .run = [&view, pose] {
                 view.easel().pose(pose);
             }});
    };
    add("turn_left", "Turn Anticlockwise", icon::turn_left, ",", {3});
    add("turn_right", "Turn Clockwise", icon::turn_right, ".", {1});
    add("flip_x", "Flip Left to Right", icon::flip_horizontal, "H", {0, true});
    add("flip_y", "Flip Top to Bottom", icon::flip_vertical, "Shift+H", {2, true});
}

void add_camera_commands(CanvasView& view) {
    for (const Side side : all_sides) {
        const std::string key = std::array{"Up", "Right", "Down", "Left"}[static_cast<int>(side)];
        add_canvas_command(
            view, {.id = "pan_" + key, .title = "Pan " + key, .keys = {key}, .repeats = true, .run = [&view, side] {
                       view.pan(step(side) * -static_cast<int>(px(40)));
                   }});
        add_canvas_command(view, {.id = "nudge_" + key,
                                  .title = "Move Selection " + key,
                                  .keys = {"Shift+" + key},
                                  .repeats = true,
                                  .enabled = [&view] { return view.easel().has_selection(); },
                                  .run = [&view, side] { view.easel().nudge_selection(step(side)); }});
    }
    const auto add = [&](Command command) {
        command.menu = "View";
        command.group = 30;
        add_canvas_command(view, std::move(command));
    };
    add({.id = "zoom_in", .title = "Zoom In", .icon = icon::zoom_in, .keys = {"+"}, .run = [&] { view.zoom(1); }});
    add({.id = "zoom_out", .title = "Zoom Out", .icon = icon::zoom_out, .keys = {"-"}, .run = [&] { view.zoom(-1); }});
    add({.id = "fit", .title = "Fit to Panel", .icon = icon::fit, .keys = {"Home"}, .run = [&] { view.refit(); }});
    add({.id = "grid",
         .title = "Grid",
         .icon = icon::grid,
         .keys = {"G"},
         .checked = [&] { return view.shows_grid(); },
         .run = [&] { view.toggle_grid(); }});
}

/// Draws on the last button what the icon font has no glyph for. Its square runs from -1 to 1.
class Glyph {
public:
    explicit Glyph(bool lit) : color_(color(lit ? Tone::accent : Tone::text)) {}

    void line(ImVec2 from, ImVec2 to, float width) const { list_.AddLine(at(from), at(to), color_, px(width)); }
    void triangle(ImVec2 a, ImVec2 b, ImVec2 c) const { list_.AddTriangleFilled(at(a), at(b), at(c), color_); }

private:
    static ImVec2 at(ImVec2 place) {
        const ImVec2 min = ImGui::GetItemRectMin();
        const ImVec2 max = ImGui::GetItemRectMax();
        return {(min.x + max.x) / 2 + place.x * px(7), (min.y + max.y) / 2 + place.y * px(7)};
    }

    ImDrawList& list_ = *ImGui::GetWindowDrawList();
    ImU32 color_;
};

void draw_mirror_glyph(bool lit, bool upright) {
    const Glyph glyph(lit);
    const auto place = [upright](float across, float along) {
        return upright ? ImVec2(across, along) : ImVec2(along, across);
    };
    glyph.line(place(-0.07F, -1.1F), place(-0.07F, 1), 1);
    for (const float side : {-1.0F, 1.0F}) {
        // ImGui smooths the edges of a shape only when its corners run clockwise.
        const float turn = upright ? side : -side;
        glyph.triangle(place(0.3F * side, 0), place(1.1F * side, -0.7F * turn), place(1.1F * side, 0.7F * turn));
    }
}

}  // namespace

void add_canvas_command(CanvasView& view, Command command) {
    command.id = view.panel() + "." + command.id;
    command.panels = {view.panel()};
    command.enabled = [&view, enabled = std::move(command.enabled)] {
        return view.easel().sheet().sketch() && (!enabled || enabled());
    };
    command.run = [&view, run = std::move(command.run)] {
        view.easel().refresh();
        run();
    };
    view.editor().add_command(std::move(command));
}

void add_drawing_commands(CanvasView& view, const std::string& menu) {
    add_shape_commands(view);
    add_selection_commands(view);
    add_pose_commands(view, menu);
    add_camera_commands(view);
}

void draw_drawing_buttons(const CanvasView& view) {
    const Toolbox& toolbox = view.easel().toolbox;
    const auto buttons = [&](std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            if (id != *ids.begin()) widgets::same_line_or_wrap();
            widgets::command_button(view.editor(), view.panel() + "." + id);
        }
    };
    widgets::toolbar_separator();
    buttons({"pencil", "line"});
    Glyph(toolbox.tool == Tool::paint && toolbox.shape == Shape::line).line({-0.9F, 0.8F}, {0.8F, -0.9F}, 2);
    widgets::same_line_or_wrap();
    buttons({"rectangle", "box", "fill", "pick"});
    widgets::toolbar_separator();
    buttons({"mirror_x"});
    draw_mirror_glyph(toolbox.mirror.left_right, true);
    widgets::same_line_or_wrap();
    buttons({"mirror_y"});
    draw_mirror_glyph(toolbox.mirror.top_bottom, false);
    widgets::toolbar_separator();
    buttons({"turn_left", "turn_right", "flip_x", "flip_y"});
    widgets::toolbar_separator();
    buttons({"fit", "grid"});
}

}  // namespace tile2d::editor
