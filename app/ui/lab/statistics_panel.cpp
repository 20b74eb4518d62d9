#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "model/lab/figures.hpp"
#include "model/lab/portrait.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/lab/depth_chart.hpp"
#include "ui/lab/frequency_list.hpp"
#include "ui/lab/heat_view.hpp"
#include "ui/lab/histogram_card.hpp"
#include "ui/lab/pacing_chart.hpp"
#include "ui/lab/seed_grid.hpp"
#include "ui/lab/study_widgets.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

/// The floors that have any of a room or an entity, as one bar.
Bar bar_of_present(const Distribution& metric) {
    Bar all{Fixed::whole(1), metric.max, metric.present};
    for (const Bar& bar : metric.bars) {
        if (bar.low > Fixed{}) all.seeds.insert(all.seeds.end(), bar.seeds.begin(), bar.seeds.end());
    }
    std::sort(all.seeds.begin(), all.seeds.end());
    all.seeds.resize(std::min(all.seeds.size(), seeds_per_bar));
    return all;
}

void call_out_absentees(const Survey& survey) {
    constexpr std::size_t most_named = 4;
    std::vector<std::string_view> names;
    for (const Absentee& absent : survey.absent) {
        if (!absent.intended) names.push_back(subject_of(absent.metric));
    }
    if (names.empty()) return;
    const std::string more = names.size() > most_named ? fmt::format(" and {} more", names.size() - most_named) : "";
    names.resize(std::min(names.size(), most_named));
    widgets::banner(Tone::warning, fmt::format("On none of these floors: {}{}. The Rooms and Entities pages say why.",
                                               fmt::join(names, ", "), more));
}

class StatisticsPanel final : public Panel {
public:
    explicit StatisticsPanel(Lab& lab)
        : Panel({.id = "statistics", .title = "Statistics", .icon = icon::chart}),
          lab_(lab),
          survey_(lab.editor.jobs()),
          depths_(lab.editor.jobs()),
          measures_(lab.editor.jobs()),
          grid_(lab),
          heat_(lab.editor),
          pacing_(lab.editor.jobs()) {
        lab.watch(pacing_);
        lab.watch(survey_);
        lab.watch(depths_);
        lab.watch(measures_);
    }

    void draw() override {
        widgets::segmented("page", page_, {"Metrics", "Rooms", "Entities", "Depths", "Heat", "Pacing"});
        widgets::same_line_or_wrap();
        draw_options();
        if (page_ == depths_page) return draw_depths();
        if (!show_if_no_floor(lab_)) page_ == pacing_page ? draw_pacing() : draw_survey();
    }

private:
    enum Page : int { metrics_page, rooms_page, entities_page, depths_page, heat_page, pacing_page };

    struct Sample {
        std::string metric;
        Bar bar;
        std::uint64_t of_floors = 0;
    };

