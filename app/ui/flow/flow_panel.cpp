#include "ui/flow/flow_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "model/flow/flow_documents.hpp"
#include "model/flow/flow_words.hpp"
#include "model/preview/preview.hpp"
#include "model/workspace/taken_names.hpp"
#include "model/workspace/typed_documents.hpp"
#include "ui/flow/flow_painter.hpp"
#include "ui/forms/document_prompts.hpp"
#include "ui/forms/field_edit.hpp"
#include "ui/forms/fields.hpp"
#include "ui/forms/upgrade_offer.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/icons.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {

FlowPanel::FlowPanel(Editor& editor, FlowBoard& board)
    : Panel({.id = "flow", .title = "Flow", .icon = icon::graph, .bare = true, .main = true}),
      editor_(editor),
      board_(board),
      floor_search_(editor.jobs()) {
    add_document_commands();
    add_graph_commands();
    editor.on_frame([this] { update(); });
}

void FlowPanel::add(Command command, bool needs_flow) {
    command.id = "flow." + command.id;
    if (!command.keys.empty()) command.panels = {"flow"};
    command.enabled = [this, needs_flow, enabled = std::move(command.enabled)] {
        return (!needs_flow || board_.editable()) && (enabled ? enabled() : !editor_.workspace().in_drag());
    };
    command.run = [this, needs_flow, run = std::move(command.run)] {
        board_.refresh();
        if (!needs_flow || board_.editable()) run();
    };
    editor_.add_command(std::move(command));
}

void FlowPanel::add_document_commands() {
    Workspace& workspace = editor_.workspace();
    const auto in_menu = [this](Command command, bool needs_flow = true) {
        command.menu = "Floor/Flows";
        command.group = 80;
        add(std::move(command), needs_flow);
    };
    const auto make = [this, &workspace] { show_document(editor_, add_flow(workspace, editor_.preview().depth())); };
    in_menu({.id = "new",
             .title = "New Flow",
             .icon = icon::add,
             .run = [this, make] { with_format_2(editor_, "Flows", make); }},
            false);
    in_menu({.id = "duplicate", .title = "Duplicate Flow", .icon = icon::duplicate, .run = [&workspace] {
                 duplicate_flow(workspace, workspace.selection().flow);
             }});
    in_menu({.id = "rename", .title = "Rename Flow…", .icon = icon::rename, .run = [this, &workspace] {
                 ask_to_rename(editor_, workspace.selection().flow);
             }});
    in_menu({.id = "delete", .title = "Delete Flow…", .icon = icon::trash, .run = [this, &workspace] {
                 ask_to_delete(editor_, workspace.selection().flow);
             }});
    in_menu({.id = "show_floor", .title = "Preview a Floor of This Flow", .icon = icon::eye, .run = [this] {
                 show_floor();
             }});
    in_menu({.id = "tidy", .title = "Tidy Flow", .icon = icon::magic, .keys = {"T"}, .run = [this] {
                 board_.tidy();
                 camera_.refit();
             }});
    in_menu({.id = "add_node", .title = "Add Node", .icon = icon::add, .keys = {"N"}, .run = [this] {
                 board_.add_node_at(place_);
             }});
    in_menu({.id = "insert_node",
             .title = "Insert Node into Link",
             .icon = icon::link,
             .keys = {"I"},
             .enabled = [this] { return board_.only_link() >= 0; },
             .run = [this] { board_.insert_node(board_.only_link()); }});
}

