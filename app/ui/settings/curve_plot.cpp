#include "ui/settings/curve_plot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <tile2d/core/limits.hpp>
#include <utility>
#include <vector>

#include "model/workspace/curve_edits.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

double value_of(const DepthPoint& point, CurveSeries series) {
    if (series == CurveSeries::danger_budget) return point.danger_budget.to_double();
    return series == CurveSeries::loot_tier ? point.loot_tier : point.loot_count;
}

/// The least of 1, 2, 5, 10, 20 ... that keeps ticks `gap` pixels apart.
int tick_step(double range, float pixels, float gap) {
    const double least = range * gap / std::max(pixels, 1.0F);
    for (int power = 1;; power *= 10) {
        for (const int factor : {1, 2, 5}) {
            if (power * factor >= least) return power * factor;
        }
    }
}

}  // namespace

ImVec2 CurvePlot::to_screen(double depth, double value) const {
    return {static_cast<float>(min_.x + (depth - 1) / (last_depth_ - 1) * (max_.x - min_.x)),
            static_cast<float>(max_.y - value / top_value_ * (max_.y - min_.y))};
}

int CurvePlot::depth_at(float x) const {
    const double depth = 1 + (x - min_.x) / (max_.x - min_.x) * (last_depth_ - 1);
    return static_cast<int>(std::lround(std::clamp<double>(depth, 1, limits::depth)));
}

double CurvePlot::value_at(float y) const { return (max_.y - y) / (max_.y - min_.y) * top_value_; }

void CurvePlot::draw(CurveSeries series, ImVec2 size, int previewed_depth) {
    const DepthCurve& curve = workspace_.manifest().value.depth_curve;
    series_ = series;
    ImGui::InvisibleButton("plot", {std::max(size.x, px(120)), std::max(size.y, px(80))});
    const ImVec2 outer_min = ImGui::GetItemRectMin();
    const ImVec2 outer_max = ImGui::GetItemRectMax();
    min_ = {outer_min.x + px(38), outer_min.y + px(14)};
    max_ = {outer_max.x - px(14), outer_max.y - px(24)};
    if (!dragged_) fit_axes(curve, previewed_depth);
    const std::optional<std::size_t> hovered = ImGui::IsItemHovered() ? point_under_mouse(curve) : std::nullopt;

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(outer_min, outer_max, color(Tone::sunken), px(5));
    list.PushClipRect(outer_min, outer_max, true);
    draw_axes();
    list.AddLine(to_screen(previewed_depth, 0), to_screen(previewed_depth, top_value_), color(Tone::warning, 0.7F),
                 px(1));
    draw_curve(curve, dragged_ ? dragged_ : hovered);
    list.PopClipRect();
    take_input(curve, hovered);
}

void CurvePlot::fit_axes(const DepthCurve& curve, int previewed_depth) {
    const int deepest = std::max(curve.back().depth, previewed_depth);
    last_depth_ = std::max(10, deepest + std::max(2, deepest / 5));
    double highest = 3;
    for (const DepthPoint& point : curve) highest = std::max(highest, value_of(point, series_));
    top_value_ = std::ceil(highest * 1.2);
}

void CurvePlot::draw_axes() const {
    const FontScope font(Font::small);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const int value_step = tick_step(top_value_, max_.y - min_.y, px(28));
    for (int value = 0; value <= top_value_; value += value_step) {
        const ImVec2 at = to_screen(1, value);
        const std::string label = std::to_string(value);
        list.AddLine(at, {max_.x, at.y}, color(Tone::line));
        list.AddText({at.x - widgets::text_width(label) - px(9), at.y - ImGui::GetTextLineHeight() / 2},
                     color(Tone::muted), label.c_str());
    }
    const int depth_step =
        tick_step(last_depth_, max_.x - min_.x, widgets::text_width(std::to_string(last_depth_)) + px(10));
    for (int depth = depth_step; depth <= last_depth_; depth += depth_step) {
        const ImVec2 at = to_screen(depth, 0);
        const std::string label = std::to_string(depth);
        list.AddLine(at, {at.x, min_.y}, color(Tone::line, 0.45F));
        list.AddText({at.x - widgets::text_width(label) / 2, at.y + px(6)}, color(Tone::muted), label.c_str());
    }
}

