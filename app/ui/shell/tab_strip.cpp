#include "ui/shell/tab_strip.hpp"

#include <algorithm>

#include "ui/widgets/drawing.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

struct TabLook {
    const PanelInfo* info = nullptr;
    std::string badge;
    bool front = false;
    bool icon = true;
    bool title = true;
};

float badge_width(const std::string& badge) {
    const FontScope font(Font::small);
    return badge.empty() ? 0 : std::max(widgets::text_width(badge) + px(10), px(16));
}

int tab_width(const TabLook& tab) {
    float width = px(tab.title ? 20 : 14);
    if (tab.icon) width += ImGui::GetFontSize() + (tab.title ? px(5) : 0);
    if (tab.title) width += widgets::text_width(tab.info->title);
    if (!tab.badge.empty()) width += badge_width(tab.badge) + px(5);
    return static_cast<int>(width);
}

int total_width(const std::vector<TabLook>& tabs) {
    int width = 0;
    for (const TabLook& tab : tabs) width += tab_width(tab);
    return width;
}

void shrink_to_fit(std::vector<TabLook>& tabs, int room) {
    if (total_width(tabs) <= room) return;
    for (TabLook& tab : tabs) tab.icon = false;
    for (auto tab = tabs.rbegin(); tab != tabs.rend() && total_width(tabs) > room; ++tab) {
        if (tab->front || *tab->info->icon == '\0') continue;
        tab->icon = true;
        tab->title = false;
    }
}

void paint_tab(const TabLook& tab, Rect area, bool hovered, bool focused) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 min = widgets::top_left(area);
    ImVec2 max = widgets::bottom_right(area);
    if (tab.front) {
        list.AddRectFilled({min.x + px(6), max.y - px(2)}, {max.x - px(6), max.y},
                           focused ? color(Tone::accent) : color(Tone::muted, 0.55F));
    }
    const Tone tone = tab.front || hovered ? Tone::text : Tone::muted;
    float left = min.x + px(tab.title ? 10 : 7);
    max.x -= px(6);
    if (!tab.badge.empty()) {
        const float width = badge_width(tab.badge);
        const FontScope font(Font::small);
        const ImVec2 badge_min{max.x - width - px(2), min.y + px(7)};
        const ImVec2 badge_max{max.x - px(2), max.y - px(7)};
        list.AddRectFilled(badge_min, badge_max, color(Tone::accent, 0.22F), px(8));
        widgets::draw_centered_text(badge_min, badge_max, tab.badge, color(Tone::text));
        max.x = badge_min.x;
    }
    if (tab.icon) {
        widgets::draw_text_in({left, min.y}, {max.x + px(6), max.y}, tab.info->icon,
                              color(tab.front && focused ? Tone::accent : tone));
        left += ImGui::GetFontSize() + px(5);
    }
    if (tab.title) widgets::draw_text_in({left, min.y}, max, tab.info->title, color(tone));
}

void handle_tab(const TabLook& tab, Rect area, bool focused, TabStrip& strip) {
    const std::string& id = tab.info->id;
    ImGui::SetCursorScreenPos(widgets::top_left(area));
    widgets::hit_area("tab " + id, widgets::extent(area));
    widgets::mark_item("tab", id, tab.front ? "front" : "");
    const bool hovered = ImGui::IsItemHovered();
    if (ImGui::IsItemActivated()) strip.pressed = id;
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(8))) strip.dragged = id;
    if (hovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) strip.double_clicked = id;
    if (ImGui::IsItemClicked(ImGuiMouseButton_Middle)) strip.closed = id;
    if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) strip.menu_wanted = id;
    if (!tab.title || area.width < tab_width(tab)) widgets::tooltip(tab.info->title);
    paint_tab(tab, area, hovered, focused);
    strip.tabs.push_back({id, area});
}

bool close_button(Rect area, const std::string& panel, bool shown) {
    ImGui::SetCursorScreenPos(widgets::top_left(area));
    const bool pressed = widgets::hit_area("close " + panel, widgets::extent(area));
    widgets::mark_item("close", panel);
    widgets::tooltip("Close this panel. The View menu brings it back.");
    if (shown) {
        const FontScope font(Font::small);
        const ImU32 tint = ImGui::IsItemHovered() ? color(Tone::text) : color(Tone::muted, 0.8F);
        widgets::draw_centered_text(widgets::top_left(area), widgets::bottom_right(area), icon::close, tint);
    }
    return pressed;
}

}  // namespace

TabStrip draw_tab_strip(Rect area, std::span<const Panel* const> panels, const std::string& front, bool focused) {
    const ImVec2 min = widgets::top_left(area);
    const ImVec2 max = widgets::bottom_right(area);
    ImGui::GetWindowDrawList()->AddRectFilled({min.x, max.y - 1}, max, color(Tone::line, 0.6F));

    std::vector<TabLook> tabs;
    for (const Panel* panel : panels) {
        tabs.push_back({&panel->info(), panel->badge(), panel->info().id == front, *panel->info().icon != '\0'});
    }
    const int close_width = std::min(widgets::whole_px(24), area.width / 2);
    const int room = area.width - close_width;
    shrink_to_fit(tabs, room);

    TabStrip strip;
    const int wanted = total_width(tabs);
    int x = area.x;
    for (const TabLook& tab : tabs) {
        const int width = wanted > room ? tab_width(tab) * room / wanted : tab_width(tab);
        handle_tab(tab, {x, area.y, width, area.height}, focused, strip);
        x += width;
    }
    const bool pointed_at =
        ImGui::IsMouseHoveringRect(min, max) && ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    if (close_button({area.right() - close_width, area.y, close_width, area.height}, front, focused || pointed_at))
        strip.closed = front;
    return strip;
}

}  // namespace tile2d::editor
