#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <utility>

#include "model/fixes/quick_fix.hpp"
#include "model/workspace/search.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/forms/manifest_form.hpp"
#include "ui/forms/wording.hpp"
#include "ui/shell/editor.hpp"
#include "ui/shell/features.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

std::string place_of(const Diagnostic& problem) {
    return problem.location.line > 0 ? fmt::format("{}:{}", problem.file, problem.location.line) : problem.file;
}

void go_to(Editor& editor, const Diagnostic& problem) {
    Workspace& workspace = editor.workspace();
    workspace.reveal(problem.file, problem.location, problem.cells);
    if (workspace.kind(problem.file) == DocumentKind::manifest) {
        const std::string_view part = manifest_part_at(workspace.manifest(), problem.location);
        editor.reveal_panel(part == "/depth_curve" || part == "/themes" ? part.substr(1) : "floor_settings");
    } else {
        show_document(editor, problem.file);
    }
}

class ProblemsPanel final : public Panel {
public:
    explicit ProblemsPanel(Editor& editor)
        : Panel({"problems", "Problems", icon::warning}), editor_(editor), workspace_(editor.workspace()) {}

    std::string badge() const override {
        const std::size_t problems = workspace_.diagnostics().size();
        return problems == 0 ? "" : std::to_string(problems);
    }

    void draw() override {
        if (workspace_.diagnostics().empty()) {
            if (workspace_.checked_revision() == 0) {
                widgets::empty_state(icon::clock, "Checking the project", "");
            } else {
                widgets::empty_state(icon::success, "No problems", "These are the checks of --check, run as you edit.");
            }
            return;
        }
        draw_filters();
        refresh_list();
        if (ImGui::BeginChild("list")) draw_list();
        ImGui::EndChild();
    }

    void draw_status() {
        const Diagnostics& problems = workspace_.diagnostics();
        if (problems.empty()) return;
        ImGui::BeginGroup();
        const int errors = count(problems, Severity::error);
        const int warnings = count(problems, Severity::warning);
        if (errors > 0) widgets::text(fmt::format("{} {}", icon::error, counted(errors, "error")), Tone::error);
        if (errors > 0 && warnings > 0) ImGui::SameLine();
        if (warnings > 0)
            widgets::text(fmt::format("{} {}", icon::warning, counted(warnings, "warning")), Tone::warning);
        ImGui::EndGroup();
        landmark("problem count", fmt::format("{} {}", errors, warnings));
        widgets::tooltip("Show the problems");
        if (ImGui::IsItemClicked()) editor_.show_panel("problems");
    }

    void go_to_next() {
        const Diagnostics& problems = workspace_.diagnostics();
        const auto last = std::ranges::find(problems, chosen_);
        chosen_ = last == problems.end() || last + 1 == problems.end() ? problems.front() : *(last + 1);
        go_to(editor_, chosen_);
    }

private:
    enum Scope : int { all, errors_only, this_room };

    void draw_filters() {
        constexpr std::size_t few = 6;
        if (workspace_.diagnostics().size() <= few && scope_ == all && query_.empty()) return;
        widgets::segmented("##scope", scope_, {"All", "Errors", "This room"});
        widgets::same_line_or_wrap(px(120));
        widgets::search_box("##problem_search", query_, "Filter", std::min(ImGui::GetContentRegionAvail().x, px(260)));
    }

    void refresh_list() {
        const std::string& room = workspace_.selection().room;
        // Saving changes no revision, but ends the warnings about unsaved work.
        std::string wanted = fmt::format("{} {} {} {} {}", workspace_.checked_revision(),
                                         workspace_.diagnostics().size(), scope_, room, query_);
        if (std::exchange(fixes_for_, workspace_.revision()) != workspace_.revision()) fixes_.clear();
        if (std::exchange(listed_for_, wanted) == wanted) return;
        fixes_.clear();
        const Query query(query_);
        listed_ = workspace_.diagnostics();
        std::erase_if(listed_, [&](const Diagnostic& problem) {
            return (scope_ == errors_only && problem.severity != Severity::error) ||
                   (scope_ == this_room && problem.file != room) ||
                   !query.matches(problem.file + ' ' + problem.message);
        });
        std::ranges::stable_sort(listed_, std::greater<>{}, &Diagnostic::severity);
    }

    void draw_list() {
        // Rows wrap, so each has to be measured.
        constexpr std::size_t most = 400;
        for (std::size_t index = 0; index < std::min(listed_.size(), most); ++index) {
            ImGui::PushID(static_cast<int>(index));
            draw_problem(listed_[index]);
            ImGui::PopID();
        }
        if (listed_.empty()) widgets::text("No problem matches.", Tone::muted);
        if (listed_.size() > most) {
            widgets::text(fmt::format("{} more. Filter to see them.", listed_.size() - most), Tone::muted);
        }
    }

