#include <fmt/core.h>
#include <spng.h>

#include <cstdint>
#include <exception>
#include <memory>
#include <stdexcept>
#include <tile2d/core/limits.hpp>
#include <tile2d/render/png.hpp>
#include <utility>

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
    std::string file;
    PngWriter([&file](std::string_view part) { file += part; }, image.size()).add(image);
    return file;
}

struct PngWriter::Encoder {
    Sink write;
    PngContext context = new_png_context(SPNG_CTX_ENCODER);
    /// Nothing may be thrown through a C library, so it waits here.
    std::exception_ptr failure;

    static int take_bytes(spng_ctx* /*context*/, void* self, void* bytes, std::size_t count) {
        Encoder& encoder = *static_cast<Encoder*>(self);
        try {
            encoder.write({static_cast<const char*>(bytes), count});
            return 0;
        } catch (...) {
            encoder.failure = std::current_exception();
            return SPNG_IO_ERROR;
        }
    }

    void require(int error) const {
        if (failure) std::rethrow_exception(failure);
        if (error == 0 || error == SPNG_EOI) return;
        throw std::runtime_error(fmt::format("cannot write the PNG image: {}", spng_strerror(error)));
    }
};

PngWriter::PngWriter(Sink write, Size size) : encoder_(std::make_unique<Encoder>(Encoder{std::move(write)})) {
    if (size.width <= 0 || size.height <= 0) throw std::invalid_argument("a PNG image needs at least one pixel");
    spng_ctx* const context = encoder_->context.get();
    spng_set_png_stream(context, Encoder::take_bytes, encoder_.get());
    // Enlarged pixel art repeats its rows, so this packs it nearly as well as the defaults, several times as fast.
    spng_set_option(context, SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_UP);
    spng_set_option(context, SPNG_IMG_COMPRESSION_LEVEL, 3);
    spng_ihdr header{.width = static_cast<std::uint32_t>(size.width),
                     .height = static_cast<std::uint32_t>(size.height),
                     .bit_depth = 8,
                     .color_type = SPNG_COLOR_TYPE_TRUECOLOR_ALPHA};
    encoder_->require(spng_set_ihdr(context, &header));
    encoder_->require(
        spng_encode_image(context, nullptr, 0, SPNG_FMT_PNG, SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
}

PngWriter::~PngWriter() = default;

void PngWriter::add(const Framebuffer& rows) {
    for (int y = 0; y < rows.height(); ++y) {
        encoder_->require(spng_encode_row(encoder_->context.get(), rows.row(y).data(), rows.row(y).size_bytes()));
    }
}

}  // namespace tile2d