// The line joins what floors really get, so the rounding down of tier and count shows.
void CurvePlot::draw_curve(const DepthCurve& curve, std::optional<std::size_t> lit) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    std::vector<ImVec2> line;
    const int stride = std::max(1, last_depth_ / 400);
    for (int depth = 1; depth <= last_depth_; depth += stride) {
        line.push_back(to_screen(depth, value_of(*sample(curve, depth), series_)));
    }
    list.AddPolyline(line.data(), static_cast<int>(line.size()), color(Tone::accent), 0, px(2));
    for (std::size_t index = 0; index < curve.size(); ++index) {
        const ImVec2 at = to_screen(curve[index].depth, value_of(curve[index], series_));
        const float radius = px(index == lit ? 7 : 5);
        list.AddCircleFilled(at, radius, color(Tone::accent));
        list.AddCircleFilled(at, radius - px(2), color(index == lit ? Tone::text : Tone::sunken));
        landmark(fmt::format("curve point {}", index), {at.x - radius, at.y - radius}, {at.x + radius, at.y + radius});
    }
}

std::optional<std::size_t> CurvePlot::point_under_mouse(const DepthCurve& curve) const {
    std::optional<std::size_t> nearest;
    float distance = px(11);
    for (std::size_t index = 0; index < curve.size(); ++index) {
        const ImVec2 at = to_screen(curve[index].depth, value_of(curve[index], series_));
        const float away = std::hypot(at.x - ImGui::GetMousePos().x, at.y - ImGui::GetMousePos().y);
        if (away >= distance) continue;
        distance = away;
        nearest = index;
    }
    return nearest;
}

void CurvePlot::take_input(const DepthCurve& curve, std::optional<std::size_t> hovered) {
    if (ImGui::IsItemActivated()) dragged_ = hovered;
    if (!ImGui::IsItemActive() || dragged_ >= curve.size()) dragged_.reset();
    if (dragged_) drag(curve);
    if (!dragged_ && !ImGui::IsItemHovered()) return;

    const std::optional<std::size_t> lit = dragged_ ? dragged_ : hovered;
    const int depth = lit ? curve[*lit].depth : depth_at(ImGui::GetMousePos().x);
    const DepthPoint here = *sample(curve, depth);
    ImGui::BeginTooltip();
    widgets::text(fmt::format("Depth {}: danger {}, {} loot up to tier {}", depth, to_string(here.danger_budget),
                              here.loot_count, here.loot_tier));
    widgets::text(lit ? "Drag to move, right-click to remove" : "Double-click to add a point", Tone::muted);
    ImGui::EndTooltip();

    if (dragged_) return;
    if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        DepthCurve fewer = curve;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(*hovered));
        put(std::move(fewer), "Remove curve point");
    } else if (!hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        put(with_point_at(curve, depth), "Add curve point");
    }
}

void CurvePlot::drag(const DepthCurve& curve) {
    if (!ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(2)) || !ImGui::IsMousePosValid()) return;
    DepthPoint point = curve[*dragged_];
    point.depth = depth_at(ImGui::GetMousePos().x);
    const auto up_to = [this](int most) {
        return static_cast<int>(std::lround(std::clamp<double>(value_at(ImGui::GetMousePos().y), 0, most)));
    };
    if (series_ == CurveSeries::danger_budget) point.danger_budget = Fixed::whole(up_to(limits::danger_budget));
    if (series_ == CurveSeries::loot_tier) point.loot_tier = up_to(limits::tier);
    if (series_ == CurveSeries::loot_count) point.loot_count = up_to(limits::loot_count);
    put(with_point(curve, *dragged_, point), "Move curve point");
}

void CurvePlot::put(DepthCurve curve, const char* label) {
    Manifest manifest = workspace_.manifest().value;
    manifest.depth_curve = std::move(curve);
    workspace_.set_manifest(manifest, field_edit(label));
}

}  // namespace tile2d::editor
