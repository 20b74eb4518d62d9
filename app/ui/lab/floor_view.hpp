#pragma once

#include <memory>
#include <optional>

#include "model/lab/floor_zoom.hpp"
#include "model/lab/portrait.hpp"
#include "ui/lab/lab.hpp"
#include "ui/lab/plot.hpp"
#include "ui/view/pan_zoom_view.hpp"
#include "ui/widgets/picture.hpp"

namespace tile2d::editor {

/// Where a floor lies on the screen.
struct FloorPlacement {
    ImVec2 origin;
    float zoom = 1;

    plot::Box box(Rect cells) const;

    ImVec2 centre(Point cell) const { return box({cell.x, cell.y, 1, 1}).centre(); }
    Point cell_at(ImVec2 position) const;
};

Point slot_of(const Floor& floor, Point cell);
/// The slot that holds `cell`, or off the grid the room; empty between rooms.
Rect place_at(const Floor& floor, Point cell);
/// The name of a room's node; empty on the grid.
std::string node_name(const Floor& floor, const PlacedRoom& placed);

/// The previewed floor as a picture, fitted to its area until it is panned or zoomed.
class FloorView {
public:
    struct Shown {
        /// Null until the first picture arrives.
        const Portrait* portrait = nullptr;
        plot::Box area;
        FloorPlacement placement;
        std::optional<Point> hovered;
        /// A click on `hovered` that did not turn into a drag.
        bool clicked = false;
    };

    /// Only a `movable` view takes drags and the wheel.
    FloorView(Lab& lab, bool movable);

    /// Asks for the picture of the previewed floor and takes the input, as one item. `saved` is the preview of the
    /// saved project, or null.
    Shown lay_out(ImVec2 size, const Preview* saved);
    void draw(const Shown& shown) const;
    /// The floor that was shown last, if any, faintly across the rest of the panel. It takes no room and no input.
    void draw_last_floor() const;
    /// Whether what is shown is the previewed floor of the project as edited.
    bool current() const;

    bool fitted() const { return camera_.fitted(); }
    void fit() { camera_.refit(); }

private:
    void steer(Size cells);
    void ask(const Preview* saved);

    Lab& lab_;
    bool movable_;
    std::optional<PortraitQuestion> question_;
    PortraitStudy study_;
    std::shared_ptr<const Portrait> uploaded_;
    Picture picture_;
    /// In tiles.
    PanZoom camera_{floor_zooms, 1};
    PanZoomView screen_{camera_};
};

}  // namespace tile2d::editor
