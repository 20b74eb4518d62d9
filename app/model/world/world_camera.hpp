#pragma once

#include <optional>
#include <tile2d/core/geometry.hpp>
#include <utility>

#include "model/view/pan_zoom.hpp"

namespace tile2d::editor {

/// `pixels` on the screen to `cells` of the world; one of the two is 1.
struct WorldZoom {
    int pixels = 1;
    int cells = 1;

    double scale() const { return static_cast<double>(pixels) / cells; }
    friend bool operator==(WorldZoom, WorldZoom) = default;
};

/// What a view shows of a world. Screen places count from the view's top left corner.
class WorldCamera {
public:
    WorldCamera();

    /// Its y runs down, and the world's runs up.
    PanZoom& pan_zoom() { return pan_zoom_; }
    void resize(Size view);
    Size view() const { return pan_zoom_.viewport(); }

    WorldZoom zoom() const;
    void look_at(Point cell);
    /// Centres `area` at the closest zoom at which it takes no more than `share` of the view. Before the view has
    /// a size, the zoom waits for one.
    void frame(Rect area, double share);

    Point centre() const;
    Point cell_at(Vec2 screen) const;
    /// Where the bottom left corner of `cell` is, in whole pixels.
    Vec2 screen_of(Point cell) const;
    /// The cells in sight.
    Rect area() const;

private:
    PanZoom pan_zoom_;
    /// What frame() was last asked for while there was no view.
    std::optional<std::pair<Rect, double>> waiting_;
};

}  // namespace tile2d::editor
