#include "ui/room/room_canvas.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tile2d/content/room_shape.hpp>

#include "model/preview/preview.hpp"
#include "model/settings/settings.hpp"
#include "model/tools/point_edits.hpp"
#include "model/tools/spawn_table.hpp"
#include "model/workspace/kind_edits.hpp"
#include "model/workspace/library.hpp"
#include "ui/canvas/canvas_commands.hpp"
#include "ui/canvas/canvas_overlay.hpp"
#include "ui/forms/entity_pictures.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/upgrade_offer.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

constexpr const char* from_above_setting = "canvas.from_above";

struct TileBrush {
    Tile tile;
    const char* name;
    const char* title;
    const char* key;
    Color ghost;
};

constexpr std::array<TileBrush, 3> tile_brushes{{{Tile::floor, "floor", "Floor Brush", "1", {20, 24, 32, 130}},
                                                 {Tile::wall, "wall", "Wall Brush", "2", {215, 222, 235, 130}},
                                                 {Tile::door, "door", "Door Brush", "3", {240, 190, 70, 140}}}};

const TileBrush& brush_for(Symbol wanted) {
    for (const TileBrush& brush : tile_brushes) {
        if (static_cast<Symbol>(symbol(brush.tile)) == wanted) return brush;
    }
    return tile_brushes[1];
}

}  // namespace

RoomCanvas::RoomCanvas(Editor& editor)
    : Panel({.id = "canvas", .title = "Room", .icon = icon::room, .bare = true, .main = true}),
      editor_(editor),
      sheet_(editor.workspace()),
      view_(editor, sheet_, info().id),
      scene_(editor) {
    add_brush_commands();
    add_variation_commands();
    add_drawing_commands(view_, "Room");
    add_canvas_command(
        view_,
        {.id = "from_above",
         .title = "Edit from Above",
         .icon = icon::eye,
         .menu = "View",
         .group = 30,
         .keys = {"V"},
         .enabled =
             [this] { return editor_.workspace().manifest().value.view == View::isometric && !view_.easel().drag(); },
         .checked = [this] { return view() == View::top_down; },
         .run = [this] { editor_.settings().set(from_above_setting, view() == View::top_down ? "off" : "on"); }});
    editor.on_frame([this] { view_.update(); });
    editor.add_status({.order = 20, .draw = [this] { draw_canvas_status(view_, describe_hovered()); }});
}

void RoomCanvas::add_brush_commands() {
    Toolbox& tools = toolbox();
    for (const TileBrush& brush : tile_brushes) {
        const Symbol laid = symbol(brush.tile);
        add_canvas_command(
            view_,
            {.id = brush.name,
             .title = brush.title,
             .menu = "Tools",
             .group = 10,
             .keys = {brush.key},
             .checked = [&tools, laid] { return tools.tool == Tool::paint && !tools.art && tools.symbol == laid; },
             .run =
                 [&tools, laid] {
                     tools.tool = Tool::paint;
                     tools.symbol = laid;
                     tools.art.reset();
                 }});
    }
    add_canvas_command(view_, {.id = "spawn",
                               .title = "Spawn Point",
                               .icon = icon::spawn,
                               .menu = "Tools",
                               .group = 10,
                               .keys = {"4"},
                               .checked = [&tools] { return tools.tool == Tool::spawn; },
                               .run = [&tools] { tools.tool = Tool::spawn; }});
    add_canvas_command(view_, {.id = "select",
                               .title = "Select",
                               .icon = icon::pointer,
                               .menu = "Tools",
                               .group = 10,
                               .keys = {"5", "S"},
                               .checked = [&tools] { return tools.tool == Tool::select; },
                               .run = [&tools] { tools.tool = Tool::select; }});
}

