#include "model/tools/sheet.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace tile2d::editor {

bool Sheet::refresh() {
    const bool other_document = path_ != current_path();
    const bool changed = other_document || document_revision_ != source_revision();
    if (other_document) {
        path_ = current_path();
        sketch_.reset();
    }
    if (changed) reread();
    if (sketch_ && sketch_->drawing.kind == DrawingKind::room) {
        sketch_->spawn = workspace_.selection().spawn;
        sketch_->spawn_rank = workspace_.selection().spawn_rank;
    }
    return changed;
}

void Sheet::reread() {
    const Rect area = sketch_ ? sketch_->area : Rect{};
    sketch_.reset();
    if (std::optional<Drawing> drawing = read()) {
        const Rect bounds = drawing->bounds();
        sketch_ = Sketch{std::move(*drawing), intersection(area, bounds)};
    }
    document_revision_ = source_revision();
    unwritten_ = false;
    ++revision_;
    share_selected_points();
}

void Sheet::show(Sketch sketch) {
    if (!sketch_ || sketch.drawing != sketch_->drawing) {
        unwritten_ = true;
        ++revision_;
    }
    if (sketch.drawing.kind == DrawingKind::room) {
        workspace_.selection().spawn = sketch.spawn;
        workspace_.selection().spawn_rank = sketch.spawn_rank;
    }
    sketch_ = std::move(sketch);
    share_selected_points();
}

void Sheet::share_selected_points() {
    if (!sketch_ || sketch_->drawing.kind != DrawingKind::room) return;
    std::vector<Point>& cells = workspace_.selection().points;
    cells.clear();
    for (const SpawnPoint& point : sketch_->drawing.spawns) {
        if (sketch_->area.contains(point.cell) && std::ranges::count(cells, point.cell) == 0)
            cells.push_back(point.cell);
    }
}

void Sheet::set(Sketch sketch, const Edit& edit) {
    show(std::move(sketch));
    if (std::exchange(unwritten_, false) && !write(sketch_->drawing, edit)) reread();
    document_revision_ = source_revision();
}

void Sheet::revert(Sketch start) {
    workspace_.cancel_gesture();
    show(std::move(start));
    unwritten_ = false;
    document_revision_ = source_revision();
}

}  // namespace tile2d::editor
