#include <algorithm>
#include <cmath>

#include "ui/style/ui_context.hpp"
#include "ui/widgets/drawing.hpp"
#include "ui/widgets/landmarks.hpp"
#include "ui/widgets/widgets.hpp"

namespace tile2d::editor::widgets {
namespace {

ImVec2 wrapped_size(std::string_view text, float width) {
    if (text.empty()) return {0, ImGui::GetFontSize()};
    return ImGui::CalcTextSize(text.data(), text.data() + text.size(), false, width);
}

std::size_t character_start(std::string_view text, std::size_t at) {
    while (at > 0 && (static_cast<unsigned char>(text[at]) & 0xC0) == 0x80) --at;
    return at;
}

/// Breaks `text` at spaces and centres each line in the window.
void centered_lines(std::string_view text, Tone tone, float width) {
    const float middle = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x / 2;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, 2));
    while (!text.empty()) {
        const std::size_t line_end = std::min(text.find('\n'), text.size());
        std::size_t end = std::min(text.find(' '), line_end);
        while (end < line_end) {
            const std::size_t next = std::min(text.find(' ', end + 1), line_end);
            if (text_width(text.substr(0, next)) > width) break;
            end = next;
        }
        const std::string line = ellipsized(text.substr(0, end), width);
        ImGui::SetCursorPosX(std::floor(middle - text_width(line) / 2));
        widgets::text(line, tone);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    ImGui::PopStyleVar();
}

}  // namespace

void text(std::string_view text, Tone tone) {
    if (text.empty()) text = "";
    ImGui::PushStyleColor(ImGuiCol_Text, color(tone));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
    landmark("text", text);
}

void wrapped_text(std::string_view text, Tone tone) {
    ImGui::PushTextWrapPos(0);
    widgets::text(text, tone);
    ImGui::PopTextWrapPos();
}

void clipped_text(std::string_view text, Tone tone, float width) {
    const std::string shown = ellipsized(text, width > 0 ? width : ImGui::GetContentRegionAvail().x);
    widgets::text(shown, tone);
    if (shown != text) tooltip(text);
}

float text_width(std::string_view text) { return wrapped_size(text, -1).x; }

std::string ellipsized(std::string_view text, float width) {
    if (text_width(text) <= width) return std::string(text);
    const float room = width - text_width("…");
    if (room < 0) return {};
    std::size_t fits = 0;
    std::size_t too_long = text.size();
    while (too_long - fits > 1) {
        const std::size_t middle = (fits + too_long) / 2;
        (text_width(text.substr(0, character_start(text, middle))) <= room ? fits : too_long) = middle;
    }
    return std::string(text.substr(0, character_start(text, fits))) + "…";
}

void tooltip(std::string_view text, std::string_view shortcut) {
    UiContext& ui = ui_context();
    if (text.empty() || !ui.tooltips_due || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled)) return;
    ui.tooltip_shown = true;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(9, 6));
    ImGui::BeginTooltip();
    {
        const FontScope font(Font::body);
        ImGui::PushTextWrapPos(px(360));
        widgets::text(text);
        ImGui::PopTextWrapPos();
        if (!shortcut.empty()) {
            ImGui::SameLine(0, px(10));
            widgets::text(shortcut, Tone::accent);
        }
    }
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

void badge(std::string_view text, Tone tone) {
    const float height = ImGui::GetTextLineHeight();
    // An empty text takes the baseline of its line, be that of plain text or of framed widgets.
    ImGui::BeginGroup();
    ImGui::TextUnformatted("");
    const ImVec2 min = ImGui::GetItemRectMin();
    const FontScope font(Font::small);
    const float width = std::max(text_width(text) + px(12), height);
    ImGui::SameLine(0, 0);
    ImGui::Dummy({width, height});
    ImGui::EndGroup();
    const ImVec2 max{min.x + width, min.y + height};
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, item_color(tone, 0.18F), height / 2);
    draw_centered_text(min, max, text, item_color(tone));
    landmark("text", text);
}

void section(std::string_view title) {
    if (ImGui::GetCursorPosY() > ImGui::GetCursorStartPos().y + ImGui::GetScrollY() + 1) ImGui::Dummy(px(0, 1));
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    const FontScope font(Font::strong);
    clipped_text(title);
    const float left = ImGui::GetItemRectMax().x + px(8);
    const float y = std::floor((ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2);
    if (left < right) ImGui::GetWindowDrawList()->AddRectFilled({left, y}, {right, y + 1}, item_color(Tone::line));
}

void banner(Tone tone, std::string_view text) {
    const ImVec2 padding = px(8, 6);
    const float indent = padding.x + ImGui::GetFontSize() + px(6);
    const float width = std::max(ImGui::GetContentRegionAvail().x, indent + px(40));
    const float wrap = width - indent - padding.x;
    const ImVec2 min = ImGui::GetCursorScreenPos();
    ImGui::Dummy({width, wrapped_size(text, wrap).y + 2 * padding.y});
    landmark("banner", text);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(min, ImGui::GetItemRectMax(), item_color(tone, 0.13F), px(4));
    draw_text({min.x + padding.x, min.y + padding.y}, icon_for(tone), item_color(tone));
    if (text.empty()) return;
    list.AddText(ImGui::GetFont(), ImGui::GetFontSize(), {min.x + indent, min.y + padding.y}, item_color(Tone::text),
                 text.data(), text.data() + text.size(), wrap);
}

bool empty_state(const char* icon, std::string_view title, std::string_view hint, std::string_view action) {
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float width = std::clamp(room.x - px(16), px(40), px(320));
    const float needed = px(24) + wrapped_size(hint, width).y * 1.125F + (action.empty() ? 0 : px(34));
    const bool with_icon = room.y > needed + px(44);
    const float above = (room.y - needed - (with_icon ? px(34) : 0)) * 0.45F;
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + std::floor(std::max(above, 0.0F)));
    if (with_icon) {
        const FontScope font(Font::heading);
        centered_lines(icon, Tone::muted, width);
        ImGui::Dummy(px(0, 1));
    }
    {
        const FontScope font(Font::strong);
        centered_lines(title, Tone::text, width);
    }
    centered_lines(hint, Tone::muted, width);
    if (action.empty()) return false;
    ImGui::Dummy(px(0, 1));
    const float button_width = text_width(action) + px(28);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::floor(std::max(room.x - button_width, 0.0F) / 2));
    return button(action, ButtonStyle::primary, button_width);
}

}  // namespace tile2d::editor::widgets
