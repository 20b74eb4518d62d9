#include <algorithm>
#include <tile2d/core/limits.hpp>

#include "model/preview/preview.hpp"
#include "model/workspace/curve_edits.hpp"
#include "ui/forms/fields.hpp"
#include "ui/forms/manifest_form.hpp"
#include "ui/settings/curve_plot.hpp"
#include "ui/shell/editor.hpp"
#include "ui/shell/features.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

/// Returns whether the point is to go.
bool draw_point_row(ManifestForm& form, std::size_t index) {
    DepthCurve& curve = form.value.depth_curve;
    DepthPoint point = curve[index];
    const auto next_cell = [] {
        ImGui::TableNextColumn();
        ImGui::SetNextItemWidth(-FLT_MIN);
    };
    next_cell();
    bool changed = int_field("##point_depth", point.depth, 1, limits::depth);
    next_cell();
    changed |= fixed_field("##point_danger", point.danger_budget, Fixed::whole(limits::danger_budget), 0.25F);
    next_cell();
    changed |= int_field("##point_tier", point.loot_tier, 0, limits::tier);
    next_cell();
    changed |= int_field("##point_count", point.loot_count, 0, limits::loot_count);
    if (changed) {
        curve = with_point(curve, index, point);
        form.apply("Change curve point");
    }
    ImGui::TableNextColumn();
    return widgets::icon_button(icon::close, "Remove Point");
}

void draw_point_table(ManifestForm& form) {
    DepthCurve& curve = form.value.depth_curve;
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, px(2, 2));
    if (ImGui::BeginTable("points", 5, ImGuiTableFlags_SizingStretchSame)) {
        const auto headings = {"Depth", "Danger", "Tier", "Count"};
        for (const char* heading : headings) ImGui::TableSetupColumn(heading);
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed, ImGui::GetFrameHeight());
        for (const char* heading : headings) {
            ImGui::TableNextColumn();
            widgets::text(heading, Tone::muted);
        }
        for (std::size_t index = 0; index < curve.size(); ++index) {
            ImGui::TableNextRow();
            ImGui::PushID(static_cast<int>(index));
            const bool removed = draw_point_row(form, index);
            ImGui::PopID();
            if (!removed) continue;
            curve.erase(curve.begin() + static_cast<std::ptrdiff_t>(index));
            form.apply("Remove curve point");
        }
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
    if (widgets::button("Add Point")) {
        curve = with_point_at(curve, curve.empty() ? 1 : curve.back().depth + 3);
        form.apply("Add curve point");
    }
}

class DepthCurvePanel final : public Panel {
public:
    explicit DepthCurvePanel(Editor& editor)
        : Panel({"depth_curve", "Depth Curve", icon::curve}), editor_(editor), plot_(editor.workspace()) {}

    void draw() override {
        ManifestForm form(editor_.workspace());
        if (!form.editable()) return;
        if (form.value.depth_curve.empty()) return offer_a_curve(form);
        const ImVec2 space = ImGui::GetContentRegionAvail();
        const bool wide = space.x > px(560);
        const float plot_width = wide ? space.x - px(280) : space.x;
        ImGui::BeginGroup();
        widgets::segmented("##series", series_, {"Danger", "Loot tier", "Loot count"}, std::min(plot_width, px(300)));
        const float height = wide ? ImGui::GetContentRegionAvail().y : std::min(space.x * 0.75F, px(260));
        plot_.draw(static_cast<CurveSeries>(series_), {plot_width, height}, editor_.preview().depth());
        ImGui::EndGroup();
        // The plot may have edited the curve.
        form.value = form.workspace.manifest().value;
        if (!wide) return draw_point_table(form);
        ImGui::SameLine();
        if (ImGui::BeginChild("table")) draw_point_table(form);
        ImGui::EndChild();
    }

private:
    static void offer_a_curve(ManifestForm& form) {
        const char* hint = "Without one, floors have no danger budget and no floor loot.";
        if (!widgets::empty_state(icon::curve, "No depth curve", hint, "Add a Curve")) return;
        form.value.depth_curve = {{1, Fixed::whole(30), 1, 3}, {9, Fixed::whole(90), 3, 7}};
        form.apply("Add depth curve");
    }

    Editor& editor_;
    CurvePlot plot_;
    int series_ = 0;
};

}  // namespace

void add_depth_curve_panel(Editor& editor) { editor.add_panel<DepthCurvePanel>(editor); }

}  // namespace tile2d::editor
