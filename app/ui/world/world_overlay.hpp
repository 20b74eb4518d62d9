#pragma once

#include <imgui.h>

#include "model/world/world_scene.hpp"
#include "ui/style/tone.hpp"

namespace tile2d::editor {

/// Draws over the picture of a world, whose top left corner is at `corner` on the screen.
class WorldOverlay {
public:
    WorldOverlay(const WorldCamera& camera, ImVec2 corner) : camera_(camera), corner_(corner) {}

    ImVec2 top_left(Rect area) const { return place({area.x, area.bottom()}); }
    ImVec2 bottom_right(Rect area) const { return place({area.right(), area.y}); }

    /// Each layer's name and `top`, down the left edge.
    void draw_layer_marks(const World& world, int selected) const;
    void outline(const Structure& structure, Tone tone) const;
    /// A frame round the cell, and what it holds in the bottom left corner.
    void draw_readout(Point cell, const WorldCell& found) const;
    /// The middle of the view, and its coordinates and the zoom in the top right corner.
    void draw_position() const;

private:
    ImVec2 place(Point cell) const;
    ImVec2 far_corner() const;

    const WorldCamera& camera_;
    ImVec2 corner_;
};

}  // namespace tile2d::editor
