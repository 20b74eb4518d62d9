#include "model/tools/easel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/content/standing.hpp>
#include <vector>

#include "model/tools/spawn_table.hpp"
#include "model/workspace/kind_edits.hpp"

namespace tile2d::editor {

void Easel::refresh() {
    if (sheet_.refresh() || !sheet_.workspace().in_gesture()) release();
    if (const Sketch* sketch = sheet_.sketch()) {
        toolbox.layer = std::min(toolbox.layer, static_cast<int>(sketch->drawing.layers.size()) - 1);
    }
}

void Easel::press(const Click& click) {
    if (!can_edit()) return;
    if (!click.erase && (click.pick || toolbox.tool == Tool::pick)) return pick(click.cell);
    if (std::optional<Motion> motion = motion_for(click)) drag_.emplace(sheet_, std::move(*motion), click.cell);
}

std::optional<Motion> Easel::motion_for(const Click& click) {
    const Sketch& sketch = *sheet_.sketch();
    const bool on_spawn = spawn_at(sketch.drawing.spawns, click.cell) != nullptr;
    if (toolbox.tool == Tool::paint && toolbox.art) {
        if (!sketch.drawing.locked.contains(toolbox.art->layer))
            return painting(sketch, toolbox, click.cell, click.erase);
        remark_ = fmt::format("The layer {} is locked.", toolbox.art->layer);
        return std::nullopt;
    }
    if (click.erase && on_spawn) return removing_spawn(sketch, click.cell, toolbox.mirror);
    if (toolbox.tool == Tool::paint) return painting(sketch, toolbox, click.cell, click.erase);
    if (click.erase) return std::nullopt;
    if (toolbox.tool == Tool::select && sketch.area.contains(click.cell)) {
        return moving_selection(sketch, click.cell, click.duplicate);
    }
    if (on_spawn) return moving_spawn(sketch, click.cell);
    if (toolbox.tool == Tool::select) return selecting(sketch, click.cell);
    return new_spawn(click.cell, sheet_.workspace().selection().entity);
}

std::optional<Motion> Easel::new_spawn(Point cell, const std::string& id) {
    if (!is_free_floor(sheet_.sketch()->drawing, cell)) {
        remark_ = "A spawn point needs a floor tile.";
        return std::nullopt;
    }
    std::vector<SpawnEntry> table;
    const Workspace& workspace = sheet_.workspace();
    if (const Entity* entity = workspace.catalog().value.find(id)) {
        const RoomFile* room = workspace.room(sheet_.path());
        if (room && !may_stand(*entity, room->value, cell, kinds_of(workspace))) {
            remark_ = fmt::format("{} needs {}.", entity->name, footing_text(*entity));
            return std::nullopt;
        }
        table.push_back({id});
    }
    return placing_spawn(*sheet_.sketch(), cell, table, toolbox.mirror);
}

void Easel::pick(Point cell) {
    const Drawing& drawing = sheet_.sketch()->drawing;
    const auto layer = std::ranges::find(drawing.art, toolbox.art ? toolbox.art->layer : "", &PaintedLayer::name);
    if (layer != drawing.art.end() && layer->cells.value_or(cell, {}).tile >= 0) {
        const PaintedTile tile = layer->cells[cell];
        toolbox.art = {layer->name, layer->tilesets.at(tile.tileset), Grid<RuleTile>({1, 1}, {tile.tile, tile.flips})};
        toolbox.tool = Tool::paint;
    } else if (const SpawnPoint* point = spawn_at(drawing.spawns, cell)) {
        if (const SpawnEntry* entry = heaviest_entry(*point)) sheet_.workspace().selection().entity = entry->id;
        toolbox.tool = Tool::spawn;
    } else if (drawing.bounds().contains(cell)) {
        toolbox.symbol = drawing.layers[toolbox.layer].cells[cell];
        toolbox.art.reset();
        toolbox.tool = Tool::paint;
    }
}

void Easel::grab(Motion motion, Point cell) {
    if (can_edit()) drag_.emplace(sheet_, std::move(motion), cell);
}

void Easel::grab_edge(Side side) {
    if (can_edit()) drag_.emplace(sheet_, resizing(*sheet_.sketch(), side, sheet_.side_limits()), Point{});
}

void Easel::move_to(Point cell) {
    if (drag_ && sheet_.sketch()) drag_->update(cell);
}

void Easel::release() {
    if (drag_) drag_->end();
    drag_.reset();
}

void Easel::escape() {
    if (drag_) {
        drag_->cancel();
        drag_.reset();
    } else if (sheet_.sketch()) {
        sheet_.show({sheet_.sketch()->drawing});
    }
}

void Easel::select_all() {
    if (!can_edit()) return;
    toolbox.tool = Tool::select;
    sheet_.show({sheet_.sketch()->drawing, sheet_.sketch()->drawing.bounds()});
}

void Easel::nudge_selection(Point offset) {
    if (!has_selection()) return;
    const Sketch& sketch = *sheet_.sketch();
    if (sketch.area.empty()) {
        const Motion motion = moving_spawn(sketch, *sketch.spawn);
        sheet_.set(motion.follow(*sketch.spawn + offset), motion.label);
    } else {
        sheet_.set(with_selection_moved(sketch, offset, false), "Move selection");
    }
}

void Easel::delete_selection() {
    if (has_selection()) sheet_.set(with_selection_deleted(*sheet_.sketch()), "Delete selection");
}

std::string Easel::copy() const {
    if (!has_selection()) return {};
    const Sketch& sketch = *sheet_.sketch();
    const Drawing piece = sketch.lifted ? sketch.lifted->piece : cropped(sketch.drawing, selected_area(sketch));
    // A point that was left outside the room has no tile of its own, and goes with a piece of floor.
    if (piece.bounds().empty()) {
        SpawnPoint point = *spawn_at(sketch.drawing.spawns, *sketch.spawn);
        point.cell = {};
        const Symbol blank = piece.layers.front().blank;
        return sheet_.to_text({piece.kind, {{Grid<Symbol>({1, 1}, blank), blank}}, {point}});
    }
    return sheet_.to_text(piece);
}

std::string Easel::cut() {
    std::string text = copy();
    if (!text.empty()) sheet_.set(with_selection_deleted(*sheet_.sketch()), "Cut");
    return text;
}

void Easel::paste(std::string_view text, std::optional<Point> cell) {
    if (!can_edit()) return;
    const Point origin = cell.value_or(selected_area(*sheet_.sketch()).origin());
    sheet_.workspace().begin_gesture("Paste");
    if (std::optional<Drawing> piece = sheet_.take_text(text)) {
        sheet_.refresh();
        const Size space = sheet_.sketch()->drawing.size();
        if (const Size size = piece->size(); size.width > space.width || size.height > space.height) {
            remark_ =
                fmt::format("The pasted piece is {} x {} and does not fit. Drag it to choose the part that stays.",
                            size.width, size.height);
        }
        sheet_.set(with_piece(sheet_.sketch()->drawing, std::move(*piece), origin), "Paste");
        toolbox.tool = Tool::select;
    } else {
        remark_ = fmt::format("The clipboard holds no part of a {0}. Select some cells of a {0} and copy them first.",
                              sheet_.sketch()->drawing.kind == DrawingKind::room ? "room" : "blueprint");
    }
    sheet_.workspace().commit_gesture();
}

void Easel::pose(Pose pose) {
    if (can_edit()) sheet_.set(posed(*sheet_.sketch(), pose), pose.mirrored ? "Flip" : "Turn");
}

void Easel::drop_entity(Point cell, const std::string& id) {
    if (!can_edit()) return;
    Sketch sketch{sheet_.sketch()->drawing, {}, {}, cell};
    const Entity* entity = sheet_.workspace().catalog().value.find(id);
    if (entity && entity->entity_class == EntityClass::marker && spawn_at(sketch.drawing.spawns, cell)) {
        sketch.spawn_rank = static_cast<int>(std::ranges::count(sketch.drawing.spawns, cell, &SpawnPoint::cell));
        sketch.drawing.spawns.push_back({.cell = cell, .table = {{id}}});
        sheet_.set(std::move(sketch), "Add marker");
    } else if (SpawnPoint* point = spawn_at(sketch.drawing.spawns, cell)) {
        add_entry(*point, id);
        sheet_.set(std::move(sketch), "Add to spawn table");
    } else if (const std::optional<Motion> motion = new_spawn(cell, id)) {
        sheet_.set(motion->follow(cell), motion->label);
    }
}

}  // namespace tile2d::editor
