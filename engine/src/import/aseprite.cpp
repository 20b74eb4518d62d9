#include "import/aseprite.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <tile2d/core/limits.hpp>
#include <vector>

#include "import/inflate.hpp"

namespace tile2d {
namespace {

struct UnusableAseprite : std::runtime_error {
    using std::runtime_error::runtime_error;
};

void require_sound(bool holds, const char* fault = "it is damaged") {
    if (!holds) throw UnusableAseprite(fault);
}

std::string_view bytes_from(std::string_view bytes, std::size_t at) {
    require_sound(at <= bytes.size());
    return bytes.substr(at);
}

std::uint32_t little_endian(std::string_view bytes, std::size_t at, std::size_t length) {
    require_sound(at + length <= bytes.size());
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < length; ++i)
        value |= std::uint32_t{static_cast<std::uint8_t>(bytes[at + i])} << (8 * i);
    return value;
}

std::uint8_t byte_at(std::string_view bytes, std::size_t at) {
    return static_cast<std::uint8_t>(little_endian(bytes, at, 1));
}

int word_at(std::string_view bytes, std::size_t at) { return static_cast<int>(little_endian(bytes, at, 2)); }

Color laid_over(Color below, Color above, int opacity) {
    const int top = above.a * opacity / 255;
    const int rest = below.a * (255 - top) / 255;
    if (top == 0) return below;
    const auto mix = [&](int a, int b) { return static_cast<std::uint8_t>((a * top + b * rest) / (top + rest)); };
    return {mix(above.r, below.r), mix(above.g, below.g), mix(above.b, below.b), static_cast<std::uint8_t>(top + rest)};
}

class AsepriteDecoder {
public:
    Framebuffer decode(std::string_view file) {
        constexpr std::size_t file_header = 128;
        constexpr std::size_t frame_header = 16;
        constexpr std::size_t chunk_header = 6;
        const Size size{word_at(file, 8), word_at(file, 10)};
        require_sound(size.width > 0 && size.height > 0);
        afford(size);
        pixel_bytes_ = word_at(file, 12) / 8;
        require_sound(pixel_bytes_ == 1 || pixel_bytes_ == 2 || pixel_bytes_ == 4);
        layers_have_opacity_ = (byte_at(file, 14) & 1U) != 0;
        clear_index_ = byte_at(file, 28);
        image_ = Framebuffer(size, transparent);
        std::string_view rest =
            bytes_from(bytes_from(file, file_header).substr(0, little_endian(file, file_header, 4)), frame_header);
        while (!rest.empty()) {
            const std::size_t length = little_endian(rest, 0, 4);
            read_chunk(word_at(rest, 4), bytes_from(rest.substr(0, length), chunk_header));
            rest = bytes_from(rest, length);
        }
        return std::move(image_);
    }

private:
    struct Layer {
        bool shown = false;
        bool background = false;
        bool plain = true;
        int opacity = 255;
    };

    void afford(Size size) {
        pixels_left_ -= std::int64_t{size.width} * size.height;
        require_sound(std::max(size.width, size.height) <= limits::image_side && pixels_left_ >= 0, "it is too large");
    }

    void read_chunk(int type, std::string_view chunk) {
        if (type == 0x2004) read_layer(chunk);
        if (type == 0x2005) draw_cel(chunk);
        if (type == 0x2019) read_palette(chunk);
        if (type == 0x0004 && !has_palette_) read_old_palette(chunk);
    }

    void read_layer(std::string_view chunk) {
        constexpr int visible = 1;
        constexpr int background = 8;
        constexpr int reference = 64;
        const int flags = word_at(chunk, 0);
        groups_shown_.resize(std::min<std::size_t>(word_at(chunk, 4), groups_shown_.size()));
        const bool shown =
            (flags & (visible | reference)) == visible && (groups_shown_.empty() || groups_shown_.back());
        groups_shown_.push_back(shown);
        layers_.push_back({shown, (flags & background) != 0, word_at(chunk, 10) == 0,
                           layers_have_opacity_ ? byte_at(chunk, 12) : 255});
    }

