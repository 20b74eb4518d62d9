#pragma once

#include <optional>
#include <vector>

#include "model/dock/dock_layout.hpp"

namespace tile2d::editor {

/// In pixels.
struct DockMetrics {
    /// Between two groups; this is what a splitter is dragged by.
    int gap = 4;
    /// A splitter leaves its neighbours at least this long.
    int least_length = 80;
};

struct PlacedGroup {
    DockNode* group = nullptr;
    Rect area;
};

struct PlacedSplitter {
    DockNode* before = nullptr;
    DockNode* after = nullptr;
    bool column = false;
    Rect area;
    /// Both neighbours and the splitter.
    Rect span;
};

/// The docked part of a layout on the screen. Its pointers hold until a panel is moved.
struct DockArrangement {
    std::vector<PlacedGroup> groups;
    std::vector<PlacedSplitter> splitters;
};

/// The groups in sight and the splitters between them fill `area` exactly.
DockArrangement arrange(DockNode& root, Rect area, DockMetrics metrics);

/// Moves the middle of the splitter as near to `pointer` as its neighbours allow.
void drag_splitter(const PlacedSplitter& splitter, Point pointer, DockMetrics metrics);

/// The side of `area` that `pointer` is nearest to, if it is within `reach` of it or beyond it.
std::optional<Side> side_near(Rect area, Point pointer, Size reach);

/// The part of `area` along one side that is `share` of it.
Rect side_part(Rect area, Side side, float share);

/// `area`, shrunk and moved as little as it takes to lie in `bounds`.
Rect kept_inside(Rect area, Rect bounds);

}  // namespace tile2d::editor
