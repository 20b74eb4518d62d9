#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "model/dock/dock_geometry.hpp"
#include "model/dock/layout_set.hpp"
#include "ui/shell/dock_drop.hpp"
#include "ui/shell/panel.hpp"

namespace tile2d::editor {

/// Draws the panels where the layout in use has them, lets the user rearrange them, and knows which has the focus.
class DockView {
public:
    explicit DockView(LayoutSet& layouts) : layouts_(layouts) {}

    void add(Panel& panel) { panels_.push_back(&panel); }
    const std::vector<Panel*>& panels() const { return panels_; }
    /// Null when there is none.
    Panel* find(std::string_view id) const;

    /// Into the current window. Panels may call the functions below meanwhile: changes wait for the end.
    void draw(Rect area);

    void open(const std::string& id, bool take_focus);
    void close(const std::string& id);
    /// Lets the panel's group fill the window, or puts it back.
    void toggle_maximized(const std::string& id);
    bool maximized() const { return !maximized_.empty(); }
    /// Returns whether a tab was being dragged.
    bool cancel_drag();
    /// Runs `edit` on the layouts now, or once the panels are drawn.
    void change(std::function<void()> edit);

    bool visible(std::string_view id) const;
    std::string focused() const { return visible(focused_) ? focused_ : main_panel(); }
    std::string main_panel() const;

private:
    DockLayout& layout() const { return layouts_.layout(); }
    void focus(const std::string& id);
    void draw_docked(Rect area);
    void draw_floating(FloatingGroup& floating, Rect bounds);
    void draw_group(const DockNode& group, Rect area, bool floating);
    void draw_panel(Panel& panel, Rect area);
    void take_tab_input(const TabStrip& strip);
    void draw_tab_menu();
    void continue_drag(Rect area);

    LayoutSet& layouts_;
    std::vector<Panel*> panels_;
    std::vector<GroupOnScreen> on_screen_;
    std::vector<std::function<void()>> changes_;
    bool drawing_ = false;

    std::string focused_;
    /// The panel that is to get ImGui's focus when it is next drawn.
    std::string focus_wanted_;
    /// The last used first.
    std::vector<std::string> main_panels_used_;
    std::string maximized_;
    std::string dragged_;
    /// Where a floating group that is being moved was taken hold of.
    Point grip_;
    std::string menu_panel_;
    bool menu_wanted_ = false;
};

}  // namespace tile2d::editor
