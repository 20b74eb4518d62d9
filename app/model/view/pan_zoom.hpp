#pragma once

#include <optional>
#include <span>
#include <tile2d/core/geometry.hpp>
#include <tile2d/core/vec2.hpp>

namespace tile2d::editor {

/// A rectangle of a view's content.
struct Bounds {
    Vec2 min;
    Vec2 max;

    Vec2 size() const { return max - min; }
    Vec2 centre() const { return (min + max) * 0.5; }

    friend bool operator==(const Bounds&, const Bounds&) = default;
};

Bounds bounds_of(Rect area);

/// Which part of a plane a viewport shows. Content is in any unit, such as cells, and may be negative.
/// Screen places are pixels from the viewport's top left corner, and a zoom is the pixels to one unit.
class PanZoom {
public:
    /// `zooms` are the steps of the wheel, rising, and must outlive it. It starts centred on 0,0.
    PanZoom(std::span<const double> zooms, double zoom) : zooms_(zooms), zoom_(zoom) {}

    Size viewport() const { return viewport_; }
    double zoom() const { return zoom_; }
    Vec2 centre() const { return to_content(middle()); }
    Bounds in_sight() const { return {to_content({}), to_content(middle() * 2)}; }
    /// Where content 0,0 is, in whole pixels, so that pictures side by side meet exactly.
    Vec2 origin() const;
    Vec2 to_screen(Vec2 content) const { return origin() + content * zoom_; }
    Vec2 to_content(Vec2 screen) const;

    /// Keeps what is in the middle.
    void resize(Size viewport);
    /// From now on the middle of the view stays within `limits`.
    void confine(const Bounds& limits);

    /// True until the view is panned or zoomed. While it is, its owner calls fit() as the content or the panel changes.
    bool fitted() const { return fitted_; }
    void refit() { fitted_ = true; }
    /// The greatest step at which `content` fits with `margin` pixels round it, else the least.
    double zoom_to_fit(Vec2 content, double margin = 0) const;
    /// `zoom` need not be one of the steps.
    void fit(Vec2 centre, double zoom);

    /// Moves the picture by so many pixels.
    void pan(Vec2 pixels);
    /// Positive steps zoom in. What is at the screen place `about` stays there.
    void zoom_by(int steps, Vec2 about);
    void zoom_by(int steps) { zoom_by(steps, middle()); }
    void centre_on(Vec2 content);

private:
    Vec2 middle() const { return {viewport_.width / 2.0, viewport_.height / 2.0}; }
    void move_origin(Vec2 origin);

    std::span<const double> zooms_;
    double zoom_;
    Size viewport_;
    Vec2 origin_;
    std::optional<Bounds> limits_;
    bool fitted_ = true;
};

/// Turns the fractions that a touchpad sends into whole steps of the wheel.
class WheelSteps {
public:
    int add(float turn);

private:
    float rest_ = 0;
};

}  // namespace tile2d::editor