    void draw_options() {
        if (widgets::icon_button(icon::sliders, "Statistics Options")) ImGui::OpenPopup("options");
        if (!ImGui::BeginPopup("options")) return;
        for (const Seed count : {1'000, 10'000, 100'000, 1'000'000}) {
            if (widgets::menu_item("", counted(count, "floor", "floors"), {}, count == count_)) count_ = count;
        }
        ImGui::Separator();
        const bool complete = page_ != depths_page && page_ != pacing_page && lab_.preview.floor() &&
                              survey_.state().current && !survey_.state().running;
        if (widgets::menu_item(icon::copy, "Copy as CSV", {}, false, complete)) {
            lab_.editor.set_clipboard(statistics_csv(survey_.answer()->statistics));
        }
        ImGui::EndPopup();
    }

    void draw_depths() {
        FloorRange range = lab_.range(count_ / 10);
        // Stepping through the first depths then leaves the chart as it is.
        range.depth = std::max(range.depth, 10);
        depths_.ask(range);
        widgets::same_line_or_wrap(px(180));
        study_status("statistics status", depths_.state(), counted(count_ / 10, "floor", "floors") + " at each depth");
        if (!depths_.answer()) return;
        const StaleFade fade(lab_.editor, depths_.state().current, stale_since_);
        const std::optional<int> clicked =
            draw_depth_chart(*depths_.answer(), lab_.preview.depth(), ImGui::GetContentRegionAvail());
        if (clicked) lab_.preview.set_depth(*clicked);
    }

    void draw_pacing() {
        pacing_.ask(lab_.range(count_ / 10));
        widgets::same_line_or_wrap(px(180));
        study_status("statistics status", pacing_.state(),
                     fmt::format("{} at depth {}", counted(count_ / 10, "floor", "floors"), lab_.preview.depth()));
        if (!pacing_.answer() || !lab_.preview.floor()) return;
        const StaleFade fade(lab_.editor, pacing_.state().current, stale_since_);
        draw_pacing_chart(*pacing_.answer(), danger_on_the_way(*lab_.preview.floor()));
    }

    void draw_survey() {
        survey_.ask(lab_.range(count_));
        const std::shared_ptr<const Survey>& survey = survey_.answer();
        const StudyState state = survey_.state();
        const std::uint64_t floors = survey ? survey->statistics.floors : 0;
        widgets::same_line_or_wrap(px(180));
        study_status("statistics status", state,
                     fmt::format("{} at depth {}", counted(floors, "floor", "floors"), lab_.preview.depth()));
        if (floors == 0) return;

        const StaleFade fade(lab_.editor, state.current, stale_since_);
        ImGui::PushID(page_);
        if (ImGui::BeginChild("page")) {
            if (page_ == metrics_page) draw_metrics(*survey);
            if (page_ == rooms_page)
                draw_frequencies(*survey, std::array{room_metric_prefix, tag_metric_prefix, flow_metric_prefix,
                                                     node_metric_prefix, cleared_metric_prefix});
            if (page_ == entities_page) draw_frequencies(*survey, std::array{entity_metric_prefix, kind_metric_prefix});
            if (page_ == heat_page)
                heat_.draw(survey, lab_.preview.content(), lab_.editor.workspace().selection().room);
            draw_sample();
        }
        ImGui::EndChild();
        ImGui::PopID();
    }

    void draw_frequencies(const Survey& survey, std::span<const std::string_view> prefixes) {
        if (const Distribution* clicked = draw_frequency_list(survey, prefixes))
            open_sample(*clicked, bar_of_present(*clicked));
    }

    std::optional<Fixed> previewed_value(const std::string& metric) const {
        if (!measures_.answer() || !measures_.state().current || !lab_.preview.current()) return std::nullopt;
        // The statistics may be from before an edit that took this metric away.
        const auto found = measures_.answer()->find(metric);
        return found != measures_.answer()->end() ? std::optional(found->second) : std::nullopt;
    }

    void draw_metrics(const Survey& survey) {
        if (lab_.preview.floor()) measures_.ask(lab_.preview.floor());
        std::vector<const Distribution*> varying;
        std::vector<std::string> constant;
        for (const Distribution& metric : survey.statistics.metrics) {
            const bool paces = metric.metric.starts_with(links_to_tag_metric_prefix) ||
                               metric.metric.starts_with(on_way_metric_prefix);
            if (!(is_basic(metric.metric) || (paces && metric.min != metric.max)) || metric.present == 0) continue;
            if (metric.min == metric.max) {
                constant.push_back(fmt::format("{} {}", metric.metric, to_string(metric.min)));
            } else {
                varying.push_back(&metric);
            }
        }
        call_out_absentees(survey);
        draw_cards(varying);
        if (!constant.empty())
            widgets::wrapped_text(fmt::format("The same on every floor: {}", fmt::join(constant, ", ")), Tone::muted);
    }

    void draw_cards(const std::vector<const Distribution*>& metrics) {
        const float gap = px(6);
        const float across = ImGui::GetContentRegionAvail().x + gap;
        const int columns = std::max(1, static_cast<int>(across / px(190)));
        const ImVec2 size{std::floor(across / static_cast<float>(columns)) - gap, px(118)};
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
        for (int index = 0; index < std::ssize(metrics); ++index) {
            if (index % columns != 0) ImGui::SameLine();
            const Distribution& metric = *metrics[index];
            const CardClick click = draw_histogram_card(metric, previewed_value(metric.metric), size);
            if (click.bar) open_sample(metric, *click.bar);
            if (click.seed && survey_.state().current) lab_.show({*click.seed, lab_.preview.depth()});
        }
        ImGui::PopStyleVar();
    }

    void open_sample(const Distribution& metric, Bar bar) {
        if (!survey_.state().current) return;
        sample_ = {metric.metric, std::move(bar), metric.floors};
        ImGui::OpenPopup("sample");
    }

    void draw_sample() {
        ImGui::SetNextWindowContentSize({std::max(px(300), grid_.width_of(3, medium_thumbnail)), 0});
        if (!ImGui::BeginPopup("sample")) return;
        if (!survey_.state().current) ImGui::CloseCurrentPopup();
        const Bar& bar = sample_.bar;
        {
            const FontScope font(Font::strong);
            widgets::text(fmt::format("{} {}", sample_.metric, range_text(bar.low, bar.high)));
        }
        ImGui::SameLine();
        widgets::text(
            fmt::format("{} ({})", counted(bar.floors, "floor", "floors"), share_text(bar.floors, sample_.of_floors)),
            Tone::muted);
        grid_.draw(bar.seeds, medium_thumbnail);
        if (bar.floors > bar.seeds.size() && widgets::button("Find More")) {
            lab_.search_for(bar.low == bar.high
                                ? std::vector<Condition>{{sample_.metric, Comparison::equal, bar.low}}
                                : std::vector<Condition>{{sample_.metric, Comparison::at_least, bar.low},
                                                         {sample_.metric, Comparison::at_most, bar.high}});
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndPopup();
    }

    Lab& lab_;
    SurveyStudy survey_;
    DepthStudy depths_;
    MeasuresStudy measures_;
    SeedGrid grid_;
    HeatView heat_;
    PacingStudy pacing_;
    int page_ = metrics_page;
    Seed count_ = 100'000;
    /// What the popup shows.
    Sample sample_;
    double stale_since_ = 0;
};

}  // namespace

void add_statistics_panel(Lab& lab) { lab.editor.add_panel<StatisticsPanel>(lab); }

}  // namespace tile2d::editor
