#include "model/tools/drag.hpp"

#include <utility>

namespace tile2d::editor {

Drag::Drag(Sheet& sheet, Motion motion, Point from)
    : sheet_(sheet), start_(*sheet.sketch()), motion_(std::move(motion)), from_(from), to_(from) {
    sheet_.workspace().begin_gesture(motion_.label);
    follow();
}

void Drag::update(Point to) {
    if (std::exchange(to_, to) != to) follow();
}

void Drag::end() {
    if (sheet_.sketch()) sheet_.set(*sheet_.sketch(), motion_.label);
    sheet_.workspace().commit_gesture();
}

void Drag::cancel() { sheet_.revert(std::move(start_)); }

void Drag::follow() {
    if (sheet_.follows_drags()) {
        sheet_.set(motion_.follow(to_), motion_.label);
    } else {
        sheet_.show(motion_.follow(to_));
    }
}

}  // namespace tile2d::editor
