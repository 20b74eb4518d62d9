#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "model/tools/drag.hpp"

namespace tile2d::editor {

struct Click {
    Point cell;
    /// The right button.
    bool erase = false;
    /// Picks up the symbol or entity under the pointer, whatever the tool.
    bool pick = false;
    /// Drags a copy of the selection.
    bool duplicate = false;
};

/// A sheet, the tools in hand and the drag under way: all that a canvas does, less its window.
/// Without a sketch, and during a drag, the edits do nothing.
class Easel {
public:
    explicit Easel(Sheet& sheet) : sheet_(sheet) {}

    Toolbox toolbox;

    Sheet& sheet() const { return sheet_; }
    /// Call before each use. A change from elsewhere, such as an undo, ends the drag.
    void refresh();

    void press(const Click& click);
    void grab(Motion motion, Point cell);
    /// Begins a drag that move_to() then tells how far the pointer has come.
    void grab_edge(Side side);
    void move_to(Point cell);
    void release();
    /// Cancels the drag, or without one drops the selection.
    void escape();
    /// Null when there is none.
    const Drag* drag() const { return drag_ ? &*drag_ : nullptr; }

    bool can_edit() const { return sheet_.sketch() && !drag_; }
    bool has_selection() const { return can_edit() && !selected_area(*sheet_.sketch()).empty(); }
    void select_all();
    void nudge_selection(Point offset);
    void delete_selection();
    /// Text for the system clipboard; empty when nothing is selected.
    std::string copy() const;
    std::string cut();
    /// With its top left on `cell`, else where the selection is.
    void paste(std::string_view text, std::optional<Point> cell);
    /// The selected cells, or with none the whole drawing.
    void pose(Pose pose);
    /// Adds the entity to the table of the spawn point on `cell`, making the point if there is none.
    void drop_entity(Point cell, const std::string& id);

    /// Why the last thing asked for was not done, or not in full; once.
    std::string take_remark() { return std::exchange(remark_, {}); }

private:
    std::optional<Motion> motion_for(const Click& click);
    std::optional<Motion> new_spawn(Point cell, const std::string& id);
    void pick(Point cell);

    Sheet& sheet_;
    std::optional<Drag> drag_;
    std::string remark_;
};

}  // namespace tile2d::editor
