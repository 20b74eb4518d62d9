#include "ui/lab/histogram_card.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/lab/figures.hpp"
#include "ui/lab/plot.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

bool pointed_at(const plot::Box& box) { return ImGui::IsItemHovered() && box.contains(ImGui::GetMousePos()); }

/// Returns whether it was clicked.
bool offer_click(const std::string& tip) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    const FontScope font(Font::body);
    widgets::tooltip(tip);
    return ImGui::IsItemClicked();
}

void draw_card_title(const Distribution& metric, const plot::Box& line) {
    {
        const FontScope font(Font::strong);
        plot::label({line.left, line.centre().y}, metric.metric, widgets::item_color(Tone::text));
    }
    const plot::Box mean = plot::label({line.right, line.centre().y}, mean_text(metric.mean),
                                       widgets::item_color(Tone::text), plot::Align::right);
    if (pointed_at(line)) {
        widgets::tooltip(fmt::format("{}\nMedian {}; nine floors in ten have {}", meaning_of(metric.metric),
                                     to_string(percentile(metric, 50)),
                                     range_text(percentile(metric, 5), percentile(metric, 95))));
    }
    const FontScope font(Font::small);
    plot::label({mean.left - px(5), line.centre().y}, "mean", widgets::item_color(Tone::muted), plot::Align::right);
}

void draw_previewed_mark(float x, float baseline) {
    ImGui::GetWindowDrawList()->AddTriangleFilled({x, baseline + px(2)}, {x + px(4), baseline + px(7)},
                                                  {x - px(4), baseline + px(7)}, widgets::item_color(Tone::warning));
}

std::optional<Bar> draw_card_bars(const Distribution& metric, std::optional<Fixed> previewed, const plot::Box& area) {
    const std::vector<Bar> bars = histogram(metric, std::clamp(static_cast<int>(area.width() / px(5)), 2, 64));
    std::uint64_t tallest = 1;
    for (const Bar& bar : bars) tallest = std::max(tallest, bar.floors);
    const float pitch = area.width() / static_cast<float>(bars.size());
    const float gap = std::max(1.0F, std::floor(pitch / 7));

    std::optional<Bar> clicked;
    for (std::size_t index = 0; index < bars.size(); ++index) {
        const Bar& bar = bars[index];
        const auto edge = [&](std::size_t of) { return std::round(area.left + pitch * static_cast<float>(of)); };
        const plot::Box column{edge(index), area.top, edge(index + 1), area.bottom};
        const bool holds_preview = previewed && *previewed >= bar.low && *previewed <= bar.high;
        if (holds_preview) draw_previewed_mark((column.left + column.right - gap) / 2, area.bottom);
        if (bar.floors == 0) continue;

        const bool pointed = pointed_at(column);
        if (pointed)
            plot::fill({column.left, column.top, column.right - gap, column.bottom},
                       widgets::item_color(Tone::text, 0.08F));
        // One floor in 100,000 is the one to look at, so every bar can be seen.
        const float height =
            std::max(px(2), std::round(area.height() * static_cast<float>(share(bar.floors, tallest))));
        ImGui::GetWindowDrawList()->AddRectFilled(
            {column.left, area.bottom - height}, {column.right - gap, area.bottom},
            widgets::item_color(holds_preview ? Tone::warning : Tone::accent, pointed || holds_preview ? 1 : 0.8F),
            pitch > px(8) ? px(2) : 0, ImDrawFlags_RoundCornersTop);
        if (landmarks_wanted()) {
            landmark(fmt::format("bar {} {}", metric.metric, range_text(bar.low, bar.high)), column.min(), column.max(),
                     std::to_string(bar.floors));
        }
        if (pointed &&
            offer_click(fmt::format("{} {}{}\n{} ({})\nClick to see them", metric.metric, range_text(bar.low, bar.high),
                                    holds_preview ? ", like the previewed floor" : "",
                                    counted(bar.floors, "floor", "floors"), share_text(bar.floors, metric.floors)))) {
            clicked = bar;
        }
    }
    plot::fill({area.left, area.bottom, area.right - gap, area.bottom + 1}, widgets::item_color(Tone::muted, 0.4F));
    return clicked;
}

std::optional<Seed> draw_card_axis(const Distribution& metric, std::optional<Fixed> previewed, const plot::Box& line) {
    const FontScope font(Font::small);
    const std::string mine = previewed ? "this " + to_string(*previewed) : "";
    if (widgets::text_width(mine) + 2 * widgets::text_width("least " + to_string(metric.max)) + px(12) < line.width()) {
        plot::label(line.centre(), mine, widgets::item_color(Tone::warning), plot::Align::centre);
    }
    if (previewed) landmark("previewed " + metric.metric, line.min(), line.max(), to_string(*previewed));
    std::optional<Seed> clicked;
    const auto extreme = [&](const char* word, Fixed value, Seed seed, float x, plot::Align align) {
        const std::string text = fmt::format("{} {}", word, to_string(value));
        const plot::Box box = plot::label({x, line.centre().y}, text, widgets::item_color(Tone::muted), align);
        landmark(fmt::format("{} {}", word, metric.metric), box.min(), box.max(), to_string(value));
        if (!pointed_at(box)) return;
        plot::label({x, line.centre().y}, text, widgets::item_color(Tone::accent), align);
        if (offer_click(fmt::format("Click to preview seed {}", seed))) clicked = seed;
    };
    extreme("least", metric.min, metric.min_seed, line.left, plot::Align::left);
    extreme("most", metric.max, metric.max_seed, line.right, plot::Align::right);
    return clicked;
}

}  // namespace

CardClick draw_histogram_card(const Distribution& metric, std::optional<Fixed> previewed, ImVec2 size) {
    const plot::Box card = plot::item(metric.metric.c_str(), size);
    if (!ImGui::IsItemVisible()) return {};
    plot::fill(card, widgets::item_color(Tone::sunken), px(6));
    const plot::Box inner{card.left + px(10), card.top + px(7), card.right - px(10), card.bottom - px(4)};
    const float line = ImGui::GetTextLineHeight();
    draw_card_title(metric, {inner.left, inner.top, inner.right, inner.top + line});
    return {draw_card_bars(metric, previewed,
                           {inner.left, inner.top + line + px(6), inner.right, inner.bottom - line - px(6)}),
            draw_card_axis(metric, previewed, {inner.left, inner.bottom - line, inner.right, inner.bottom})};
}

}  // namespace tile2d::editor
