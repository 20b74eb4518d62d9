#include "model/dock/dock_geometry.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tile2d::editor {
namespace {

/// The part of `area` from `start` to `end` along the axis of a split.
Rect slice_of(Rect area, bool column, int start, int end) {
    return column ? Rect{area.x, area.y + start, area.width, end - start}
                  : Rect{area.x + start, area.y, end - start, area.height};
}

void arrange_node(DockNode& node, Rect area, int wanted_gap, DockArrangement& placed) {
    if (node.is_group()) return placed.groups.push_back({&node, area});

    std::vector<DockNode*> shown;
    float total = 0;
    for (DockNode& child : node.children) {
        if (!child.in_sight()) continue;
        shown.push_back(&child);
        total += child.share;
    }
    const int count = static_cast<int>(shown.size());
    const int length = node.column ? area.height : area.width;
    const int gap = std::min(wanted_gap, length / count);
    const auto room = static_cast<float>(length - gap * (count - 1));

    float passed = 0;
    int previous_start = 0;
    int start = 0;
    for (int i = 0; i < count; ++i) {
        passed += shown[i]->share;
        const int end = static_cast<int>(std::lround(room * passed / total)) + gap * i;
        if (i > 0) {
            placed.splitters.push_back({shown[i - 1], shown[i], node.column,
                                        slice_of(area, node.column, start - gap, start),
                                        slice_of(area, node.column, previous_start, end)});
        }
        arrange_node(*shown[i], slice_of(area, node.column, start, end), wanted_gap, placed);
        previous_start = start;
        start = end + gap;
    }
}

}  // namespace

DockArrangement arrange(DockNode& root, Rect area, DockMetrics metrics) {
    DockArrangement placed;
    if (root.in_sight() && !area.empty()) arrange_node(root, area, metrics.gap, placed);
    return placed;
}

void drag_splitter(const PlacedSplitter& splitter, Point pointer, DockMetrics metrics) {
    const int room = (splitter.column ? splitter.span.height : splitter.span.width) - metrics.gap;
    if (room < 2) return;
    const int wanted = (splitter.column ? pointer.y - splitter.span.y : pointer.x - splitter.span.x) - metrics.gap / 2;
    const int least = std::clamp(metrics.least_length, 1, room / 2);
    const float both = splitter.before->share + splitter.after->share;
    splitter.before->share =
        both * static_cast<float>(std::clamp(wanted, least, room - least)) / static_cast<float>(room);
    splitter.after->share = both - splitter.before->share;
}

std::optional<Side> side_near(Rect area, Point pointer, Size reach) {
    const auto part = [](int distance, int limit) {
        return static_cast<float>(distance) / static_cast<float>(std::max(limit, 1));
    };
    // In the order of Side.
    const std::array<float, 4> distances{
        part(pointer.y - area.y, reach.height), part(area.right() - 1 - pointer.x, reach.width),
        part(area.bottom() - 1 - pointer.y, reach.height), part(pointer.x - area.x, reach.width)};
    const auto nearest = std::min_element(distances.begin(), distances.end());
    if (*nearest >= 1) return std::nullopt;
    return all_sides[nearest - distances.begin()];
}

Rect side_part(Rect area, Side side, float share) {
    const bool column = side == Side::north || side == Side::south;
    const int length = column ? area.height : area.width;
    const int part = static_cast<int>(static_cast<float>(length) * share);
    const bool first = side == Side::north || side == Side::west;
    return slice_of(area, column, first ? 0 : length - part, first ? part : length);
}

Rect kept_inside(Rect area, Rect bounds) {
    area.width = std::min(area.width, bounds.width);
    area.height = std::min(area.height, bounds.height);
    area.x = std::clamp(area.x, bounds.x, bounds.right() - area.width);
    area.y = std::clamp(area.y, bounds.y, bounds.bottom() - area.height);
    return area;
}

}  // namespace tile2d::editor
