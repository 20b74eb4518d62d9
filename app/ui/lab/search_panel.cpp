#include <algorithm>
#include <array>
#include <limits>
#include <tile2d/analysis/metrics.hpp>

#include "model/lab/figures.hpp"
#include "model/workspace/search.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/forms/list_items.hpp"
#include "ui/lab/matches.hpp"
#include "ui/lab/study_widgets.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

class SearchPanel final : public Panel {
public:
    explicit SearchPanel(Lab& lab)
        : Panel({.id = "search", .title = "Search", .icon = icon::search}), lab_(lab), grid_(lab) {}

    void draw() override {
        const std::vector<Condition> before = lab_.conditions;
        if (before.empty()) {
            if (widgets::empty_state(icon::search, "Find any floor",
                                     "Say what it must hold, such as more danger than this one and no medkit.",
                                     "Add Condition")) {
                add_condition();
            }
        } else {
            draw_conditions();
        }
        if (lab_.conditions != before)
            lab_.sheet = lab_.conditions.empty() ? SheetSource::all_seeds : SheetSource::matches;
        if (before.empty() || lab_.conditions.empty() || show_if_no_floor(lab_)) return;

        widgets::same_line_or_wrap(px(280));
        draw_search_status(lab_);
        draw_matches(lab_, grid_, side_for_window(), stale_since_);
    }

private:
    void add_condition() {
        const std::shared_ptr<const Floor>& floor = lab_.preview.floor();
        lab_.conditions.push_back(lab_.conditions.empty() && floor
                                      ? Condition{"danger", Comparison::at_least, floor->danger}
                                      : Condition{"monsters", Comparison::at_least, Fixed::whole(1)});
    }

    void draw_conditions() {
        std::vector<Condition>& conditions = lab_.conditions;
        for (int index = 0; index < std::ssize(conditions); ++index) {
            ImGui::PushID(index);
            const bool removed = draw_condition(conditions[index]);
            ImGui::PopID();
            if (removed) conditions.erase(conditions.begin() + index);
        }
        if (widgets::button("Add Condition")) add_condition();
        widgets::same_line_or_wrap(px(156));
        draw_range_menu();
    }

    void draw_range_menu() {
        constexpr Seed every = std::numeric_limits<Seed>::max();
        const auto name_of = [](Seed count) {
            return count == every ? "Every seed" : counted(count, "floor", "floors");
        };
        ImGui::SetNextItemWidth(px(156));
        if (!widgets::begin_combo("##count", name_of(lab_.search_count))) return;
        for (const Seed count : std::array<Seed, 5>{10'000, 100'000, 1'000'000, 100'000'000, every}) {
            if (widgets::selectable(name_of(count), count == lab_.search_count)) lab_.search_count = count;
        }
        ImGui::EndCombo();
    }

    /// Returns whether it is to be removed.
    bool draw_condition(Condition& condition) {
        const float gap = px(4);
        const float others = px(54) + px(60) + ImGui::GetFrameHeight() + 3 * gap;
        ImGui::SetNextItemWidth(std::clamp(ImGui::GetContentRegionAvail().x - others, px(40), px(240)));
        draw_metric_menu(condition.metric);

        ImGui::SameLine(0, gap);
        ImGui::SetNextItemWidth(px(54));
        if (widgets::begin_combo("##comparison", to_string(condition.comparison))) {
            for (const Comparison comparison : all_comparisons) {
                if (widgets::selectable(to_string(comparison), comparison == condition.comparison))
                    condition.comparison = comparison;
            }
            ImGui::EndCombo();
        }

        ImGui::SameLine(0, gap);
        ImGui::SetNextItemWidth(px(60));
        draw_number(condition);
        ImGui::SameLine(0, gap);
        return widgets::icon_button(icon::close, "Remove Condition");
    }

    static void draw_number(Condition& condition) {
        double number = condition.number.to_double();
        const double least = 0;
        const double most = 1e9;
        const bool whole = condition.metric != "danger";
        if (ImGui::DragScalar("##number", ImGuiDataType_Double, &number, 0.1F, &least, &most, whole ? "%.0f" : "%.1f",
                              ImGuiSliderFlags_AlwaysClamp) &&
            number >= least) {
            condition.number = Fixed::nearest(number);
        }
        landmark("condition number");
        if (!ImGui::IsItemActive()) widgets::tooltip("Drag, or double-click to type");
    }

    void draw_metric_menu(std::string& metric) {
        ImGui::SetNextWindowSizeConstraints({px(220), 0}, {px(420), px(380)});
        if (!widgets::begin_combo("##metric", metric)) return;
        if (ImGui::IsWindowAppearing()) {
            filter_.clear();
            names_ = metric_names(*lab_.editor.workspace().project());
            ImGui::SetKeyboardFocusHere();
        }
        widgets::search_box("##filter", filter_, "Metric, room, entity or tag");
        const bool entered = search_entered();
        std::vector<const std::string*> shown;
        const Query query(filter_);
        for (const std::string& name : names_) {
            if (query.matches(name)) shown.push_back(&name);
        }
        if (entered && shown.size() == 1) {
            metric = *shown.front();
            ImGui::CloseCurrentPopup();
        }
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(shown.size()));
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                if (widgets::selectable(*shown[index], *shown[index] == metric)) metric = *shown[index];
                widgets::tooltip(meaning_of(*shown[index]));
            }
        }
        ImGui::EndCombo();
    }

    Lab& lab_;
    SeedGrid grid_;
    /// Of the open metric menu.
    std::vector<std::string> names_;
    std::string filter_;
    double stale_since_ = 0;
};

}  // namespace

void add_search_panel(Lab& lab) { lab.editor.add_panel<SearchPanel>(lab); }

}  // namespace tile2d::editor
