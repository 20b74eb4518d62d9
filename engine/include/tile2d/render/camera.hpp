#pragma once

#include <array>
#include <span>
#include <tile2d/render/projection.hpp>

namespace tile2d {

/// Which part of a map a viewport shows. Screen pixels count from the viewport's top left corner.
class Camera {
public:
    Camera() = default;
    /// At zoom 1, centred on position 0,0.
    Camera(View view, Size viewport) : Camera(Projection(view), viewport) {}
    Camera(Projection projection, Size viewport);

    const Projection& projection() const { return projection_; }
    Size viewport() const { return viewport_; }
    /// Screen pixels to an art pixel: a whole number up to 16, or 3/2, 1/2 or 1/4.
    double zoom() const { return zoom_; }
    /// The screen pixel of art pixel 0,0.
    Point origin() const { return origin_; }

    /// The steps of zoom(), rising.
    static std::span<const double> zooms();
    /// For a program that pans and zooms by itself. `zoom` is one of zooms().
    void place(double zoom, Point origin);

    /// Keeps what is in the middle.
    void resize(Size viewport);
    /// Centres `cells`, walls included, at the greatest zoom that leaves `margin` screen pixels round them.
    void fit(Rect cells, int margin = 0);
    void centre_on(Vec2 position);
    /// Moves the picture by this many screen pixels.
    void pan(Point pixels);
    /// Positive steps zoom in. What is under the screen pixel `anchor` stays there.
    void zoom_by(int steps, Point anchor);

    Point to_screen(Vec2 position) const;
    /// The place on the floor under the middle of a screen pixel.
    Vec2 to_position(Point screen) const;
    /// The cell whose floor tile is drawn at `screen`; it may lie outside the map.
    Point cell_at(Point screen) const;
    /// The corners of `cells` on the screen, clockwise from that of the first cell.
    std::array<Point, 4> corners(Rect cells) const;
    /// The art pixels that show, wholly or in part.
    Rect visible_pixels() const;

    friend bool operator==(const Camera&, const Camera&) = default;

private:
    Projection projection_;
    Size viewport_;
    double zoom_ = 1;
    Point origin_;
};

}  // namespace tile2d
