#pragma once

#include <imgui.h>

#include <cstddef>
#include <optional>
#include <tile2d/content/depth_curve.hpp>

#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

enum class CurveSeries : int { danger_budget, loot_tier, loot_count };

/// One series of the depth curve. Points are dragged, added by a double click and removed by a right click.
class CurvePlot {
public:
    explicit CurvePlot(Workspace& workspace) : workspace_(workspace) {}

    /// The curve must have a point. `previewed_depth` gets a line.
    void draw(CurveSeries series, ImVec2 size, int previewed_depth);

private:
    ImVec2 to_screen(double depth, double value) const;
    int depth_at(float x) const;
    double value_at(float y) const;

    void fit_axes(const DepthCurve& curve, int previewed_depth);
    void draw_axes() const;
    void draw_curve(const DepthCurve& curve, std::optional<std::size_t> lit) const;
    std::optional<std::size_t> point_under_mouse(const DepthCurve& curve) const;
    void take_input(const DepthCurve& curve, std::optional<std::size_t> hovered);
    void drag(const DepthCurve& curve);
    void put(DepthCurve curve, const char* label);

    Workspace& workspace_;
    CurveSeries series_ = CurveSeries::danger_budget;
    ImVec2 min_;
    ImVec2 max_;
    /// The ends of the axes, which stand still during a drag.
    int last_depth_ = 10;
    double top_value_ = 1;
    std::optional<std::size_t> dragged_;
};

}  // namespace tile2d::editor
