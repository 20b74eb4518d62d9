#pragma once

#include "model/tools/sheet.hpp"

namespace tile2d::editor {

/// One press of a button until it is let go: one undo step, or none.
class Drag {
public:
    /// `sheet` has a sketch, and outlives the drag.
    Drag(Sheet& sheet, Motion motion, Point from);

    void update(Point to);
    void end();
    /// Leaves the document and the selection as they were before the press.
    void cancel();

    Point from() const { return from_; }
    Point to() const { return to_; }

private:
    void follow();

    Sheet& sheet_;
    Sketch start_;
    Motion motion_;
    Point from_;
    Point to_;
};

}  // namespace tile2d::editor
