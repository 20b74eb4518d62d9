#include "ui/widgets/menu.hpp"

#include <cmath>
#include <string>

#include "ui/widgets/drawing.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor::widgets {
namespace {

/// Made of spaces, since the title of a submenu can be indented in no other way.
std::string icon_column() { return std::string(static_cast<std::size_t>(std::lround(px(26) / text_width(" "))), ' '); }

}  // namespace

bool menu_item(const char* icon, std::string_view title, std::string_view shortcut, bool checked, bool enabled) {
    const float indent = text_width(icon_column());
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const float right = min.x + ImGui::GetContentRegionAvail().x;
    reserve_width(indent + text_width(title) + px(28) + text_width(shortcut));

    ImGui::BeginDisabled(!enabled);
    const bool chosen = ImGui::Selectable(hidden_label(title).c_str());
    mark_item("item", title, checked ? "on" : enabled ? "" : "disabled");
    if (checked && *icon != '\0') {
        const float side = ImGui::GetFontSize();
        ImGui::GetWindowDrawList()->AddRectFilled({min.x - px(3), min.y - px(2)},
                                                  {min.x + side + px(3), min.y + side + px(2)},
                                                  item_color(Tone::selection), px(4));
    }
    draw_text(min, checked && *icon == '\0' ? icon::check : icon, item_color(checked ? Tone::accent : Tone::muted));
    draw_text({min.x + indent, min.y}, title, item_color(Tone::text));
    draw_text({right - text_width(shortcut), min.y}, shortcut, item_color(Tone::muted));
    ImGui::EndDisabled();
    return chosen;
}

bool begin_submenu(std::string_view title, bool enabled) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    landmark("item " + std::string(title), min,
             {min.x + ImGui::GetContentRegionAvail().x, min.y + ImGui::GetFontSize()});
    return ImGui::BeginMenu((icon_column() + std::string(title)).c_str(), enabled);
}

}  // namespace tile2d::editor::widgets