    void draw_problem(const Diagnostic& problem) {
        const ImVec2 min = ImGui::GetCursorScreenPos();
        const float width = std::max(ImGui::GetContentRegionAvail().x, px(80));
        const float indent = px(28);
        const float wrap = width - indent - px(6);
        const float text_height = ImGui::CalcTextSize(problem.message.c_str(), nullptr, false, wrap).y;
        const ImVec2 size{width, px(4) + text_height + ImGui::GetFrameHeight()};
        if (!ImGui::IsRectVisible(size)) return ImGui::Dummy(size);

        ImDrawList& list = *ImGui::GetWindowDrawList();
        const ImVec2 max{min.x + size.x, min.y + size.y};
        const bool hovered = ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(min, max);
        if (hovered || problem == chosen_) {
            list.AddRectFilled(min, max, color(problem == chosen_ ? Tone::selection : Tone::raised), px(5));
        }
        const bool error = problem.severity == Severity::error;
        list.AddText({min.x + px(6), min.y + px(4)}, color(error ? Tone::error : Tone::warning),
                     error ? icon::error : icon::warning);
        list.AddText(nullptr, 0, {min.x + indent, min.y + px(4)}, color(Tone::text), problem.message.c_str(), nullptr,
                     wrap);

        // The buttons come first, so that they take the click before the row under them.
        ImGui::SetCursorScreenPos({min.x + indent, max.y - ImGui::GetFrameHeight()});
        draw_place_and_fixes(problem, wrap);
        ImGui::SetCursorScreenPos(min);
        if (ImGui::InvisibleButton("problem", size)) {
            chosen_ = problem;
            go_to(editor_, problem);
        }
        landmark("problem " + problem.code, problem.message);
        draw_menu(problem);
    }

    // Working one out may read a whole file again.
    const std::vector<QuickFix>& fixes_of(const Diagnostic& listed) {
        const auto [place, added] = fixes_.try_emplace(&listed);
        if (added) place->second = quick_fixes(workspace_, listed);
        return place->second;
    }

    // Fixes that do not fit are left to the context menu.
    void draw_place_and_fixes(const Diagnostic& problem, float width) {
        const float least_for_place = std::min(widgets::text_width(place_of(problem)), px(100));
        const bool unplaced =
            problem.code == "blueprint-never-placed" && workspace_.kind(problem.file) == DocumentKind::blueprint;
        if (unplaced) width -= widgets::text_width(place_label()) + px(24);
        std::vector<std::pair<std::string, QuickFix>> shown;
        for (const QuickFix& fix : fixes_of(problem)) {
            const std::string label = fmt::format("{} {}", icon::fix, fix.label);
            const float spare = width - least_for_place - px(24);
            if (!shown.empty() && widgets::text_width(label) > spare) break;
            shown.emplace_back(widgets::ellipsized(label, std::max(spare, px(40))), fix);
            width -= widgets::text_width(shown.back().first) + px(24);
        }
        ImGui::AlignTextToFramePadding();
        widgets::text(widgets::ellipsized(place_of(problem), std::max(width, 0.0F)), Tone::muted);
        for (const auto& [label, fix] : shown) {
            ImGui::SameLine();
            if (widgets::button(label, widgets::ButtonStyle::flat)) mend(problem, fix);
            landmark("fix " + problem.code, fix.label);
        }
        if (unplaced) offer_to_place(problem.file);
    }

    static std::string place_label() { return fmt::format("{} Place…", icon::fix); }

    // No quick fix, since where it goes is the designer's choice.
    void offer_to_place(const std::string& blueprint) {
        ImGui::SameLine();
        if (!widgets::button(place_label(), widgets::ButtonStyle::flat)) return;
        workspace_.select(blueprint);
        editor_.run("world.place_blueprint");
    }

    void draw_menu(const Diagnostic& problem) {
        if (!ImGui::BeginPopupContextItem("menu")) return;
        for (const QuickFix& fix : fixes_of(problem)) {
            if (widgets::selectable(fix.label)) mend(problem, fix);
        }
        if (widgets::selectable("Copy Message")) editor_.set_clipboard(to_string(problem));
        ImGui::EndPopup();
    }

    void mend(const Diagnostic& problem, const QuickFix& fix) {
        go_to(editor_, problem);
        fix.apply(workspace_);
    }

    Editor& editor_;
    Workspace& workspace_;
    int scope_ = all;
    std::string query_;
    Diagnostics listed_;
    std::string listed_for_;
    /// Of the entries of `listed_` that were in sight at the revision `fixes_for_`.
    std::map<const Diagnostic*, std::vector<QuickFix>> fixes_;
    std::uint64_t fixes_for_ = 0;
    Diagnostic chosen_;
};

}  // namespace

void add_problems_panel(Editor& editor) {
    auto& panel = editor.add_panel<ProblemsPanel>(editor);
    editor.add_status({110, [&panel] { panel.draw_status(); }});
    editor.add_command({.id = "problems.next",
                        .title = "Next Problem",
                        .icon = icon::warning,
                        .menu = "Edit",
                        .group = 80,
                        .keys = {"F8"},
                        .enabled = [&editor] { return !editor.workspace().diagnostics().empty(); },
                        .run = [&panel] { panel.go_to_next(); }});
}

}  // namespace tile2d::editor
