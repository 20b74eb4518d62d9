#include <fmt/core.h>
#include <spng.h>

#include <cstdint>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <tile2d/core/limits.hpp>
#include <tile2d/render/png.hpp>

namespace tile2d {
namespace {

using PngContext = std::unique_ptr<spng_ctx, void (*)(spng_ctx*)>;

PngContext new_png_context(int flags) {
    PngContext context(spng_ctx_new(flags), spng_ctx_free);
    if (!context) throw std::bad_alloc();
    return context;
}

Result<Framebuffer> refused_png(const std::string& path, std::string code, std::string message) {
    return {std::nullopt, {{.file = path, .code = std::move(code), .message = std::move(message)}}};
}

Result<Framebuffer> damaged_png(const std::string& path, int error) {
    return refused_png(path, "bad-image",
                       fmt::format("this is not a whole PNG image ({}); export it again as PNG", spng_strerror(error)));
}

int write_png_bytes(spng_ctx* /*context*/, void* stream, void* bytes, std::size_t count) {
    try {
        auto& out = *static_cast<std::ostream*>(stream);
        return out.write(static_cast<const char*>(bytes), static_cast<std::streamsize>(count)) ? 0 : SPNG_IO_ERROR;
    } catch (const std::exception&) {
        // Nothing may be thrown through a C library.
        return SPNG_IO_ERROR;
    }
}

void require_png_written(int error) {
    if (error == 0 || error == SPNG_EOI) return;
    throw std::runtime_error(fmt::format("cannot write the PNG image: {}", spng_strerror(error)));
}

}  // namespace

Result<Framebuffer> read_png(const std::string& path, std::string_view bytes) {
    const PngContext context = new_png_context(0);
    spng_set_chunk_limits(context.get(), limits::file_bytes, limits::file_bytes);
    spng_set_png_buffer(context.get(), bytes.empty() ? "" : bytes.data(), bytes.size());
    spng_ihdr header{};
    if (const int error = spng_get_ihdr(context.get(), &header)) return damaged_png(path, error);
    constexpr auto most = static_cast<std::uint32_t>(limits::image_side);
    if (header.width > most || header.height > most) {
        return refused_png(path, "image-too-large",
                           fmt::format("the image is {}x{}, past the limit of {}x{}; split it or scale it down",
                                       header.width, header.height, most, most));
    }
    Framebuffer image({static_cast<int>(header.width), static_cast<int>(header.height)});
    const int error = spng_decode_image(context.get(), image.cells().data(), image.cells().size_bytes(), SPNG_FMT_RGBA8,
                                        SPNG_DECODE_TRNS);
    if (error != 0) return damaged_png(path, error);
    return {std::move(image), {}};
}

std::string write_png(const Framebuffer& image) {
    std::ostringstream file;
    PngWriter(file, image.size()).add(image);
    return std::move(file).str();
}

PngWriter::PngWriter(std::ostream& stream, Size size) : context_(new_png_context(SPNG_CTX_ENCODER)) {
    if (size.width <= 0 || size.height <= 0) throw std::invalid_argument("a PNG image needs at least one pixel");
    spng_set_png_stream(context_.get(), write_png_bytes, &stream);
    // Enlarged pixel art repeats its rows, so this packs it nearly as well as the defaults, several times as fast.
    spng_set_option(context_.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);
    spng_set_option(context_.get(), SPNG_IMG_COMPRESSION_LEVEL, 3);
    spng_ihdr header{.width = static_cast<std::uint32_t>(size.width),
                     .height = static_cast<std::uint32_t>(size.height),
                     .bit_depth = 8,
                     .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    require_png_written(spng_set_ihdr(context_.get(), &header));
    require_png_written(
        spng_encode_image(context_.get(), nullptr, 0, SPNG_FMT_PNG, SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
}

void PngWriter::add(const Framebuffer& rows) {
    for (int y = 0; y < rows.height(); ++y) {
        require_png_written(spng_encode_row(context_.get(), rows.row(y).data(), rows.row(y).size_bytes()));
    }
}

}  // namespace tile2d
