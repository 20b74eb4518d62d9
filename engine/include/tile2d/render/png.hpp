#pragma once

#include <functional>
#include <memory>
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

/// Writes a PNG file a band at a time, so that a large picture never has to be in memory whole.
class PngWriter {
public:
    /// What it throws comes out of the constructor or of add().
    using Sink = std::function<void(std::string_view)>;

    PngWriter(Sink write, Size size);
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;
    ~PngWriter();

    /// The next rows from the top, as wide as the image. The last row ends the file.
    void add(const Framebuffer& rows);

private:
    struct Encoder;
    std::unique_ptr<Encoder> encoder_;
};

}  // namespace tile2d
