#include <fmt/core.h>
#include <spng.h>

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <tile2d/core/limits.hpp>
#include <tile2d/render/png.hpp>

namespace tile2d {
namespace {

using PngContext = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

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

int append_png_bytes(spng_ctx* /*context*/, void* file, void* bytes, std::size_t count) {
    try {
        static_cast<std::string*>(file)->append(static_cast<const char*>(bytes), count);
        return 0;
    } catch (const std::bad_alloc&) {
        return SPNG_IO_ERROR;
    }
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
    if (image.bounds().empty()) throw std::invalid_argument("a PNG image needs at least one pixel");
    std::string file;
    const PngContext context = new_png_context(SPNG_CTX_ENCODER);
    spng_set_png_stream(context.get(), append_png_bytes, &file);
    // Enlarged pixel art repeats its rows, so this packs it nearly as well as the defaults, several times as fast.
    spng_set_option(context.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);
    spng_set_option(context.get(), SPNG_IMG_COMPRESSION_LEVEL, 3);
    spng_ihdr header{.width = static_cast<std::uint32_t>(image.width()),
                     .height = static_cast<std::uint32_t>(image.height()),
                     .bit_depth = 8,
                     .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    spng_set_ihdr(context.get(), &header);
    const int error = spng_encode_image(context.get(), image.cells().data(), image.cells().size_bytes(), SPNG_FMT_PNG,
                                        SPNG_ENCODE_FINALIZE);
    if (error != 0) throw std::runtime_error(fmt::format("cannot encode a PNG image: {}", spng_strerror(error)));
    return file;
}

}  // namespace tile2d
