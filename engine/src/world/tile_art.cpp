#include "world/tile_art.hpp"

#include <algorithm>
#include <tile2d/core/random.hpp>
#include <tile2d/render/shapes.hpp>
#include <tile2d/world/picture.hpp>

namespace tile2d {
namespace {

constexpr int smallest_sprite_scale = 4;
constexpr int face_count = 4;

/// Each pixel is the mean of those that it covers.
Framebuffer resampled(const Framebuffer& image, Size size) {
    Framebuffer result(size, transparent);
    for_each_cell(result.bounds(), [&](Point pixel) {
        const Point from{pixel.x * image.width() / size.width, pixel.y * image.height() / size.height};
        const Rect covered{from.x, from.y, std::max(1, (pixel.x + 1) * image.width() / size.width - from.x),
                           std::max(1, (pixel.y + 1) * image.height() / size.height - from.y)};
        std::int64_t red = 0, green = 0, blue = 0, alpha = 0;
        for_each_cell(covered, [&](Point source) {
            const Color color = image[source];
            red += color.r * color.a;
            green += color.g * color.a;
            blue += color.b * color.a;
            alpha += color.a;
        });
        if (alpha == 0) return;
        const auto byte = [](std::int64_t value) { return static_cast<std::uint8_t>(value); };
        result[pixel] = {byte(red / alpha), byte(green / alpha), byte(blue / alpha),
                         byte(alpha / (covered.width * covered.height))};
    });
    return result;
}

/// The whole frame, with the transparent border that a Sprite trims.
Framebuffer frame_image(const SpriteFrame& frame) {
    Framebuffer image(frame.size, transparent);
    blit(image, frame.sprite, {frame.size.width / 2, frame.size.height});
    return image;
}

std::vector<Framebuffer> sprite_faces(const std::string& name, const SpriteLibrary& sprites, int scale) {
    const std::size_t colon = name.find(':');
    const auto found = sprites.sheets.find(name.substr(0, colon));
    if (found == sprites.sheets.end()) return {};
    const SpriteSheet& sheet = *found->second;
    const Animation* tag = colon == std::string::npos ? nullptr : sheet.find(name.substr(colon + 1));
    const auto frames = std::min<std::size_t>(face_count, tag != nullptr ? tag->frames.size() : sheet.frames.size());
    std::vector<Framebuffer> faces;
    faces.reserve(frames);
    for (std::size_t frame = 0; frame < frames; ++frame) {
        faces.push_back(
            resampled(frame_image(sheet.frames[tag != nullptr ? tag->frames[frame] : frame]), {scale, scale}));
    }
    return faces;
}

/// Solid ground is grainy, so that a wall of one colour does not look flat.
Framebuffer plain_face(Color color, bool grainy, int variant, int scale) {
    const int grains = scale < smallest_sprite_scale ? 1 : std::min(scale / 2, 8);
    Framebuffer face({grains, grains}, color);
    if (grainy) {
        for_each_cell(face.bounds(), [&](Point grain) {
            const auto roll = static_cast<int>(Dice{static_cast<Seed>(variant)}.with(grain).below(16));
            const int speck = grains == 1 ? 0 : roll == 0 ? 8 : roll < 3 ? -7 : 0;
            face[grain] = shaded(color, 97 + 2 * variant + speck);
        });
    }
    return resampled(face, {scale, scale});
}

}  // namespace

TileArt tile_art(const TileType& tile, const SpriteLibrary& sprites, int scale) {
    TileArt art{.color = tile.solid ? tile.color : with_alpha(tile.color, 226), .solid = tile.solid};
    if (scale >= smallest_sprite_scale) art.faces = sprite_faces(tile.sprite, sprites, scale);
    if (art.faces.empty()) {
        for (int variant = 0; variant < face_count; ++variant) {
            art.faces.push_back(plain_face(art.color, tile.solid, variant, scale));
        }
    }
    art.opaque = std::ranges::all_of(art.faces, [](const Framebuffer& face) {
        return std::ranges::all_of(face.cells(), [](Color color) { return color.a == 255; });
    });
    return art;
}

Sprite figure_art(const Entity& entity, const SpriteLibrary& sprites, int scale) {
    const Sprite* sprite = scale >= smallest_sprite_scale ? sprites.find(entity.sprite) : nullptr;
    if (sprite != nullptr && !sprite->bounds().empty()) {
        const auto scaled = [scale](int length) { return length * scale / world_sprite_scale; };
        const Rect bounds = sprite->bounds();
        const Size size{std::max(1, scaled(bounds.width)), std::max(1, scaled(bounds.height))};
        return {resampled(to_image(*sprite), size), {scaled(-bounds.x), size.height - scaled(bounds.bottom())}};
    }
    const auto across =
        static_cast<int>(std::clamp<std::int64_t>(2 * entity.radius.raw * scale / Fixed::scale, 1, 4 * scale));
    Framebuffer image({across, across}, across < 4 ? entity.color : transparent);
    if (across >= 4) {
        fill_ellipse(image, image.bounds(), entity.color);
        draw_ellipse(image, image.bounds(), shaded(entity.color, 55));
    }
    return {image, {across / 2, across}};
}

}  // namespace tile2d