void FlowPanel::add_graph_commands() {
    const auto selected = [this] { return !board_.selection().empty() && !editor_.workspace().in_drag(); };
    const auto in_menu = [this](Command command) {
        command.menu = "Edit";
        command.group = 30;
        add(std::move(command));
    };
    in_menu({.id = "cut", .title = "Cut", .icon = icon::cut, .keys = {"Ctrl+X"}, .enabled = selected, .run = [this] {
                 editor_.set_clipboard(board_.copy());
                 board_.remove_selected();
             }});
    in_menu({.id = "copy", .title = "Copy", .icon = icon::copy, .keys = {"Ctrl+C"}, .enabled = selected, .run = [this] {
                 editor_.set_clipboard(board_.copy());
             }});
    in_menu({.id = "paste", .title = "Paste", .icon = icon::paste, .keys = {"Ctrl+V"}, .run = [this] {
                 if (!board_.paste(editor_.clipboard(), place_))
                     editor_.notify(Tone::warning, "The clipboard holds no nodes. Select some and copy them first.");
             }});
    in_menu({.id = "delete_selection",
             .title = "Delete Selection",
             .icon = icon::eraser,
             .keys = {"Del", "Backspace"},
             .enabled = selected,
             .run = [this] { board_.remove_selected(); }});
    in_menu({.id = "select_all", .title = "Select All", .icon = icon::select, .keys = {"Ctrl+A"}, .run = [this] {
                 board_.select_all();
             }});
    in_menu({.id = "escape",
             .title = "Cancel Drag or Deselect",
             .keys = {"Esc"},
             .enabled = [] { return true; },
             .run =
                 [this] {
                     board_.gesture() == FlowBoard::Gesture::none ? board_.select(FlowSelection{}) : board_.cancel();
                 }});
    add({.id = "fit",
         .title = "Fit to Panel",
         .icon = icon::fit,
         .menu = "View",
         .group = 30,
         .keys = {"Home"},
         .run = [this] { camera_.refit(); }});
    for (const Side side : all_sides) {
        const std::string key = std::array{"Up", "Right", "Down", "Left"}[static_cast<int>(side)];
        add({.id = "nudge_" + key,
             .title = "Move Selection " + key,
             .keys = {"Shift+" + key},
             .repeats = true,
             .enabled = selected,
             .run = [this, side] { board_.nudge(step(side)); }});
    }
}

void FlowPanel::show_floor() {
    Preview& preview = editor_.preview();
    if (!board_.flow().depth.contains(preview.depth())) return preview.set_depth(board_.flow().depth.first);
    if (!preview.content() || preview.content()->on_grid() || !preview.content_current()) return;
    const auto show = [this, &preview, asked = std::pair(preview.seed(), preview.depth())](std::optional<Seed> seed) {
        if (asked != std::pair(preview.seed(), preview.depth())) return;
        if (seed) return preview.set_seed(*seed);
        editor_.notify(Tone::warning, fmt::format("None of the next {} seeds draws this flow. Raise its weight.",
                                                  FlowFloorSearch::most_tries));
    };
    floor_search_.start(*preview.content(), board_.file()->path, preview.seed(), show);
}

void FlowPanel::update() {
    Selection& selection = editor_.workspace().selection();
    selection.pointed_node = std::exchange(selection.next_pointed_node, {});
    board_.refresh();
    if (!editor_.panel_visible("flow") && board_.gesture() != FlowBoard::Gesture::none) board_.cancel();
    if (std::exchange(followed_reveal_, selection.reveal.serial) == selection.reveal.serial || !board_.editable() ||
        selection.reveal.path != selection.flow)
        return;
    board_.select(marks_of(*board_.file(), {.location = selection.reveal.location, .cells = selection.reveal.cells}));
    editor_.reveal_panel("flow");
}

void FlowPanel::draw_toolbar() {
    Workspace& workspace = editor_.workspace();
    widgets::begin_toolbar();
    ImGui::SetNextItemWidth(px(190));
    if (widgets::begin_combo("##flows", stem_of(board_.file()->path))) {
        for (const std::string& path : workspace.paths(DocumentKind::flow)) {
            if (widgets::selectable(
                    fmt::format("{}, {}", stem_of(path), depths_text(edited_file<Flow>(workspace, path)->value.depth)),
                    path == board_.file()->path))
                workspace.select(path);
        }
        ImGui::EndCombo();
    }
    for (const std::string_view id : {"new", "duplicate", "rename", "delete", "tidy", "fit", "show_floor"}) {
        id == "tidy" ? widgets::toolbar_separator() : widgets::same_line_or_wrap();
        widgets::command_button(editor_, fmt::format("flow.{}", id));
    }
    widgets::end_toolbar();
}

