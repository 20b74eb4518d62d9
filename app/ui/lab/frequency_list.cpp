#include "ui/lab/frequency_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/analysis/metrics.hpp>

#include "model/lab/figures.hpp"
#include "ui/lab/plot.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

/// One of the two is set.
struct FrequencyRow {
    const Distribution* present = nullptr;
    const Absentee* absent = nullptr;
};

std::vector<FrequencyRow> frequency_rows(const Survey& survey, std::span<const std::string_view> prefixes) {
    std::vector<FrequencyRow> rows;
    const auto add_absent = [&](bool intended) {
        for (const Absentee& absent : survey.absent) {
            if (absent.intended == intended && absent.metric.starts_with(prefixes.front()))
                rows.push_back({nullptr, &absent});
        }
    };
    add_absent(false);
    for (const std::string_view prefix : prefixes) {
        for (const Distribution* present : by_frequency(survey.statistics, prefix)) rows.push_back({present});
    }
    add_absent(true);
    return rows;
}

bool draw_present_row(const Distribution& metric) {
    const bool tag = !metric.metric.starts_with(room_metric_prefix) && !metric.metric.starts_with(entity_metric_prefix);
    const std::string figure = share_text(metric.present, metric.floors);
    const bool clicked = plot::rank_row({.name = tag ? std::string_view(metric.metric) : subject_of(metric.metric),
                                         .share = share(metric.present, metric.floors),
                                         .figure = figure,
                                         .detail = mean_text(metric.mean) + " a floor",
                                         .color = widgets::item_color(tag ? Tone::success : Tone::accent, 0.85F)});
    widgets::tooltip(fmt::format("{} is on {} of floors\n{} a floor on average, {} at most\nClick to see some",
                                 subject_of(metric.metric), figure, mean_text(metric.mean), to_string(metric.max)));
    return clicked;
}

}  // namespace

const Distribution* draw_frequency_list(const Survey& survey, std::span<const std::string_view> prefixes) {
    const std::vector<FrequencyRow> rows = frequency_rows(survey, prefixes);
    const Distribution* clicked = nullptr;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, px(1)});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows.size()));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            if (const Absentee* absent = rows[index].absent) {
                plot::remark_row(subject_of(absent->metric), "Never: " + absent->reason,
                                 absent->intended ? Tone::muted : Tone::warning);
            } else if (draw_present_row(*rows[index].present)) {
                clicked = rows[index].present;
            }
        }
    }
    ImGui::PopStyleVar();
    return clicked;
}

}  // namespace tile2d::editor
