#include "ui/shell/dock_drop.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "model/dock/dock_geometry.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor {
namespace {

using DropKind = DockTarget::Kind;

DockDrop drop_floating(Point pointer, Rect dock_area) {
    const Rect area = floating_area_at(pointer);
    return {{.kind = DropKind::floating, .area = area}, kept_inside(scaled_rect(area, ui_scale()), dock_area)};
}

DockDrop drop_as_tab(const GroupOnScreen& group, int x) {
    const auto next = std::find_if(group.tabs.begin(), group.tabs.end(),
                                   [x](const PlacedTab& tab) { return x < tab.area.x + tab.area.width / 2; });
    const Rect last = group.tabs.back().area;
    const bool at_end = next == group.tabs.end();
    return {{.kind = DropKind::tab, .group = group.tabs.front().panel, .before = at_end ? "" : next->panel},
            group.area,
            {at_end ? last.right() : next->area.x, last.y + widgets::whole_px(4), widgets::whole_px(3),
             last.height - widgets::whole_px(8)}};
}

const char* drop_hint(DropKind kind) {
    switch (kind) {
        case DropKind::tab:
            return "as a tab";
        case DropKind::beside:
            return "split";
        case DropKind::window_edge:
            return "at the edge";
        default:
            return "float";
    }
}

}  // namespace

Rect scaled_rect(Rect area, float factor) {
    const auto times = [factor](int number) {
        return static_cast<int>(std::lround(static_cast<float>(number) * factor));
    };
    return {times(area.x), times(area.y), times(area.width), times(area.height)};
}

Rect floating_area_at(Point pointer) {
    const Rect at = scaled_rect({pointer.x, pointer.y, 0, 0}, 1 / ui_scale());
    return {at.x - 50, at.y - 15, 420, 360};
}

DockDrop find_drop(const std::string& panel, Point pointer, Rect dock_area, std::span<const GroupOnScreen> groups) {
    if (ImGui::GetIO().KeyShift) return drop_floating(pointer, dock_area);

    const GroupOnScreen* group = nullptr;
    for (const GroupOnScreen& candidate : groups) {
        // The gaps between groups count too, or the preview would flicker on the way across them.
        const int gap = candidate.floating ? 0 : widgets::whole_px(4);
        const Rect area = candidate.area;
        if (Rect{area.x, area.y, area.width + gap, area.height + gap}.contains(pointer)) group = &candidate;
    }
    const auto is_own = [&](const PlacedTab& tab) { return tab.panel == panel; };
    const bool own = group != nullptr && std::any_of(group->tabs.begin(), group->tabs.end(), is_own);
    const bool alone = own && group->tabs.size() == 1;

    if (group != nullptr && !(alone && group->floating)) {
        if (pointer.y < group->tabs.front().area.bottom()) return drop_as_tab(*group, pointer.x);
        if (group->floating) return own ? drop_floating(pointer, dock_area) : drop_as_tab(*group, group->area.right());
    }
    const int reach = widgets::whole_px(14);
    if (const auto edge = side_near(dock_area, pointer, {reach, reach})) {
        return {{.kind = DropKind::window_edge, .side = *edge}, side_part(dock_area, *edge, window_edge_share)};
    }
    if (group == nullptr || alone) return drop_floating(pointer, dock_area);
    if (const auto side = side_near(group->area, pointer, {group->area.width * 3 / 10, group->area.height * 3 / 10})) {
        return {{.kind = DropKind::beside, .group = group->tabs.front().panel, .side = *side},
                side_part(group->area, *side, 0.5F)};
    }
    return own ? drop_floating(pointer, dock_area) : drop_as_tab(*group, group->area.right());
}

void draw_drop(const DockDrop& drop, const PanelInfo& panel) {
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    const ImVec2 min = widgets::top_left(drop.preview);
    const ImVec2 max = widgets::bottom_right(drop.preview);
    list.AddRectFilled(min, max, color(Tone::accent, 0.22F), px(6));
    list.AddRect(min, max, color(Tone::accent), px(6), 0, px(2));
    if (!drop.caret.empty())
        list.AddRectFilled(widgets::top_left(drop.caret), widgets::bottom_right(drop.caret), color(Tone::accent));
    landmark("drop preview", min, max, drop_hint(drop.target.kind));

    const std::string label = fmt::format("{}  {}  ·  {}", panel.icon, panel.title, drop_hint(drop.target.kind));
    const ImVec2 size{widgets::text_width(label) + px(20), ImGui::GetFontSize() + px(12)};
    const ImGuiIO& io = ImGui::GetIO();
    const ImVec2 at{std::min(io.MousePos.x + px(14), io.DisplaySize.x - size.x),
                    std::min(io.MousePos.y + px(16), io.DisplaySize.y - size.y)};
    list.AddRectFilled(at, {at.x + size.x, at.y + size.y}, color(Tone::accent), px(5));
    list.AddText({at.x + px(10), at.y + px(6)}, color(Tone::on_accent), label.c_str());
}

}  // namespace tile2d::editor
