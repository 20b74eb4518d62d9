#include "ui/shell/dock_view.hpp"

#include <algorithm>
#include <utility>

#include "ui/imgui_compat.hpp"
#include "ui/style/ui_context.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

constexpr float tab_strip_height = 30;
constexpr const char* tab_menu = "##tab menu";

Point pointer_position() {
    if (!ImGui::IsMousePosValid()) return {};
    return {static_cast<int>(ImGui::GetMousePos().x), static_cast<int>(ImGui::GetMousePos().y)};
}

void draw_splitter(const PlacedSplitter& splitter, int index, DockMetrics metrics) {
    ImGui::SetCursorScreenPos(widgets::top_left(splitter.area));
    widgets::hit_area("splitter " + std::to_string(index), widgets::extent(splitter.area));
    landmark("splitter");
    if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
    ImGui::SetMouseCursor(splitter.column ? ImGuiMouseCursor_ResizeNS : ImGuiMouseCursor_ResizeEW);
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              color(Tone::accent, ImGui::IsItemActive() ? 1 : 0.5F), px(2));
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1))
        drag_splitter(splitter, pointer_position(), metrics);
}

Rect current_window_area() {
    const ImVec2 corner = ImGui::GetWindowPos();
    const ImVec2 size = ImGui::GetWindowSize();
    return {static_cast<int>(corner.x), static_cast<int>(corner.y), static_cast<int>(size.x), static_cast<int>(size.y)};
}

}  // namespace

Panel* DockView::find(std::string_view id) const {
    const auto found =
        std::find_if(panels_.begin(), panels_.end(), [&](const Panel* panel) { return panel->info().id == id; });
    return found != panels_.end() ? *found : nullptr;
}

void DockView::change(std::function<void()> edit) {
    if (drawing_) {
        changes_.push_back(std::move(edit));
    } else {
        edit();
    }
}

void DockView::open(const std::string& id, bool take_focus) {
    change([this, id, take_focus] {
        if (group_of(layout(), id) != group_of(layout(), maximized_)) maximized_.clear();
        open_panel(layout(), id);
        if (take_focus) focus(focus_wanted_ = id);
    });
}

void DockView::close(const std::string& id) {
    change([this, id] { close_panel(layout(), id); });
}

void DockView::toggle_maximized(const std::string& id) {
    change([this, id] { maximized_ = maximized() ? "" : id; });
}

bool DockView::cancel_drag() {
    if (dragged_.empty()) return false;
    dragged_.clear();
    compat::leave_active_item();
    return true;
}

void DockView::focus(const std::string& id) {
    const Panel* panel = find(id);
    if (panel == nullptr) return;
    focused_ = id;
    if (!panel->info().main) return;
    std::erase(main_panels_used_, id);
    main_panels_used_.insert(main_panels_used_.begin(), id);
}

bool DockView::visible(std::string_view id) const {
    return !id.empty() && is_in_front(layout(), id) &&
           (!maximized() || group_of(layout(), id) == group_of(layout(), maximized_));
}

std::string DockView::main_panel() const {
    for (const std::string& id : main_panels_used_) {
        if (visible(id)) return id;
    }
    for (const Panel* panel : panels_) {
        if (panel->info().main && visible(panel->info().id)) return panel->info().id;
    }
    return {};
}

void DockView::draw(Rect area) {
    drawing_ = true;
    on_screen_.clear();
    if (!is_open(layout(), maximized_)) maximized_.clear();
    if (maximized()) {
        draw_group(*group_of(layout(), maximized_), area, false);
    } else {
        draw_docked(area);
        for (FloatingGroup& floating : layout().floating) {
            if (floating.group.in_sight()) draw_floating(floating, area);
        }
    }
    draw_tab_menu();
    continue_drag(area);
    drawing_ = false;
    for (const auto& edit : std::exchange(changes_, {})) edit();
}

void DockView::draw_docked(Rect area) {
    const DockMetrics metrics{widgets::whole_px(5), widgets::whole_px(90)};
    const DockArrangement placed = arrange(layout().root, area, metrics);
    for (const PlacedGroup& group : placed.groups) draw_group(*group.group, group.area, false);
    int index = 0;
    for (const PlacedSplitter& splitter : placed.splitters) draw_splitter(splitter, index++, metrics);
    if (!placed.groups.empty()) return;

    ImGui::SetCursorScreenPos(widgets::top_left(area));
    if (widgets::empty_state(icon::window, "No panel is docked", "Open panels from the View menu.", "Reset Layout")) {
        change([this] { reset_layout(layouts_); });
    }
}

