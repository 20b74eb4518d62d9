#pragma once

#include <span>
#include <string>
#include <tile2d/core/diagnostic.hpp>

#include "model/flow/flow_board.hpp"
#include "ui/view/pan_zoom_view.hpp"

namespace tile2d::editor {

/// Draws a flow's cards and links into the current window.
class FlowPainter {
public:
    /// `lit` is the name of a node that is pointed at elsewhere.
    FlowPainter(const FlowBoard& board, const PanZoomView& view, FlowHit hovered, std::string lit,
                std::span<const Diagnostic> problems);

    void draw() const;
    /// What the hovered node or link asks for, and its problems.
    std::string tip() const;

private:
    void draw_grid() const;
    void draw_strand(const Strand& strand) const;
    void draw_card(int index) const;
    /// A label covers no card, arrowhead or other label: it steps aside, shrinks to its icons, or is left out.
    void draw_labels() const;
    void draw_gesture() const;
    /// Centred, in the current font scaled with the view, and cut short to `width` units.
    void put(Vec2 middle, const std::string& text, ImU32 ink, float width) const;

    const FlowBoard& board_;
    const PanZoomView& view_;
    FlowHit hovered_;
    std::string lit_;
    float zoom_;
    std::multimap<int, const Diagnostic*> node_problems_;
    std::multimap<int, const Diagnostic*> link_problems_;
};

}  // namespace tile2d::editor
