#pragma once

#include <imgui.h>

#include <optional>
#include <tile2d/core/geometry.hpp>
#include <tile2d/render/framebuffer.hpp>

#include "ui/widgets/picture.hpp"

namespace tile2d::editor {

/// A sheet of tiles from which a click picks one and a drag a block. Ctrl and the wheel zoom it.
class AtlasPicker {
public:
    explicit AtlasPicker(Textures& textures) : picture_(textures) {}

    /// `sheet` holds the tiles edge to edge. Call it only when they have changed.
    void show(const Framebuffer& sheet, Size tile_size);
    /// Columns and rows.
    Size grid() const { return grid_; }

    /// As a child window of `size`. `block` counts in tiles, and may be empty. Returns true when a pick ends.
    /// Tests find a tile as `atlas INDEX`.
    bool draw(const char* id, Rect& block, ImVec2 size = {0, 0});
    /// Into the square at `corner`. A tile that the sheet lacks draws nothing.
    void draw_tile(int tile, ImVec2 corner, float side) const;

private:
    float zoom();
    void mark_tiles(ImVec2 corner, ImVec2 tile) const;

    Picture picture_;
    Size tile_size_{1, 1};
    Size grid_;
    /// 0 fits the width.
    float zoom_ = 0;
    std::optional<Point> pressed_;
    /// Several panels may draw one picker in a frame.
    ImGuiID pressed_in_ = 0;
};

}  // namespace tile2d::editor