void DockView::draw_floating(FloatingGroup& floating, Rect bounds) {
    const Rect wanted = kept_inside(scaled_rect(floating.area, ui_scale()), bounds);
    ImGui::SetNextWindowPos(widgets::top_left(wanted));
    ImGui::SetNextWindowSize(widgets::extent(wanted));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, px(160, 100));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin(("##floating " + floating.group.tabs.front().panel).c_str(), nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollbar |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoFocusOnAppearing);
    ImGui::PopStyleVar(2);
    widgets::draw_window_shadow();

    // ImGui resizes the window by its edges; the part of the strip beside the tabs moves it.
    Rect area = current_window_area();
    draw_group(floating.group, {area.x + 1, area.y + 1, area.width - 2, area.height - 2}, true);
    const Rect last_tab = on_screen_.back().tabs.back().area;
    const Rect handle{last_tab.right(), last_tab.y, area.right() - last_tab.right() - widgets::whole_px(25),
                      last_tab.height};
    ImGui::SetCursorScreenPos(widgets::top_left(handle));
    widgets::hit_area("handle", widgets::extent(handle));
    widgets::mark_item("handle", floating.group.front);
    if (ImGui::IsItemActivated()) {
        grip_ = pointer_position() - area.origin();
        open(floating.group.front, true);
    }
    if (ImGui::IsItemActive()) {
        area.x = pointer_position().x - grip_.x;
        area.y = pointer_position().y - grip_.y;
    }
    if (area != wanted) floating.area = scaled_rect(kept_inside(area, bounds), 1 / ui_scale());
    ImGui::End();
}

void DockView::draw_group(const DockNode& group, Rect area, bool floating) {
    std::vector<const Panel*> panels;
    for (const std::string& id : group.open_panels()) panels.push_back(find(id));
    ImGui::GetWindowDrawList()->AddRectFilled(widgets::top_left(area), widgets::bottom_right(area), color(Tone::panel),
                                              px(6));

    const int strip_height = std::min(widgets::whole_px(tab_strip_height), area.height);
    TabStrip strip =
        draw_tab_strip({area.x, area.y, area.width, strip_height}, panels, group.front, focused() == group.front);
    take_tab_input(strip);
    on_screen_.push_back({area, std::move(strip.tabs), floating});

    const Rect body{area.x, area.y + strip_height, area.width, area.height - strip_height};
    // No panel has to cope with a sliver.
    if (body.width >= widgets::whole_px(48) && body.height >= widgets::whole_px(32))
        draw_panel(*find(group.front), body);
}

void DockView::draw_panel(Panel& panel, Rect area) {
    const PanelInfo& info = panel.info();
    landmark("panel " + info.id, widgets::top_left(area), widgets::bottom_right(area),
             focused() == info.id ? "focused" : "");
    ImGui::SetCursorScreenPos(widgets::top_left(area));
    if (compat::begin_panel(info.id.c_str(), widgets::extent(area), info.bare)) {
        const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left) ||
                             ImGui::IsMouseClicked(ImGuiMouseButton_Right) ||
                             ImGui::IsMouseClicked(ImGuiMouseButton_Middle);
        if (clicked &&
            ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows | ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
            focus(info.id);
            if (!ImGui::IsWindowFocused(ImGuiFocusedFlags_ChildWindows)) focus_wanted_ = info.id;
        }
        // Taking the focus would close a menu or a prompt.
        if (focus_wanted_ == info.id && !widgets::any_popup_open()) {
            ImGui::SetWindowFocus();
            focus_wanted_.clear();
        }
        ui_context().panel_being_drawn = info.id;
        panel.draw();
        ui_context().panel_being_drawn.clear();
    }
    ImGui::EndChild();
}

void DockView::take_tab_input(const TabStrip& strip) {
    if (!strip.pressed.empty()) open(strip.pressed, true);
    if (!strip.closed.empty()) close(strip.closed);
    if (!strip.double_clicked.empty()) toggle_maximized(strip.double_clicked);
    if (!strip.dragged.empty() && dragged_.empty()) {
        dragged_ = strip.dragged;
        change([this] { maximized_.clear(); });
    }
    if (!strip.menu_wanted.empty()) {
        menu_panel_ = strip.menu_wanted;
        menu_wanted_ = true;
    }
}

void DockView::draw_tab_menu() {
    if (std::exchange(menu_wanted_, false)) ImGui::OpenPopup(tab_menu);
    if (!ImGui::BeginPopup(tab_menu)) return;
    const std::string id = menu_panel_;
    if (widgets::menu_item(icon::fit, maximized() ? "Restore" : "Maximize", "F11")) {
        open(id, true);
        toggle_maximized(id);
    }
    const bool floating = is_floating(layout(), id);
    if (widgets::menu_item(icon::window, floating ? "Dock" : "Float")) {
        const DockTarget target{.kind = floating ? DockTarget::Kind::window_edge : DockTarget::Kind::floating,
                                .area = floating_area_at(pointer_position())};
        change([this, id, target] { move_panel(layout(), id, target); });
    }
    if (widgets::menu_item(icon::close, "Close")) close(id);
    ImGui::EndPopup();
}

void DockView::continue_drag(Rect area) {
    if (dragged_.empty()) return;
    DockDrop drop = find_drop(dragged_, pointer_position(), area, on_screen_);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return draw_drop(drop, find(dragged_)->info());

    const std::string id = std::exchange(dragged_, {});
    change([this, id, target = drop.target] { move_panel(layout(), id, target); });
    open(id, true);
}

}  // namespace tile2d::editor
