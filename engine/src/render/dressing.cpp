#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <tile2d/core/limits.hpp>

#include "render/art_tiles.hpp"

namespace tile2d {
namespace {

/// The mean of the pixels in `area`, weighted by their alpha.
Color mean_color(const Framebuffer& image, Rect area) {
    std::array<std::int64_t, 4> sum{};
    for_each_cell(area, [&](Point at) {
        const Color pixel = image[at];
        sum = {sum[0] + pixel.r * pixel.a, sum[1] + pixel.g * pixel.a, sum[2] + pixel.b * pixel.a, sum[3] + pixel.a};
    });
    if (sum[3] == 0) return transparent;
    const auto channel = [&](int index) { return static_cast<std::uint8_t>(sum[index] / sum[3]); };
    return {channel(0), channel(1), channel(2), static_cast<std::uint8_t>(sum[3] / (area.width * area.height))};
}

}  // namespace

Rect Dressing::box_of(const ArtLayer& layer, const ArtTile& tile) const {
    const Atlas& atlas = *tilesets[tile.tileset];
    const Rect cell = projection.bounds({tile.cell.x, tile.cell.y, 1, 1});
    const Size pixels = atlas.size_of(tile.tile, tile.flips);
    return moved({cell.x, cell.bottom() - pixels.height, pixels.width, pixels.height},
                 tile.offset + layer.offset + atlas.tileset().offset);
}

bool Dressing::is_animated() const {
    return std::ranges::any_of(layers, [&](const ArtLayer& layer) {
        return std::ranges::any_of(layer.tiles, [&](const ArtTile& tile) {
            return std::ranges::count(tilesets[tile.tileset]->tileset().animations, tile.tile, &TileAnimation::tile) >
                   0;
        });
    });
}

void draw_art(Framebuffer& target, const Dressing& dressing, Point corner, std::int64_t milliseconds) {
    for_each_shown_tile(dressing, moved(target.bounds(), corner), milliseconds,
                        [&](const ArtLayer&, const ArtTile&, const ShownTile& shown) {
                            blit(target, shown.sprite, shown.at, {.opacity = shown.opacity});
                        });
}

Framebuffer art_picture(const Dressing& dressing, std::int64_t milliseconds) {
    const Rect bounds = dressing.bounds();
    constexpr int most_side = 4 * limits::image_side;
    if (std::max(bounds.width, bounds.height) > most_side ||
        std::int64_t{bounds.width} * bounds.height > std::int64_t{most_side} * limits::image_side) {
        throw std::invalid_argument(
            fmt::format("the art is {}x{} pixels, which is too large for one picture", bounds.width, bounds.height));
    }
    Framebuffer picture(bounds.size(), transparent);
    draw_art(picture, dressing, bounds.origin(), milliseconds);
    return picture;
}

Framebuffer art_plan(const Dressing& dressing, Rect cells, int scale, std::int64_t milliseconds) {
    Framebuffer plan({cells.width * scale, cells.height * scale}, transparent);
    if (dressing.projection.view() == View::isometric) return plan;
    const Rect pixels = dressing.projection.bounds(cells);
    Framebuffer art(pixels.size(), transparent);
    draw_art(art, dressing, pixels.origin(), milliseconds);
    if (art.size() == plan.size()) return art;
    const Size tile = dressing.projection.tile_size();
    for_each_cell(plan.bounds(), [&](Point at) {
        const Point from{at.x * tile.width / scale, at.y * tile.height / scale};
        plan[at] = mean_color(art, {from.x, from.y, std::max(1, (at.x + 1) * tile.width / scale - from.x),
                                    std::max(1, (at.y + 1) * tile.height / scale - from.y)});
    });
    return plan;
}

}  // namespace tile2d
