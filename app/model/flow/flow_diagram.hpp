#pragma once

#include <optional>
#include <tile2d/content/flow.hpp>
#include <vector>

#include "model/view/pan_zoom.hpp"

namespace tile2d::editor {

/// The line from one card to another. A branch has one for each node that it may leave.
struct Strand {
    /// Indexes into Flow::links and Flow::nodes.
    int link = 0;
    int from = 0;
    int to = 0;
    /// From the edge of one card to the edge of the other; at least two.
    std::vector<Vec2> points;

    /// The place and the direction at `share` of its length.
    Vec2 place_at(double share) const;
    Vec2 heading_at(double share) const;
};

/// What lies under a point of the canvas.
struct FlowHit {
    enum class Part : std::uint8_t { nothing, node, port, link };

    Part part = Part::nothing;
    /// Of the node or the link.
    int index = -1;

    bool on_node() const { return part == Part::node || part == Part::port; }
    friend bool operator==(const FlowHit&, const FlowHit&) = default;
};

/// A flow as shapes on its canvas.
struct FlowDiagram {
    FlowDiagram() = default;
    /// Strands bend round other cards and away from their twins. A link to an unknown node has none.
    FlowDiagram(const Flow& flow, std::vector<Point> node_places);

    Bounds card(int node) const;
    /// The knob on a side of a card, from which a link is pulled.
    Vec2 port(int node, Side side) const;
    Bounds bounds() const;
    /// `reach` is how far off a port or a strand may be missed.
    FlowHit hit(Vec2 place, double reach) const;

    std::vector<Point> places;
    std::vector<Strand> strands;
};

}  // namespace tile2d::editor