FlowHit FlowPanel::take_input() {
    view_.lay_out("##graph", ImGui::GetContentRegionAvail());
    const bool idle = board_.gesture() == FlowBoard::Gesture::none;
    const Bounds whole = board_.diagram().bounds();
    if (camera_.fitted() && idle)
        camera_.fit(whole.centre(), std::min<double>(camera_.zoom_to_fit(whole.size(), px(24)), ui_scale()));
    view_.steer({.left_pans = editor_.key_held(Key::space)});
    const bool pointing = (view_.hovered() || !idle) && !view_.panning() && ImGui::IsMousePosValid();
    if (!widgets::any_popup_open()) place_ = pointing ? camera_.to_content(view_.pointer()) : camera_.centre();
    if (!pointing) return {};
    const FlowHit hit = board_.diagram().hit(place_, px(8) / camera_.zoom());
    if (!idle) {
        ImGui::IsMouseDown(ImGuiMouseButton_Left) ? board_.drag_to(place_) : board_.release(hit);
    } else if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && hit.part == FlowHit::Part::nothing) {
        board_.add_node_at(place_);
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        board_.press(place_, hit, ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl);
    } else if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
        board_.press(place_, hit, false);
        board_.cancel();
        ImGui::OpenPopup("graph menu");
    }
    return board_.diagram().hit(place_, px(8) / camera_.zoom());
}

void FlowPanel::draw_menu() {
    if (!ImGui::BeginPopup("graph menu")) return;
    for (const char* id :
         {"flow.add_node", "flow.insert_node", "flow.copy", "flow.paste", "flow.delete_selection", "flow.tidy"})
        widgets::command_menu_item(editor_, id);
    ImGui::EndPopup();
}

void FlowPanel::draw() {
    Workspace& workspace = editor_.workspace();
    board_.refresh();
    if (!board_.file()) {
        if (widgets::empty_state(
                icon::graph, "No flows yet",
                "A flow is a level drawn as a graph. Every seed gives that graph, from rooms of any size.", "New Flow"))
            editor_.run("flow.new");
        return;
    }
    const std::shared_ptr<const Floor>& floor = editor_.preview().floor();
    if (shown_path_.empty() && workspace.selection().focused != board_.file()->path && floor && floor->flow >= 0) {
        workspace.select(floor->content.flow_path(floor->flow));
        board_.refresh();
    }
    const std::string path = board_.file()->path;
    focus_document(workspace, path);
    if (std::exchange(shown_path_, path) != path) {
        camera_.refit();
        if (board_.editable() && !board_.flow().depth.contains(editor_.preview().depth())) show_floor();
    }
    draw_toolbar();
    if (!board_.editable()) return broken_file_note(path, board_.file()->diagnostics);
    const FlowHit hovered = take_input();
    if (hovered.on_node()) workspace.selection().next_pointed_node = board_.flow().nodes[hovered.index].name;
    const FlowPainter painter(board_, view_, hovered, workspace.selection().pointed_node, workspace.diagnostics(path));
    painter.draw();
    if (const std::string tip = painter.tip(); !tip.empty() && board_.gesture() == FlowBoard::Gesture::none)
        widgets::tooltip(tip);
    {
        const FontScope font(Font::small);
        widgets::draw_text_in({view_.corner().x + px(10), view_.far_corner().y - px(24)}, view_.far_corner(),
                              "Double-click adds a node  ·  drag from a node's edge to link  ·  middle button pans",
                              color(Tone::muted));
    }
    draw_menu();
}

}  // namespace tile2d::editor