void RoomCanvas::add_variation_commands() {
    Workspace& workspace = editor_.workspace();
    const auto selected = [&workspace] {
        return workspace.current_room() ? selected_points(workspace.current_room()->value, workspace.selection())
                                        : std::vector<int>{};
    };
    const auto group = [this, &workspace, selected] {
        const std::vector<int> points = selected();
        if (points.empty()) return;
        Room room = workspace.current_room()->value;
        group_points(room, points);
        if (workspace.set_room(workspace.selection().room, room, "Group points")) editor_.reveal_panel("variation");
    };
    add_canvas_command(view_, {.id = "group",
                               .title = "Group Selected Points",
                               .icon = icon::layers,
                               .menu = "Room",
                               .group = 40,
                               .keys = {"Ctrl+G"},
                               .enabled = [this, selected] { return view_.easel().can_edit() && !selected().empty(); },
                               .run = [this, group] { with_format_2(editor_, "Groups", group); }});
    add_canvas_command(view_, {.id = "reroll",
                               .title = "Reroll",
                               .icon = icon::dice,
                               .menu = "Room",
                               .group = 40,
                               .keys = {"U"},
                               .checked = [this] { return variants_.shown().has_value(); },
                               .run = [this] { variants_.show_next(); }});
}

View RoomCanvas::view() const {
    const View own = editor_.workspace().manifest().value.view;
    return own == View::isometric && editor_.settings().get(from_above_setting) == "on" ? View::top_down : own;
}

void RoomCanvas::keep_brush_known(const Room& room) {
    Toolbox& tools = toolbox();
    const bool known = kinds_of(editor_.workspace()).with_symbol(tools.symbol) >= 0 ||
                       std::ranges::count(room.variations, tools.symbol, &Variation::symbol) > 0 ||
                       (tools.symbol == outside_symbol && editor_.workspace().manifest().value.format >= 2);
    if (!known) tools.symbol = symbol(Tile::floor);
    if (tools.art && std::ranges::count(room.layers, tools.art->layer, &PaintedLayer::name) == 0) tools.art.reset();
}

void RoomCanvas::take_drops() {
    const std::optional<Point> cell = view_.hovered();
    if (const std::optional<std::string> id = dropped_entity(); id && cell) view_.easel().drop_entity(*cell, *id);
    const std::optional<std::string> blueprint = dropped_blueprint();
    if (!blueprint || !view_.hovered_inside()) return;
    with_format_2(editor_, "Pieces",
                  [&workspace = editor_.workspace(), piece = Piece{.cell = *cell, .table = {{*blueprint}}}] {
                      if (!workspace.current_room()) return;
                      Room room = workspace.current_room()->value;
                      room.pieces.push_back(piece);
                      workspace.set_room(workspace.selection().room, room, "Add piece");
                  });
}

void RoomCanvas::draw() {
    Workspace& workspace = editor_.workspace();
    view_.easel().refresh();
    const RoomFile* file = workspace.current_room();
    if (!file) {
        const bool any = !workspace.paths(DocumentKind::room).empty();
        if (widgets::empty_state(icon::room, any ? "No room is open" : "This project has no rooms yet",
                                 any ? "Choose one from the Rooms panel, or start a new one."
                                     : "Floors are put together from rooms that you draw here.",
                                 "New Room")) {
            add_room(workspace);
        }
        return;
    }
    focus_document(workspace, file->path);
    if (!sheet_.sketch()) {
        return draw_unreadable(
            fmt::format("{} cannot be read", file->path),
            "The editor leaves it untouched. Mend it in a text editor, and it shows here once saved.",
            file->diagnostics);
    }

    keep_brush_known(file->value);
    draw_toolbar(file->value);
    std::vector<CanvasHandle> handles;
    for (RoomOverlay* overlay : overlays_) overlay->add_handles(view_, file->value, handles);
    view_.take_input(scene_.projection(view()), std::move(handles));
    take_drops();
    if (view_.easel().drag() || editor_.key_pressed(Key::escape)) variants_.show_as_drawn();
    file = workspace.current_room();
    const std::optional<Seed> roll = variants_.shown();
    scene_.draw(view_, view(), *file, ghost_entity(),
                roll ? variants_.roll(*roll, editor_.preview().depth()) : nullptr);
    if (roll)
        return draw_captions(view_, fmt::format("{}, roll {} (Esc shows it as drawn)", file->value.name, *roll),
                             brush_name());
    for (RoomOverlay* overlay : overlays_) overlay->draw(view_, *file);
    const Color ghost =
        toolbox().tool == Tool::paint && !carried_entity() ? brush_for(toolbox().symbol).ghost : transparent;
    draw_overlay(view_, ghost);
    draw_chances(file->value);
    draw_captions(view_, file->value.name, brush_name());
}

