#pragma once

#include <imgui.h>

#include <cstdint>
#include <tile2d/core/color.hpp>

#include "ui/style/tone.hpp"

namespace tile2d::editor {

// The style of the current ImGui context. One ImGui unit is one pixel of the screen at every scale.

/// From 1 to 2.
float ui_scale();
/// A length given for 100% scale, in whole pixels.
float px(float length);
ImVec2 px(float width, float height);
bool dark_style();

ImU32 color(Tone tone, float alpha = 1);
ImU32 color(Color value);
/// For drawing into a framebuffer.
Color pixel_color(Tone tone);

enum class Font : std::uint8_t { body, strong, small, heading, mono };

/// Text is in `font` while this lives.
class FontScope {
public:
    explicit FontScope(Font font);
    FontScope(const FontScope&) = delete;
    FontScope& operator=(const FontScope&) = delete;
    ~FontScope();
};

}  // namespace tile2d::editor
