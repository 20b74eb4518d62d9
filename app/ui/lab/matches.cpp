#include "ui/lab/matches.hpp"

#include <fmt/core.h>

#include "model/lab/figures.hpp"
#include "ui/lab/study_widgets.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

std::string matches_text(const Matches& matches) {
    const std::uint64_t found = matches.seeds.size();
    const std::string odds = found > 0 && found * 100 < matches.searched
                                 ? "1 in " + grouped((matches.searched + found / 2) / found)
                                 : share_text(found, matches.searched);
    return fmt::format("{} of {} match ({})", grouped(found), grouped(matches.searched), odds);
}

}  // namespace

void draw_search_status(Lab& lab) {
    const Matches* matches = lab.ask_for_matches();
    const StudyState state = lab.search.state();
    if (state.running) {
        if (widgets::icon_button(icon::stop, "Stop Searching")) lab.search.stop();
    } else if (widgets::icon_button(icon::restart, "Search Again")) {
        lab.search.forget_question();
    }
    ImGui::SameLine();
    study_status("search status", state, matches != nullptr ? matches_text(*matches) : "");
}

void draw_matches(Lab& lab, SeedGrid& grid, float side, double& stale_since) {
    const Matches* matches = lab.ask_for_matches();
    if (matches == nullptr) return;
    const StudyState state = lab.search.state();
    const StaleFade fade(lab.editor, state.current, stale_since);
    if (!matches->error.empty()) {
        widgets::empty_state(icon::warning, "A condition cannot be tested", matches->error);
    } else if (matches->seeds.empty()) {
        widgets::empty_state(icon::search, state.running ? "No match yet" : "No match",
                             "Loosen a condition, or see in Statistics what is possible at this depth.");
    } else {
        if (ImGui::BeginChild("matches")) grid.draw(matches->seeds, side);
        ImGui::EndChild();
    }
}

}  // namespace tile2d::editor
