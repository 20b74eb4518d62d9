#include "ui/lab/pacing_chart.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/lab/figures.hpp"
#include "model/wording.hpp"
#include "ui/lab/plot.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {

void draw_pacing_chart(std::span<const PacingStep> steps, std::span<const double> previewed) {
    if (steps.empty()) return;
    const FontScope font(Font::small);
    widgets::wrapped_text(
        "Danger in each room on the way to the exit. Bars show the mean and the most, and the line is the previewed "
        "floor.",
        Tone::muted);
    const plot::Box area = plot::item("pacing", ImGui::GetContentRegionAvail());
    landmark("pacing chart", std::to_string(steps.size()));
    const plot::Box box{area.left + px(34), area.top + px(8), area.right, area.bottom - px(18)};
    double top = std::max(std::ranges::max(steps, {}, &PacingStep::most).most, 1.0);
    for (const double danger : previewed) top = std::max(top, danger);
    const float pitch = box.width() / static_cast<float>(std::max(steps.size(), previewed.size()));
    const auto at = [&](std::size_t index, double danger) {
        return ImVec2(box.left + pitch * (static_cast<float>(index) + 0.5F),
                      box.bottom - box.height() * static_cast<float>(danger / top));
    };
    for (const double danger : {0.0, top})
        plot::label({box.left - px(6), at(0, danger).y}, fmt::format("{:.3g}", danger),
                    widgets::item_color(Tone::muted), plot::Align::right);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const PacingStep& step = steps[index];
        const auto bar = [&](double danger) {
            return plot::Box{at(index, 0).x - pitch * 0.4F, at(index, danger).y - 1, at(index, 0).x + pitch * 0.4F,
                             box.bottom};
        };
        plot::fill(bar(step.most), widgets::item_color(Tone::accent, 0.15F), px(2));
        plot::fill(bar(step.mean()), widgets::item_color(Tone::accent, 0.8F), px(2));
        if (pitch > px(22) || index % 5 == 0)
            plot::label({at(index, 0).x, box.bottom + px(10)}, index == 0 ? "start" : std::to_string(index),
                        widgets::item_color(Tone::muted), plot::Align::centre);
        if (ImGui::IsItemHovered() && bar(top).contains(ImGui::GetMousePos())) {
            widgets::tooltip(fmt::format("{} from the start: mean {}, most {}\n{} of floors have so long a way",
                                         counted(index, "link"), mean_text(step.mean()), mean_text(step.most),
                                         share_text(step.floors, steps.front().floors)));
        }
    }
    for (std::size_t index = 0; index < previewed.size(); ++index) {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        if (index > 0)
            list.AddLine(at(index - 1, previewed[index - 1]), at(index, previewed[index]),
                         widgets::item_color(Tone::warning), px(2));
        list.AddCircleFilled(at(index, previewed[index]), px(3), widgets::item_color(Tone::warning));
    }
}

}  // namespace tile2d::editor
