#pragma once

#include <span>
#include <string>
#include <tile2d/floor/floor.hpp>

namespace tile2d {

/// The bytes of a PNG file of floor_picture(), at 16 pixels a tile or as many as limits::image_side allows.
std::string floor_png(const Floor& floor, std::span<const Theme> themes);

}  // namespace tile2d
