#pragma once

#include <array>
#include <span>
#include <tile2d/floor/floor.hpp>
#include <tile2d/render/framebuffer.hpp>

// A zoom is the side of a tile in pixels. It is below 1 for a floor with more tiles than there are pixels for it.
namespace tile2d::editor {

inline constexpr float greatest_zoom = 64;
/// The steps of the wheel.
inline constexpr auto floor_zooms = std::to_array<double>(
    {0.0625, 0.125, 0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 24, 32, 40, 48, greatest_zoom});

/// The largest zoom at which `cells` fit in `pixels`: whole wherever that wastes little, so that tiles are all alike.
float fitting_zoom(Size cells, Size pixels);

/// The zoom at which to draw a picture that is shown at `zoom`: a whole number or 1 over one, and no more than a
/// texture should hold.
float picture_zoom(Size cells, float zoom);

/// The floor's picture at a picture_zoom().
Framebuffer zoomed_picture(const Floor& floor, std::span<const Theme> themes, float zoom);

Size floor_size(const FloorSettings& settings);

}  // namespace tile2d::editor
