#include "ui/lab/expectation_search.hpp"

#include <fmt/core.h>

#include <memory>
#include <string>
#include <vector>

#include "model/lab/counterexamples.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

struct ExpectationChoice {
    std::vector<CounterexampleSearch> searches;
    std::vector<std::string> labels;
    int chosen = 0;
};

void ask_which_expectation(Lab& lab) {
    const std::shared_ptr<const Project> project = lab.editor.workspace().project();
    const auto choice = std::make_shared<ExpectationChoice>();
    for (const Expectation& expectation : project->manifest.value.expect) {
        const auto search = counterexample_search(*project, expectation, lab.preview.depth());
        if (!search) continue;
        choice->searches.push_back(*search);
        choice->labels.push_back(fmt::format("{}  ·  at depth {}", expectation.that, search->depth));
    }
    if (choice->searches.empty())
        return lab.editor.notify(Tone::muted, "There is no expectation to test. Add one in Floor Settings > Expect.");
    const auto body = [choice] {
        ImGui::SetNextItemWidth(-1);
        widgets::combo("##expectation", choice->chosen, choice->labels);
    };
    const auto search = [&lab, choice] {
        const CounterexampleSearch& chosen = choice->searches[choice->chosen];
        lab.preview.set_depth(chosen.depth);
        lab.search_for({chosen.condition});
    };
    lab.editor.ask({.title = "Find Floors That Break an Expectation",
                    .text = "Problems tries only five seeds at each depth. Search tries as many as you like.",
                    .body = body,
                    .choices = {{"Cancel", Choice::Role::cancel}, {"Search", Choice::Role::primary, search}}});
}

}  // namespace

void add_expectation_search(Lab& lab) {
    lab.editor.add_command({.id = "floor.break_expectation",
                            .title = "Find Floors That Break an Expectation…",
                            .icon = icon::flask,
                            .menu = "Floor",
                            .group = 50,
                            .run = [&lab] { ask_which_expectation(lab); }});
}

}  // namespace tile2d::editor