    void read_palette(std::string_view chunk) {
        has_palette_ = true;
        std::size_t at = 20;
        for (std::size_t i = little_endian(chunk, 4, 4); i <= little_endian(chunk, 8, 4) && i < palette_.size(); ++i) {
            palette_[i] = {byte_at(chunk, at + 2), byte_at(chunk, at + 3), byte_at(chunk, at + 4),
                           byte_at(chunk, at + 5)};
            const bool named = (word_at(chunk, at) & 1) != 0;
            at += 6 + (named ? 2 + word_at(chunk, at + 6) : 0);
        }
    }

    void read_old_palette(std::string_view chunk) {
        std::size_t at = 2;
        std::size_t index = 0;
        for (int packet = word_at(chunk, 0); packet > 0; --packet) {
            index += byte_at(chunk, at);
            int count = byte_at(chunk, at + 1) == 0 ? 256 : byte_at(chunk, at + 1);
            for (at += 2; count > 0; --count, at += 3)
                palette_[index++ % 256] = {byte_at(chunk, at), byte_at(chunk, at + 1), byte_at(chunk, at + 2)};
        }
    }

    Color pixel(std::string_view pixels, std::size_t at, const Layer& layer) const {
        const std::uint8_t first = byte_at(pixels, at);
        if (pixel_bytes_ == 1) return first == clear_index_ && !layer.background ? transparent : palette_[first];
        if (pixel_bytes_ == 2) return {first, first, first, byte_at(pixels, at + 1)};
        return {first, byte_at(pixels, at + 1), byte_at(pixels, at + 2), byte_at(pixels, at + 3)};
    }

    void draw_cel(std::string_view chunk) {
        constexpr int raw = 0;
        constexpr int compressed = 2;
        require_sound(word_at(chunk, 0) < std::ssize(layers_));
        const Layer& layer = layers_[word_at(chunk, 0)];
        if (!layer.shown) return;
        const int form = word_at(chunk, 7);
        require_sound(layer.plain && (form == raw || form == compressed), "it has a blend mode or a tilemap layer");
        const Rect area{static_cast<std::int16_t>(word_at(chunk, 2)), static_cast<std::int16_t>(word_at(chunk, 4)),
                        word_at(chunk, 16), word_at(chunk, 18)};
        afford(area.size());
        const std::size_t length = static_cast<std::size_t>(area.width) * area.height * pixel_bytes_;
        const std::string pixels =
            form == raw ? std::string(bytes_from(chunk, 20)) : inflated(bytes_from(chunk, 20), length).value_or("");
        const int opacity = byte_at(chunk, 6) * layer.opacity / 255;
        for_each_cell(intersection(area, image_.bounds()), [&](Point at) {
            const std::size_t index = static_cast<std::size_t>(at.y - area.y) * area.width + (at.x - area.x);
            image_[at] = laid_over(image_[at], pixel(pixels, index * pixel_bytes_, layer), opacity);
        });
    }

    Framebuffer image_;
    std::int64_t pixels_left_ = std::int64_t{limits::image_side} * limits::image_side;
    int pixel_bytes_ = 4;
    bool layers_have_opacity_ = false;
    bool has_palette_ = false;
    std::uint8_t clear_index_ = 0;
    std::array<Color, 256> palette_{};
    std::vector<Layer> layers_;
    std::vector<bool> groups_shown_;
};

}  // namespace

bool is_aseprite(std::string_view bytes) { return bytes.size() > 6 && word_at(bytes, 4) == 0xa5e0; }

Result<Framebuffer> read_aseprite(const std::string& path, std::string_view bytes) {
    try {
        return {AsepriteDecoder().decode(bytes), {}};
    } catch (const UnusableAseprite& fault) {
        return {std::nullopt,
                {{Severity::error, path, {}, "bad-image", fault.what() + std::string("; export it as a PNG file")}}};
    }
}

}  // namespace tile2d
