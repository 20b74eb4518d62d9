#pragma once

#include <tile2d/render/dressing.hpp>

namespace tile2d {

/// A tile as it is drawn at one moment.
struct ShownTile {
    const Sprite& sprite;
    /// Where its pivot goes.
    Point at;
    std::uint8_t opacity = 255;
};

/// Calls `visit(layer, tile, shown)` in drawing order for the tiles that reach into `pixels`, from whose corner `at`
/// counts.
template <class Visit>
void for_each_shown_tile(const Dressing& dressing, Rect pixels, std::int64_t milliseconds, Visit visit) {
    for (const ArtLayer& layer : dressing.layers) {
        // Rounded down twice, as Tiled does it, so that a translucent layer has the very pixels that it has there.
        const auto layer_opacity = layer.opacity.raw * 256 / Fixed::scale * 255 / 256;
        for (const ArtTile& tile : layer.tiles) {
            const Rect box = dressing.box_of(layer, tile);
            if (!overlap(box, pixels)) continue;
            const Atlas& atlas = *dressing.tilesets[tile.tileset];
            const auto opacity = static_cast<std::uint8_t>((tile.alpha * layer_opacity + 127) / 255);
            visit(layer, tile,
                  ShownTile{atlas.sprite(atlas.frame_at(tile.tile, milliseconds), tile.flips),
                            Point{box.x, box.bottom()} - pixels.origin(), opacity});
        }
    }
}

}  // namespace tile2d
