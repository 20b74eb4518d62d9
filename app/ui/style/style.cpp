#include "ui/style/style.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/style/ui_context.hpp"

namespace tile2d::editor {
namespace {

struct ToneValues {
    std::uint32_t dark;
    std::uint32_t light;
};

constexpr auto tone_values = std::to_array<ToneValues>({
    {0xE4E6EE, 0x1F2230},  // text
    {0x969CB0, 0x62687C},  // muted
    {0x9A94FF, 0x5A4FD8},  // accent
    {0x14141F, 0xFFFFFF},  // on_accent
    {0x5FD39A, 0x14804A},  // success
    {0xF2B95A, 0xA35F00},  // warning
    {0xFF7A80, 0xC92F3B},  // error
    {0x20222C, 0xF7F7FA},  // panel
    {0x303341, 0xE9EAF1},  // raised
    {0x16171E, 0xFFFFFF},  // sunken
    {0x17181F, 0xCDD0DC},  // backdrop
    {0x0F1015, 0xDDDFE8},  // chrome
    {0x363A4A, 0xCFD2DE},  // line
    {0x3A3868, 0xDCD9FA},  // selection
});
static_assert(tone_values.size() == static_cast<std::size_t>(Tone::selection) + 1);

}  // namespace

float ui_scale() { return ui_context().scale; }

float px(float length) { return std::round(length * ui_scale()); }

ImVec2 px(float width, float height) { return {px(width), px(height)}; }

bool dark_style() { return ui_context().dark; }

Color pixel_color(Tone tone) {
    const ToneValues& values = tone_values[static_cast<std::size_t>(tone)];
    const std::uint32_t rgb = dark_style() ? values.dark : values.light;
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8), static_cast<std::uint8_t>(rgb)};
}

ImU32 color(Color value) { return IM_COL32(value.r, value.g, value.b, value.a); }

ImU32 color(Tone tone, float alpha) {
    Color value = pixel_color(tone);
    value.a = static_cast<std::uint8_t>(std::clamp(alpha, 0.0F, 1.0F) * 255);
    return color(value);
}

FontScope::FontScope(Font font) { ui_context().fonts.push(font); }

FontScope::~FontScope() { ImGui::PopFont(); }

}  // namespace tile2d::editor
