#include "ui/lab/lab.hpp"

#include <imgui.h>

#include <utility>

#include "model/workspace/workspace.hpp"
#include "ui/lab/floor_view.hpp"

namespace tile2d::editor {

Lab::Lab(Editor& owner)
    : editor(owner), preview(owner.jobs()), bookmarks(owner.settings(), owner.launch().project), search(owner.jobs()) {
    editor.on_frame([this] { start_frame(); });
    watch(search);
}

void Lab::start_frame() {
    preview.set_project(editor.workspace().project());
    // A drag through a hundred seeds is one step of the history.
    if (!ImGui::IsAnyItemActive()) history.visit(address());
}

void Lab::go_to(FloorAddress to) {
    preview.set_seed(to.seed);
    preview.set_depth(to.depth);
}

void Lab::show(FloorAddress to) {
    go_to(to);
    editor.reveal_panel("preview");
}

FloorRange Lab::range(Seed count) const { return {editor.workspace().project(), preview.depth(), count}; }

bool Lab::has_unsaved_edits() {
    const Workspace& workspace = editor.workspace();
    if (edited_ != workspace.project() || saved_ != workspace.saved_project()) {
        edited_ = workspace.project();
        saved_ = workspace.saved_project();
        unsaved_ = !workspace.modified_paths().empty();
    }
    return unsaved_;
}

const Matches* Lab::ask_for_matches() {
    search.ask({range(search_count), conditions});
    return search.answer().get();
}

void Lab::search_for(std::vector<Condition> wanted) {
    conditions = std::move(wanted);
    sheet = SheetSource::matches;
    editor.show_panel("search");
}

Point Lab::explained_cell(const Floor& floor) const {
    const bool on_floor = chosen_cell && Rect{0, 0, floor.size.width, floor.size.height}.contains(*chosen_cell);
    return on_floor && !place_at(floor, *chosen_cell).empty() ? *chosen_cell : floor.start;
}

}  // namespace tile2d::editor
