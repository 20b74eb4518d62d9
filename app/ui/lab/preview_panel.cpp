#include <fmt/format.h>

#include <string>
#include <tile2d/content/flow.hpp>
#include <vector>

#include "model/lab/figures.hpp"
#include "model/settings/settings.hpp"
#include "model/workspace/workspace.hpp"
#include "ui/lab/floor_tooltip.hpp"
#include "ui/lab/overlays.hpp"
#include "ui/lab/preview_toolbar.hpp"
#include "ui/lab/study_widgets.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

std::string floor_summary(const Floor& floor) {
    return fmt::format(
        "Seed {} · {}{} · {} · {}", floor.seed, floor.flow < 0 ? "" : floor.content.flows()[floor.flow].name + " · ",
        counted(floor.rooms.size(), "room", "rooms"), counted(floor.corridors.size(), "corridor", "corridors"),
        counted(floor.entities.size(), "entity", "entities"));
}

/// Empty when nothing was dropped.
std::string floor_losses(const Floor& floor) {
    std::vector<std::string> parts;
    if (floor.cleared > 0) parts.push_back(grouped(floor.cleared) + " left out to keep the way clear");
    if (floor.spare) parts.emplace_back("a spare layout");
    if (floor.capped > 0) parts.push_back(grouped(floor.capped) + " capped");
    if (!floor.unreachable.empty()) parts.push_back(grouped(floor.unreachable.size()) + " unreachable");
    return fmt::format("{}", fmt::join(parts, " · "));
}

class PreviewPanel final : public Panel {
public:
    explicit PreviewPanel(Lab& lab)
        : Panel({.id = "preview", .title = "Floor Preview", .icon = icon::floor, .bare = true}),
          lab_(lab),
          view_(lab, true),
          saved_(lab.editor.jobs()) {
        add_overlay_switch("floor.show_links", "Show Links", icon::graph, links_);
        add_overlay_switch("floor.show_way", "Show Way to Exit", icon::route, way_);
        add_overlay_switch("floor.show_locks", "Show Locks and Keys", icon::key, locks_);
        add_overlay_switch("floor.show_changes", "Mark Slots Changed Since Saving", icon::changes, changes_);
        lab.editor.add_command({.id = "floor.fit",
                                .title = "Fit Floor",
                                .icon = icon::fit,
                                .menu = "Floor",
                                .group = 60,
                                .keys = {"Home"},
                                .panels = {"preview"},
                                .enabled = [this] { return !view_.fitted(); },
                                .run = [this] { view_.fit(); }});
    }

    void draw() override {
        draw_preview_toolbar(lab_);
        if (!lab_.preview.floor() && !lab_.preview.errors().empty()) view_.draw_last_floor();
        if (show_if_no_floor(lab_)) return;

        const ImVec2 space = ImGui::GetContentRegionAvail();
        const FloorView::Shown shown = view_.lay_out({space.x, space.y - ImGui::GetFrameHeight()}, follow_saved());
        if (shown.portrait != nullptr) take_clicks(shown);

        ImGui::PushClipRect(shown.area.min(), shown.area.max(), true);
        {
            const StaleFade fade(lab_.editor, view_.current(), stale_since_);
            view_.draw(shown);
            if (shown.portrait != nullptr) draw_overlays(shown);
        }
        if (shown.portrait != nullptr) draw_notes(shown);
        ImGui::PopClipRect();
        if (shown.portrait == nullptr) return;
        draw_summary(shown);
        if (shown.hovered) show_floor_tooltip(*shown.portrait, *shown.hovered, changes_);
        draw_slot_menu(*shown.portrait->floor);
    }

private:
    void add_overlay_switch(const std::string& id, std::string title, const char* glyph, bool& on) {
        Settings& settings = lab_.editor.settings();
        on = settings.get(id, on ? "on" : "off") == "on";
        lab_.editor.add_command({.id = id,
                                 .title = std::move(title),
                                 .icon = glyph,
                                 .menu = "Floor",
                                 .group = 60,
                                 .checked = [&on] { return on; },
                                 .run =
                                     [&on, &settings, id] {
                                         on = !on;
                                         settings.set(id, on ? "on" : "off");
                                     }});
    }

    /// Null when there are no slots to mark.
    const Preview* follow_saved() {
        if (!changes_ || !lab_.has_unsaved_edits()) {
            saved_.set_project(nullptr);
            return nullptr;
        }
        saved_.set_seed(lab_.preview.seed());
        saved_.set_depth(lab_.preview.depth());
        saved_.set_project(lab_.editor.workspace().saved_project());
        return &saved_;
    }

    bool shows_selected_flow(const Floor& floor) const {
        return floor.flow >= 0 && floor.content.flow_path(floor.flow) == lab_.editor.workspace().selection().flow;
    }

    void open_room_at(const Floor& floor, Point cell) {
        const int room = room_in_slot_at(floor, cell);
        if (room >= 0) lab_.editor.workspace().reveal(floor.content.room_paths()[floor.rooms[room].room]);
    }

    void take_clicks(const FloorView::Shown& shown) {
        if (!shown.hovered) return;
        const Floor& floor = *shown.portrait->floor;
        const bool menu = ImGui::IsMouseReleased(ImGuiMouseButton_Right);
        if (menu || shown.clicked) lab_.chosen_cell = shown.hovered;
        if (menu) ImGui::OpenPopup("slot");
        // Beside the flow's canvas a click only picks the room for Why, since opening it would take the canvas away.
        if (shown.clicked && !lab_.editor.panel_visible("flow")) open_room_at(floor, *shown.hovered);
        if (const int room = room_in_slot_at(floor, *shown.hovered); room >= 0 && shows_selected_flow(floor))
            lab_.editor.workspace().selection().next_pointed_node = node_name(floor, floor.rooms[room]);
    }

