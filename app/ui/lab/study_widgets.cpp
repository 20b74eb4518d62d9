#include "ui/lab/study_widgets.hpp"

#include <fmt/core.h>

#include <chrono>

#include "model/workspace/workspace.hpp"
#include "ui/lab/plot.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {

bool show_if_no_floor(Lab& lab) {
    const Diagnostics& errors = lab.preview.errors();
    if (lab.preview.floor() || errors.empty()) return false;
    if (lab.preview.project()->rooms.empty()) {
        widgets::empty_state(icon::floor, "No rooms yet",
                             "Floors are built from rooms. Draw one and mark it as a start room.");
        return true;
    }
    std::string reasons;
    for (const Diagnostic& error : errors) reasons += (reasons.empty() ? "" : "\n") + error.message;
    const std::string title =
        lab.preview.content_current() ? fmt::format("No floor at depth {}", lab.preview.depth()) : "Updating…";
    if (widgets::empty_state(icon::warning, title, reasons, "Show Problems")) lab.editor.show_panel("problems");
    landmark("no floor", reasons);
    return true;
}

void study_status(std::string_view landmark_name, const StudyState& state, std::string_view text) {
    const std::string_view shown = !state.failure.empty() ? state.failure : state.current ? text : "Updating…";
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::AlignTextToFramePadding();
    widgets::clipped_text(shown, state.failure.empty() ? Tone::muted : Tone::error);
    landmark(landmark_name, shown);
    if (!state.running) return;
    const float bottom = corner.y + ImGui::GetFrameHeight();
    plot::gauge({corner.x, bottom - px(2), corner.x + width, bottom}, state.progress, color(Tone::accent));
}

StaleFade::StaleFade(Editor& editor, bool current, double& stale_since) {
    constexpr std::chrono::milliseconds patience{150};
    const double now = ImGui::GetTime();
    // Negative while it is current: the clock starts with the first stale frame, however long the editor was idle.
    stale_since = current ? -1 : stale_since < 0 ? now : stale_since;
    const bool faded = !current && std::chrono::duration<double>(now - stale_since) >= patience;
    if (!current && !faded) editor.redraw_in(patience);
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, ImGui::GetStyle().Alpha * (faded ? 0.35F : 1));
}

StaleFade::~StaleFade() { ImGui::PopStyleVar(); }

}  // namespace tile2d::editor
