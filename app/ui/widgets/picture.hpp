#pragma once

#include <imgui.h>

#include <cstdint>
#include <tile2d/core/geometry.hpp>
#include <tile2d/render/framebuffer.hpp>

#include "ui/widgets/owners.hpp"

namespace tile2d::editor {

/// A framebuffer's pixels as a texture. It may be destroyed in a frame that has drawn it.
class Picture {
public:
    explicit Picture(Textures& textures) : textures_(&textures) {}
    Picture(Picture&& other) noexcept;
    Picture& operator=(Picture&& other) noexcept;
    ~Picture();

    /// Call it only when the pixels have changed.
    void upload(const Framebuffer& pixels);
    /// Zero before the first upload.
    Size size() const { return size_; }

    /// As an item at the cursor, pixel for pixel.
    void show() const;
    /// Into the current window's draw list, pixel for pixel, with its corner at a screen position.
    void draw(ImVec2 corner) const;
    /// Stretched. Newer ImGui versions blur this, so scale pixel art in the framebuffer where that matters.
    void draw(ImVec2 min, ImVec2 max, ImU32 tint = IM_COL32_WHITE) const;
    /// The same for some of its pixels.
    void draw_part(Rect part, ImVec2 min, ImVec2 max) const;

private:
    Textures* textures_;
    std::uint32_t texture_ = 0;
    Size size_;
};

}  // namespace tile2d::editor
