#pragma once

#include <string>
#include <string_view>
#include <tile2d/core/diagnostic.hpp>
#include <tile2d/render/framebuffer.hpp>

namespace tile2d {

/// Any colour type and bit depth. An image past limits::image_side is refused before it is decoded.
/// `path` only names the file in messages.
Result<Framebuffer> read_png(const std::string& path, std::string_view bytes);

/// The bytes of a PNG file. Throws std::invalid_argument for an image with no pixels.
std::string write_png(const Framebuffer& image);

}  // namespace tile2d
