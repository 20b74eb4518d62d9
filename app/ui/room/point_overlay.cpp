#include "ui/room/point_overlay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/fields.hpp>
#include <tile2d/content/pose.hpp>
#include <tile2d/content/room_shape.hpp>
#include <tile2d/render/shading.hpp>

#include "model/tools/point_edits.hpp"
#include "model/tools/shapes.hpp"
#include "model/tools/spawn_table.hpp"
#include "model/wording.hpp"
#include "model/workspace/kind_edits.hpp"
#include "model/workspace/upgrading.hpp"
#include "ui/canvas/canvas_overlay.hpp"
#include "ui/canvas/canvas_view.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"
#include "ui/widgets/drawing.hpp"

namespace tile2d::editor {
namespace {

constexpr ImU32 reference_ink = IM_COL32(255, 214, 102, 255);
constexpr ImU32 piece_ink = IM_COL32(196, 150, 255, 255);

Vec2 middle_of(Rect area) { return {area.x + area.width / 2.0, area.y + area.height / 2.0}; }
Vec2 unit_towards(Side side) { return {1.0 * step(side).x, 1.0 * step(side).y}; }

void draw_fields(const CanvasView& view, const Room& room, int index, const Catalog& catalog) {
    const SpawnPoint& point = room.spawns[index];
    const SpawnEntry* entry = heaviest_entry(point);
    if (!entry || catalog.fields.empty()) return;
    const Vec2 from = middle_of(area_of(point));
    const auto arrow_to = [&](Vec2 to) {
        const Vec2 way = normalized(to - from);
        widgets::draw_arrow(view.to_screen(from + way * 0.3), view.to_screen(to - way * 0.35), reference_ink);
    };
    for (const FieldValue& field : fields_of(catalog, entry->id, room, index)) {
        for (const FieldItem& item : field.items) {
            if (const Side* side = std::get_if<Side>(&item)) arrow_to(from + unit_towards(*side) * 1.2);
            if (const Point* cell = std::get_if<Point>(&item)) arrow_to(centre_of(*cell));
            if (const auto* tie = std::get_if<PointReference>(&item); tie && tie->point >= 0)
                arrow_to(middle_of(area_of(room.spawns[tie->point])));
        }
    }
}

void draw_doors(const CanvasView& view, const Room& room, const TileKinds& kinds) {
    for (const Door& door : shape_of(room, kinds).doors) {
        const Vec2 middle =
            middle_of(spanned(door_cell(room.tiles.size(), door), door_cell(room.tiles.size(), door, door.length - 1)));
        const Vec2 out = unit_towards(door.side);
        const bool plain = door.kind < TileKinds::built_in;
        widgets::draw_arrow(view.to_screen(middle - out * 0.25), view.to_screen(middle + out * 0.4),
                            plain ? IM_COL32(240, 190, 70, 255) : color(kinds[door.kind].color));
        if (!plain) draw_label(view.to_screen(middle - out * 1.1), {0.5F, 0.5F}, kinds[door.kind].name);
    }
}

void draw_varying_cells(const CanvasView& view, const Room& room) {
    for (const Variation& variation : room.variations) {
        for_each_cell(room.symbols.bounds(), [&](Point cell) {
            if (room.symbols[cell] != variation.symbol) return;
            outline_cells(view, {cell.x, cell.y, 1, 1}, IM_COL32(170, 130, 230, 150), IM_COL32(120, 84, 170, 90));
            const ImVec2 at = view.to_screen(centre_of(cell));
            if (view.cell_height() >= px(14))
                widgets::draw_centered_text({at.x - px(10), at.y - px(10)}, {at.x + px(10), at.y + px(10)},
                                            symbol_text(variation.symbol), IM_COL32_WHITE);
        });
    }
}

}  // namespace

Color group_color(int index) {
    constexpr std::array<Color, 6> colors{
        {{255, 138, 101}, {77, 208, 225}, {174, 213, 129}, {240, 128, 190}, {255, 224, 102}, {149, 160, 255}}};
    return colors.at(static_cast<std::size_t>(index) % colors.size());
}

void PointOverlay::draw_pieces(const CanvasView& view, const Room& room) {
    const Workspace& workspace = view.editor().workspace();
    if (room.pieces.empty()) return;
    if (const TileKinds kinds = kinds_of(workspace); blueprints_ != workspace.project()->world || kinds_ != kinds) {
        blueprints_ = workspace.project()->world;
        kinds_ = kinds;
        pieces_ = PieceSet(blueprints_.get(), kinds_);
    }
    for (const Piece& piece : room.pieces) {
        if (piece.table.empty()) continue;
        for (const PieceTile& tile : pieces_.possible(piece, 0).tiles)
            outline_cells(view, {tile.cell.x, tile.cell.y, 1, 1}, 0, color(with_alpha(kinds_[tile.kind].color, 90)));
        const Size size = pieces_.size_of(piece.table.front().id).value_or(Size{1, 1});
        const Rect area = spanned(piece.cell, piece_cell(piece, {size.width - 1, size.height - 1}));
        outline_cells(view, area, piece_ink);
        draw_label(view.to_screen(middle_of(area)), {0.5F, 0.5F},
                   fmt::format("{}{} {}", piece.table.front().id, piece.table.size() > 1 ? "…" : "",
                               percent_text(piece.chance)),
                   piece_ink);
    }
}

void PointOverlay::draw(const CanvasView& view, const RoomFile& file) {
    const Workspace& workspace = view.editor().workspace();
    if (needs_upgrade(workspace)) return;
    const Room& room = file.value;
    draw_varying_cells(view, room);
    draw_pieces(view, room);
    draw_doors(view, room, kinds_of(workspace));
    for (const SpawnPoint& point : room.spawns) {
        const auto group = std::ranges::find(room.groups, point.group, &SpawnGroup::name);
        const Color ink = group != room.groups.end() ? group_color(static_cast<int>(group - room.groups.begin()))
                                                     : pixel_color(Tone::accent);
        if (group != room.groups.end() || point.size != Size{1, 1})
            outline_cells(view, area_of(point), color(ink), color(with_alpha(ink, point.size == Size{1, 1} ? 50 : 14)));
    }
    for (int index = 0; index < std::ssize(room.spawns); ++index)
        draw_fields(view, room, index, workspace.catalog().value);
}

void PointOverlay::add_handles(const CanvasView& view, const Room& room, std::vector<CanvasHandle>& all) {
    const Workspace& workspace = view.editor().workspace();
    if (needs_upgrade(workspace) || view.easel().toolbox.tool == Tool::paint) return;
    for (int index = 0; index < std::ssize(room.pieces); ++index) {
        all.push_back({fmt::format("piece {}", index), centre_of(room.pieces[index].cell), icon::move,
                       "Drag to move the piece",
                       [index](const Sketch& sketch) { return moving_piece(sketch, index); }});
    }
    const std::vector<int> selected = selected_points(room, workspace.selection());
    if (selected.size() != 1 || room.spawns[selected.front()].table.empty()) return;
    const int index = selected.front();
    const Rect area = area_of(room.spawns[index]);
    // Clear of the point's own cell, which a press has to reach to move it.
    const double gap = px(9) / view.cell_height();
    all.push_back({"size",
                   {area.right() + gap * 0.5, area.bottom() + gap * 0.5},
                   icon::resize,
                   "Drag to size its area",
                   [index](const Sketch& sketch) { return sizing_point(sketch, index); }});
    Vec2 place{area.x + gap, area.y - gap};
    for (const FieldDeclaration* field : declared_fields(workspace.catalog().value, room.spawns[index])) {
        const bool ties = field->type == FieldType::reference;
        if (!ties && field->type != FieldType::direction && field->type != FieldType::cell) continue;
        all.push_back(
            {"field " + field->name, place,
             ties                             ? icon::link
             : field->type == FieldType::cell ? icon::target
                                              : icon::turn_right,
             fmt::format("Drag {} to set {}", ties ? "onto another point" : "away", field->name),
             [index, declared = *field](const Sketch& sketch) { return aiming_field(sketch, index, declared); }});
        place.x += gap * 2.2;
    }
}

}  // namespace tile2d::editor
