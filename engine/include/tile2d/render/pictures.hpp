#pragma once

#include <span>
#include <tile2d/floor/floor.hpp>
#include <tile2d/render/framebuffer.hpp>

// Plans from straight above, whatever the project's view. Cell x,y is the square of `scale` pixels at x * scale,
// y * scale. Scales 1 to 3 are flat colours, cheap enough for thousands of thumbnails; larger ones add detail.
namespace tile2d {

/// The colour of rock, for what surrounds a picture.
inline constexpr Color picture_background{16, 17, 23};

/// With the start, the exit, keys, gates and entities marked.
Framebuffer floor_picture(const Floor& floor, std::span<const Theme> themes, int scale);

/// With each spawn point in the colour of its likeliest entity.
Framebuffer room_picture(const Room& room, const Catalog& catalog, std::span<const Theme> themes, int scale);

/// The same with the project's own kinds of tile.
Framebuffer room_picture_with_kinds(const Room& room, const Catalog& catalog, const Manifest& manifest, int scale);

/// The marks of floor_picture() alone, on a picture whose top left cell is `corner`.
void mark_floor(Framebuffer& picture, const Floor& floor, int scale, Point corner = {});

/// The greatest scale up to `wanted` that keeps a picture of `cells` within limits::image_side.
int picture_scale(Size cells, int wanted);

}  // namespace tile2d
