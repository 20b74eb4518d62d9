#include "model/tools/sheet.hpp"

#include <utility>

namespace tile2d::editor {

bool Sheet::refresh() {
    const bool other_document = path_ != current_path();
    const bool changed = other_document || document_revision_ != workspace_.revision(path_);
    if (other_document) {
        path_ = current_path();
        sketch_.reset();
    }
    if (changed) reread();
    if (sketch_ && sketch_->drawing.kind == DrawingKind::room) sketch_->spawn = workspace_.selection().spawn;
    return changed;
}

void Sheet::reread() {
    const Rect area = sketch_ ? sketch_->area : Rect{};
    sketch_.reset();
    if (std::optional<Drawing> drawing = read()) {
        const Rect bounds = drawing->bounds();
        sketch_ = Sketch{std::move(*drawing), intersection(area, bounds)};
    }
    document_revision_ = workspace_.revision(path_);
    unwritten_ = false;
    ++revision_;
}

void Sheet::show(Sketch sketch) {
    if (!sketch_ || sketch.drawing != sketch_->drawing) {
        unwritten_ = true;
        ++revision_;
    }
    if (sketch.drawing.kind == DrawingKind::room) workspace_.selection().spawn = sketch.spawn;
    sketch_ = std::move(sketch);
}

void Sheet::set(Sketch sketch, const Edit& edit) {
    show(std::move(sketch));
    if (std::exchange(unwritten_, false) && !write(sketch_->drawing, edit)) reread();
    document_revision_ = workspace_.revision(path_);
}

void Sheet::revert(Sketch start) {
    workspace_.cancel_gesture();
    show(std::move(start));
    unwritten_ = false;
    document_revision_ = workspace_.revision(path_);
}

}  // namespace tile2d::editor
