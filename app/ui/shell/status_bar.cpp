#include <algorithm>
#include <cmath>

#include "ui/imgui_compat.hpp"
#include "ui/shell/bars.hpp"
#include "ui/shell/editor.hpp"
#include "ui/style/ui_context.hpp"
#include "ui/widgets/drawing.hpp"

namespace tile2d::editor {
namespace {

constexpr int first_order_on_right = 100;

/// Returns the width that they took.
float draw_status_items(std::span<const StatusItem> items, ImVec2 start) {
    float x = start.x;
    float end = start.x;
    for (const StatusItem& item : items) {
        ImGui::SetCursorScreenPos({x, start.y});
        ImGui::PushID(&item);
        ImGui::BeginGroup();
        ImGui::AlignTextToFramePadding();
        item.draw();
        // The group's size cannot tell: since ImGui 1.91 an empty one reaches to the item before it.
        const bool drew = ImGui::GetCursorScreenPos().y != start.y;
        ImGui::EndGroup();
        ImGui::PopID();
        if (!drew) continue;
        end = ImGui::GetItemRectMax().x;
        x = end + px(18);
    }
    return end - start.x;
}

}  // namespace

void draw_status_bar(std::span<const StatusItem> items, Rect area) {
    const auto split = std::find_if(items.begin(), items.end(),
                                    [](const StatusItem& item) { return item.order >= first_order_on_right; });
    const FontScope font(Font::small);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(6, 3));
    ui_context().panel_being_drawn = "status";
    const float y = widgets::top_left(area).y + std::floor((widgets::extent(area).y - ImGui::GetFrameHeight()) / 2);
    const float margin = px(12);

    // The right part is placed by its width in the frame before.
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID width_key = ImGui::GetID("status width");
    const float right_start = std::max(static_cast<float>(area.right()) - margin - storage.GetFloat(width_key), margin);
    storage.SetFloat(width_key, draw_status_items({split, items.end()}, {right_start, y}));

    ImGui::SetCursorScreenPos({margin, y});
    if (compat::begin_panel("##status", {std::max(right_start - 2 * margin, 1.0F), ImGui::GetFrameHeight()}, true)) {
        draw_status_items({items.begin(), split}, {margin, y});
    }
    ImGui::EndChild();
    ui_context().panel_being_drawn.clear();
    ImGui::PopStyleVar();
}

}  // namespace tile2d::editor
