#pragma once

#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>
#include <tile2d/core/diagnostic.hpp>
#include <tile2d/render/framebuffer.hpp>

struct spng_ctx;

namespace tile2d {

/// Any colour type and bit depth. An image past limits::image_side is refused before it is decoded.
/// `path` only names the file in messages.
Result<Framebuffer> read_png(const std::string& path, std::string_view bytes);

/// The bytes of a PNG file. Throws std::invalid_argument for an image with no pixels.
std::string write_png(const Framebuffer& image);

/// Writes a PNG file a band at a time, so that a large picture never has to be in memory whole.
/// Throws std::runtime_error when the stream fails.
class PngWriter {
public:
    PngWriter(std::ostream& stream, Size size);

    /// The next rows from the top, as wide as the image. The last row ends the file.
    void add(const Framebuffer& rows);

private:
    std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> context_;
};

}  // namespace tile2d
