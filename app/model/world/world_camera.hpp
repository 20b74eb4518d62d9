#pragma once

#include <optional>
#include <tile2d/core/geometry.hpp>
#include <utility>

namespace tile2d::editor {

/// `pixels` on the screen to `cells` of the world; one of the two is 1.
struct WorldZoom {
    int pixels = 1;
    int cells = 1;

    double scale() const { return static_cast<double>(pixels) / cells; }
    friend bool operator==(WorldZoom, WorldZoom) = default;
};

/// A place in the world or on the screen, finer than a cell or a pixel.
struct Spot {
    double x = 0;
    double y = 0;
};

/// What a view shows of a world. Screen places count from the view's top left corner.
class WorldCamera {
public:
    void resize(Size view);
    Size view() const { return view_; }

    WorldZoom zoom() const;
    /// Keeps what is at the screen place `about` where it is.
    void zoom_by(int steps, Spot about);
    void zoom_by(int steps) { zoom_by(steps, {view_.width / 2.0, view_.height / 2.0}); }
    /// Moves the picture by so many pixels.
    void pan(Spot pixels);
    void look_at(Point cell);
    /// Centres `area` at the closest zoom at which it takes no more than `share` of the view. Before the view has
    /// a size, the zoom waits for one.
    void frame(Rect area, double share);

    Point centre() const;
    Point cell_at(Spot screen) const;
    /// Where the bottom left corner of `cell` is, in whole pixels.
    Spot screen_of(Point cell) const;
    /// The cells in sight.
    Rect area() const;

private:
    void move_to(Spot centre);
    Spot world_of(Spot screen) const;

    static constexpr Size no_view{1, 1};

    Size view_ = no_view;
    /// What frame() was last asked for while there was no view.
    std::optional<std::pair<Rect, double>> waiting_;
    Spot centre_;
    int level_ = 4;
};

}  // namespace tile2d::editor
