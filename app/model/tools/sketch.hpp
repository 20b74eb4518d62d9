#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "model/tools/drawing.hpp"

namespace tile2d::editor {

/// A piece that was pasted or moved, and what it hides. Moving it on brings back what was under it.
struct Lifted {
    Drawing piece;
    Drawing under;
};

/// A drawing and what is selected in it.
struct Sketch {
    Drawing drawing;
    /// Empty when no cells are selected. A lifted piece larger than the drawing reaches past its edge.
    Rect area;
    /// Null until the cells of `area` have been moved.
    std::shared_ptr<const Lifted> lifted;
    /// The cell of the selected spawn point.
    std::optional<Point> spawn;
    /// Which of the points on that cell it is.
    int spawn_rank = 0;
};

/// The selected cells, else the cell of the selected spawn point; empty when nothing is selected.
Rect selected_area(const Sketch& sketch);

/// The spawn points among the selected cells, else the selected one, as indexes into the drawing's.
std::vector<int> selected_spawns(const Sketch& sketch);

/// With `piece` laid down and selected, as near to `origin` as it fits.
Sketch with_piece(Drawing under, Drawing piece, Point origin);

/// With the selected cells moved as far as the edges allow. With `keep_original`, a copy moves.
Sketch with_selection_moved(const Sketch& sketch, Point offset, bool keep_original);

/// Without the selected cells, else without the selected spawn point.
Sketch with_selection_deleted(Sketch sketch);

/// Turns or flips the selected cells, or with none the whole drawing.
Sketch posed(const Sketch& sketch, Pose pose);

}  // namespace tile2d::editor