    void draw_slot_menu(const Floor& floor) {
        if (!ImGui::BeginPopup("slot")) return;
        if (widgets::menu_item(icon::help, "Why Is This Here?")) lab_.editor.show_panel("why");
        if (widgets::menu_item(icon::room, "Open Room")) open_room_at(floor, lab_.explained_cell(floor));
        ImGui::Separator();
        for (const char* id : {"floor.bookmark", "floor.copy_seed", "floor.fit"})
            widgets::command_menu_item(lab_.editor, id);
        ImGui::EndPopup();
    }

    void draw_overlays(const FloorView::Shown& shown) const {
        const Portrait& portrait = *shown.portrait;
        const Floor& floor = *portrait.floor;
        if (changes_) draw_changed_slots(portrait, shown.placement);
        if (lab_.editor.panel_visible("why")) {
            draw_chosen_slot(floor, lab_.explained_cell(floor), shown.placement);
            if (lab_.pointed_cell) draw_pointed_cell(*lab_.pointed_cell, shown.placement);
        }
        if (shows_selected_flow(floor) && lab_.editor.panel_visible("flow"))
            draw_node_rooms(floor, lab_.editor.workspace().selection().pointed_node, shown.placement);
        if (shown.hovered) draw_hovered_slot(floor, *shown.hovered, shown.placement);
        draw_unreachable_points(floor, shown.placement);
        if (way_) draw_way_to_exit(portrait, shown.placement);
        if (links_) draw_link_graph(floor, shown.placement);
        if (locks_) draw_locks(floor, shown.placement);

        if (!landmarks_wanted()) return;
        for (const PlacedRoom& placed : floor.rooms) {
            const plot::Box box = shown.placement.box(placed.area);
            landmark(floor.flow < 0 ? fmt::format("slot {},{}", placed.slot.x, placed.slot.y)
                                    : fmt::format("placed {} {}", node_name(floor, placed), placed.ordinal),
                     box.min(), box.max(), floor.room_of(placed).name);
        }
    }

    /// Over the picture and not under it, so that the floor does not jump as they come and go.
    void draw_notes(const FloorView::Shown& shown) const {
        const Portrait& portrait = *shown.portrait;
        const FontScope font(Font::small);
        const plot::Box area = shown.area.inset(px(4));
        const float rise = ImGui::GetTextLineHeight() / 2 + px(2);
        const auto note = [](const char* name, ImVec2 at, const std::string& text, Tone tone, plot::Align align) {
            if (text.empty()) return;
            const plot::Box box = plot::chip(at, text, color(tone), align);
            landmark(name, box.min(), box.max(), text);
        };
        note("floor losses", {area.left, area.bottom - rise}, floor_losses(*portrait.floor),
             portrait.floor->unreachable.empty() ? Tone::muted : Tone::error, plot::Align::left);
        if (way_ && !portrait.moves.empty())
            note("way length", {area.right, area.bottom - rise}, counted(portrait.moves.size(), "move"), Tone::success,
                 plot::Align::right);
        if (way_ && !portrait.path.empty()) {
            note("way length", {area.right, area.bottom - rise}, counted(portrait.path.size() - 1, "step", "steps"),
                 Tone::success, plot::Align::right);
        }
        const std::size_t rooms = lab_.preview.project()->rooms.size();
        const std::size_t left_out = view_.current() ? rooms - portrait.floor->content.rooms().size() : 0;
        if (left_out > 0) {
            note("rooms left out", {area.right, area.top + rise},
                 counted(left_out, "faulty room", "faulty rooms") + " left out", Tone::error, plot::Align::right);
        }
        if (changes_ && !portrait.change.slots.empty()) {
            note("changed slots", {area.left, area.top + rise},
                 counted(portrait.change.slots.size(), portrait.floor->flow < 0 ? "slot" : "room") + " changed",
                 Tone::warning, plot::Align::left);
        }
    }

    void draw_summary(const FloorView::Shown& shown) const {
        const plot::Box line{shown.area.left + px(8), shown.area.bottom, shown.area.right - px(8),
                             shown.area.bottom + ImGui::GetFrameHeight()};
        const std::string text = floor_summary(*shown.portrait->floor);
        const FontScope font(widgets::text_width(text) < line.width() - px(12) ? Font::body : Font::small);
        plot::label({line.left, line.centre().y}, widgets::ellipsized(text, line.width()), color(Tone::muted));
        if (!view_.current())
            ImGui::GetWindowDrawList()->AddCircleFilled({line.right, line.centre().y}, px(3), color(Tone::accent));
        landmark("floor summary", line.min(), line.max(), view_.current() ? text : "Updating…");
    }

    Lab& lab_;
    FloorView view_;
    /// The same seed and depth in the project as it is on disk.
    Preview saved_;
    bool links_ = false;
    bool way_ = false;
    bool locks_ = false;
    bool changes_ = true;
    double stale_since_ = 0;
};

}  // namespace

void add_preview_panel(Lab& lab) { lab.editor.add_panel<PreviewPanel>(lab); }

}  // namespace tile2d::editor
