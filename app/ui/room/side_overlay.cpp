#include "ui/room/side_overlay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tile2d/analysis/broken_rooms.hpp>
#include <tile2d/content/pose.hpp>
#include <utility>

#include "model/workspace/kind_edits.hpp"
#include "ui/canvas/canvas_commands.hpp"
#include "ui/canvas/canvas_overlay.hpp"
#include "ui/room/room_canvas.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/hop_stroke.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

constexpr ImU32 standing_ink = IM_COL32(110, 240, 150, 220);

}  // namespace

SideOverlay::SideOverlay(Editor& editor, RoomCanvas& canvas) : editor_(editor) {
    add_canvas_command(canvas.canvas(), {.id = "moves",
                                         .title = "Show Moves and Traps",
                                         .icon = icon::route,
                                         .menu = "View",
                                         .group = 30,
                                         .keys = {"M"},
                                         .enabled = [this] { return is_side_view(); },
                                         .checked = [this] { return shown_ && is_side_view(); },
                                         .run = [this] { shown_ = !shown_; }});
}

bool SideOverlay::is_side_view() const { return editor_.workspace().manifest().value.view == View::side; }

void SideOverlay::refresh(const RoomFile& file) {
    const Workspace& workspace = editor_.workspace();
    if (const std::pair source(file.path, workspace.revision()); std::exchange(source_, source) == source) return;
    const Moves& moves = workspace.manifest().value.moves;
    room_ = side_room(file.value, kinds_of(workspace));
    for (const SpawnPoint& point : file.value.spawns) {
        const auto blocks = [&](const SpawnEntry& entry) {
            const Entity* entity = workspace.catalog().value.find(entry.id);
            return entity && blocks_way(*entity);
        };
        if (point.chance < Fixed::whole(1) || !point.group.empty() || point.table.empty() ||
            !std::ranges::all_of(point.table, blocks))
            continue;
        for_each_cell(intersection(area_of(point), room_.cells.bounds()),
                      [&](Point cell) { room_.cells[cell] = Move::wall; });
    }
    ways_ = room_ways(room_, moves);
    Grid<Move> open = room_.cells;
    for (const Doorway& door : room_.doors) for_each_cell(door.cells, [&](Point cell) { open[cell] = door.move; });
    map_ = MoveMap(std::move(open), moves);
}

void SideOverlay::draw_door_ways(const CanvasView& view) const {
    for (int door = 0; door < std::ssize(room_.doors); ++door) {
        std::vector<std::string> reached;
        for (int other = 0; other < std::ssize(room_.doors); ++other) {
            if (ways_.leads(door, other)) reached.push_back(other == door ? "back" : door_letter(other));
        }
        const Rect cells = room_.doors[door].cells;
        const Point out = step(room_.doors[door].side);
        const ImVec2 at =
            view.to_screen({cells.x + cells.width / 2.0 - out.x * 0.6, cells.y + cells.height / 2.0 - out.y * 0.6});
        const std::string text = reached.empty() ? door_letter(door) + ": no way in"
                                                 : fmt::format("{} → {}", door_letter(door), fmt::join(reached, ", "));
        draw_label(at, {0.5F + static_cast<float>(out.x) / 2, 0.5F + static_cast<float>(out.y) / 2}, text,
                   reached.empty() ? IM_COL32(255, 200, 90, 255) : IM_COL32_WHITE);
        landmark("door " + door_letter(door), at, at, text);
    }
}

void SideOverlay::draw(const CanvasView& view, const RoomFile& file) {
    if (!shown_ || !is_side_view()) return;
    refresh(file);
    for_each_cell(map_.cells().bounds(), [&](Point cell) {
        if (!map_.stands(cell)) return;
        ImGui::GetWindowDrawList()->AddLine(view.to_screen({cell.x + 0.15, cell.y + 0.92}),
                                            view.to_screen({cell.x + 0.85, cell.y + 0.92}), standing_ink, px(2));
    });
    for (const Point cell : ways_.traps)
        outline_cells(view, {cell.x, cell.y, 1, 1}, IM_COL32(255, 80, 80, 255), IM_COL32(255, 60, 60, 120));
    landmark("trapped places", view.corner(), view.corner(), std::to_string(ways_.traps.size()));
    if (const std::optional<Point> from = view.hovered_inside() ? map_.landing(*view.hovered_inside()) : std::nullopt) {
        for (const Hop& hop : map_.hops_from(*from)) draw_hop(hop, [&](Vec2 place) { return view.to_screen(place); });
    }
    draw_door_ways(view);
}

std::string SideOverlay::describe(const RoomFile& file, Point cell) {
    if (!is_side_view()) return {};
    refresh(file);
    if (std::ranges::count(ways_.traps, cell) > 0) return "a player here can reach no door";
    if (map_.stands(cell)) return "a standing place";
    return map_.fits(cell) && !map_.landing(cell) ? "a fall from here is deadly" : "";
}

void SideOverlay::draw_buttons() {
    if (!is_side_view()) return;
    widgets::same_line_or_wrap();
    widgets::command_button(editor_, "canvas.moves");
}

}  // namespace tile2d::editor
