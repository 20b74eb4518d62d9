#include "ui/lab/depth_chart.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/lab/figures.hpp"
#include "ui/lab/plot.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

/// One column for each sampled depth, and danger upwards from 0.
struct DepthAxes {
    plot::Box area;
    std::size_t columns = 1;
    Fixed grid_step;
    Fixed top;

    float pitch() const { return area.width() / static_cast<float>(columns); }
    float x(std::size_t column) const { return std::round(area.left + pitch() * (static_cast<float>(column) + 0.5F)); }
    float y(Fixed danger) const {
        return std::round(area.bottom - area.height() * static_cast<float>(danger.to_double() / top.to_double()));
    }
    plot::Box column(std::size_t index) const {
        return {x(index) - pitch() / 2, area.top, x(index) + pitch() / 2, area.bottom};
    }
};

DepthAxes depth_axes(std::span<const DepthSample> samples, const plot::Box& area) {
    Fixed highest = Fixed::whole(1);
    for (const DepthSample& one : samples) highest = std::max({highest, one.danger.max, one.budget.value_or(Fixed{})});
    const auto lines = static_cast<std::int64_t>(std::clamp(area.height() / px(26), 2.0F, 8.0F));
    for (std::int64_t decade = Fixed::scale;; decade *= 10) {
        for (const std::int64_t step : {decade, 2 * decade, 5 * decade}) {
            if (step * lines >= highest.raw)
                return {area, samples.size(), Fixed{step}, Fixed{(highest.raw + step - 1) / step * step}};
        }
    }
}

void draw_depth_grid(std::span<const DepthSample> samples, const DepthAxes& axes, int previewed_depth) {
    for (Fixed danger; danger <= axes.top; danger = danger + axes.grid_step) {
        const float y = axes.y(danger);
        plot::fill({axes.area.left, y, axes.area.right, y + 1},
                   widgets::item_color(Tone::muted, danger.raw == 0 ? 0.4F : 0.14F));
        plot::label({axes.area.left - px(6), y}, to_string(danger), widgets::item_color(Tone::muted),
                    plot::Align::right);
    }
    const float label_width = widgets::text_width(std::to_string(samples.back().depth)) + px(8);
    const auto every = static_cast<std::size_t>(std::ceil(label_width / axes.pitch()));
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const bool previewed = samples[index].depth == previewed_depth;
        if (previewed) plot::fill(axes.column(index), widgets::item_color(Tone::text, 0.06F), px(3));
        if (index % every != 0) continue;
        plot::label({axes.x(index), axes.area.bottom + px(11)}, std::to_string(samples[index].depth),
                    widgets::item_color(previewed ? Tone::text : Tone::muted), plot::Align::centre);
    }
}

void draw_danger_spread(const Distribution& danger, float x, const DepthAxes& axes) {
    const float half = std::clamp(std::round(axes.pitch() * 0.22F), 1.0F, px(12));
    plot::fill({x - px(1), axes.y(danger.max), x + px(1), axes.y(danger.min) + 1},
               widgets::item_color(Tone::accent, 0.45F));
    plot::fill({x - half, axes.y(percentile(danger, 95)) - 1, x + half, axes.y(percentile(danger, 5)) + 2},
               widgets::item_color(Tone::accent, 0.85F), px(2));
    const float median = axes.y(percentile(danger, 50));
    plot::fill({x - half, median - px(1), x + half, median + px(1)}, widgets::item_color(Tone::text));
}

void draw_depth_series(std::span<const DepthSample> samples, const DepthAxes& axes) {
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const DepthSample& one = samples[index];
        if (one.danger.floors > 0) {
            draw_danger_spread(one.danger, axes.x(index), axes);
        } else {
            plot::label({axes.x(index), axes.area.bottom - px(12)}, icon::warning, widgets::item_color(Tone::error),
                        plot::Align::centre);
        }
    }
    std::vector<ImVec2> budget;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        if (samples[index].budget) budget.emplace_back(axes.x(index), axes.y(*samples[index].budget));
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddPolyline(budget.data(), static_cast<int>(budget.size()), widgets::item_color(Tone::warning), 0, px(2));
    for (const ImVec2 point : budget) list.AddCircleFilled(point, px(3), widgets::item_color(Tone::warning));
}

void draw_depth_legend(ImVec2 at, bool has_budget) {
    const auto entry = [&](const char* text, float half_height, ImU32 color) {
        plot::fill({at.x, at.y - half_height, at.x + px(12), at.y + half_height}, color, px(1));
        at.x = plot::label({at.x + px(17), at.y}, text, widgets::item_color(Tone::muted)).right + px(12);
    };
    entry("danger of 9 floors in 10", px(4), widgets::item_color(Tone::accent, 0.85F));
    if (has_budget) entry("budget", px(1), widgets::item_color(Tone::warning));
    entry("median", px(1), widgets::item_color(Tone::text));
}

std::string depth_tip(const DepthSample& one) {
    const Distribution& danger = one.danger;
    if (danger.floors == 0) return fmt::format("Depth {}\nNo floor can be built", one.depth);
    std::string tip = fmt::format("Depth {}\nDanger {}, median {}", one.depth, range_text(danger.min, danger.max),
                                  to_string(percentile(danger, 50)));
    if (one.budget) {
        tip += fmt::format("\nThe budget of {} drops monsters on {} of floors", to_string(*one.budget),
                           share_text(one.capped.present, one.capped.floors));
    }
    return tip;
}

}  // namespace

std::optional<int> draw_depth_chart(std::span<const DepthSample> samples, int previewed_depth, ImVec2 size) {
    const plot::Box card = plot::item("depths", {std::max(size.x, px(120)), std::max(size.y, px(120))});
    const DepthAxes axes =
        depth_axes(samples, {card.left + px(44), card.top + px(34), card.right - px(12), card.bottom - px(24)});
    plot::fill(card, widgets::item_color(Tone::sunken), px(6));
    {
        const FontScope font(Font::small);
        draw_depth_legend({card.left + px(12), card.top + px(14)}, samples.front().budget.has_value());
        plot::label({card.left + px(8), axes.area.bottom + px(12)}, "depth", widgets::item_color(Tone::muted));
        draw_depth_grid(samples, axes, previewed_depth);
        draw_depth_series(samples, axes);
    }
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const plot::Box column = axes.column(index);
        landmark(fmt::format("depth {}", samples[index].depth), column.min(), column.max());
        if (!ImGui::IsItemHovered() || !column.contains(ImGui::GetMousePos())) continue;
        plot::fill(column, widgets::item_color(Tone::text, 0.06F), px(3));
        widgets::tooltip(depth_tip(samples[index]));
        if (ImGui::IsItemClicked()) return samples[index].depth;
    }
    return std::nullopt;
}

}  // namespace tile2d::editor