void RoomCanvas::draw_toolbar(const Room& room) {
    widgets::begin_toolbar();
    for (const TileBrush& brush : tile_brushes) {
        widgets::command_button(editor_, fmt::format("canvas.{}", brush.name));
        scene_.draw_swatch(brush.tile, room.theme);
        if (&brush != &tile_brushes.back()) widgets::same_line_or_wrap();
    }
    kinds_.draw(room);
    widgets::same_line_or_wrap();
    widgets::command_button(editor_, "canvas.spawn");
    widgets::same_line_or_wrap();
    widgets::command_button(editor_, "canvas.select");
    draw_drawing_buttons(view_);
    if (editor_.workspace().manifest().value.view == View::isometric) {
        widgets::same_line_or_wrap();
        widgets::command_button(editor_, "canvas.from_above");
    }
    for (RoomOverlay* overlay : overlays_) overlay->draw_buttons();
    widgets::end_toolbar();
}

void RoomCanvas::draw_chances(const Room& room) const {
    const bool roomy = view_.cell_height() >= px(24);
    for (const SpawnPoint& point : room.spawns) {
        const ImVec2 centre = view_.to_screen(centre_of(point.cell));
        const ImVec2 below(centre.x, centre.y + view_.cell_height() / 2);
        if (point.table.empty()) {
            draw_label(centre, {0.5F, 0.5F}, "empty", IM_COL32(255, 200, 90, 255));
        } else if (!room.tiles.contains(point.cell)) {
            draw_label(below, {0.5F, 0.5F}, "outside", IM_COL32(255, 130, 120, 255));
        } else if ((roomy && point.chance < Fixed::whole(1)) || point.cell == view_.hovered() ||
                   point.cell == editor_.workspace().selection().spawn) {
            draw_label(below, {0.5F, 0.6F}, chance_text(point));
        }
    }
}

std::string RoomCanvas::ghost_entity() const {
    const std::optional<Point> cell = view_.hovered_inside();
    if (!cell || view_.easel().drag() || !is_free_floor(sheet_.sketch()->drawing, *cell)) return {};
    const bool placing = view_.easel().toolbox.tool == Tool::spawn;
    return carried_entity().value_or(placing ? editor_.workspace().selection().entity : "");
}

std::string RoomCanvas::brush_name() const {
    const Toolbox& tools = view_.easel().toolbox;
    if (tools.tool != Tool::spawn && tools.art) return "tiles on " + tools.art->layer;
    if (tools.tool != Tool::spawn)
        return symbol_meaning(editor_.workspace().current_room()->value, kinds_of(editor_.workspace()), tools.symbol);
    const Entity* entity = editor_.workspace().catalog().value.find(editor_.workspace().selection().entity);
    return entity ? entity->name : "an empty point";
}

std::string RoomCanvas::describe_hovered() const {
    const RoomFile* file = editor_.workspace().current_room();
    const std::optional<Point> cell = view_.hovered_inside();
    if (!file || !cell || !file->value.tiles.contains(*cell)) return {};
    const Room& room = file->value;
    const TileKinds kinds = kinds_of(editor_.workspace());
    std::string text = symbol_meaning(room, kinds, symbol_at(room, *cell));
    if (room.tiles[*cell] == Tile::floor && view() != View::side && !shape_of(room, kinds).in_main_area(*cell))
        text += ", sealed off";
    if (const SpawnPoint* point = spawn_at(room.spawns, *cell)) {
        text += ", spawn point";
        if (const SpawnEntry* entry = heaviest_entry(*point)) text += ": " + entry->id;
        if (point->table.size() > 1) text += fmt::format(" and {} more", point->table.size() - 1);
    }
    for (RoomOverlay* overlay : overlays_) {
        if (const std::string words = overlay->describe(*file, *cell); !words.empty()) text += "   ·   " + words;
    }
    return text;
}

}  // namespace tile2d::editor
