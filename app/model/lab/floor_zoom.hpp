#pragma once

#include <span>
#include <tile2d/floor/floor.hpp>
#include <tile2d/render/framebuffer.hpp>

// A zoom is the side of a tile in pixels. It is below 1 for a floor with more tiles than there are pixels for it.
namespace tile2d::editor {

inline constexpr float greatest_zoom = 64;

/// The largest zoom at which `cells` fit in `pixels`: whole wherever that wastes little, so that tiles are all alike.
float fitting_zoom(Size cells, Size pixels);

/// The zoom `steps` wheel clicks on.
float stepped_zoom(float zoom, int steps);

/// The zoom at which to draw a picture that is shown at `zoom`: a whole number or 1 over one, and no more than a
/// texture should hold.
float picture_zoom(Size cells, float zoom);

/// The floor's picture at a picture_zoom().
Framebuffer zoomed_picture(const Floor& floor, std::span<const Theme> themes, float zoom);

Size floor_size(const FloorSettings& settings);

}  // namespace tile2d::editor
