#include <algorithm>
#include <array>
#include <tile2d/core/text.hpp>

#include "export/entity_json.hpp"

namespace tile2d {
namespace {

void write_tileset(JsonStream& json, const Atlas& atlas) {
    const LookTileset& tileset = atlas.tileset();
    json.member("name", tileset.name);
    if (!tileset.image.empty()) json.member("image", image_path(atlas.look_path(), tileset.image));
    json.member("tile_width", atlas.tile_size().width).member("tile_height", atlas.tile_size().height);
    json.member("margin", tileset.margin).member("spacing", tileset.spacing).member("columns", atlas.columns());
    json.member("count", atlas.count()).member("offset", tileset.offset);
    if (tileset.transparent) json.member("transparent", to_hex(*tileset.transparent));
    json.objects("pictures", tileset.pictures, [&](const TilePicture& picture) {
        json.member("tile", picture.tile)
            .member("image", image_path(atlas.look_path(), picture.image))
            .place(atlas.source(picture.tile).part);
    });
    json.objects("animations", tileset.animations, [&](const TileAnimation& animation) {
        json.member("tile", animation.tile);
        json.objects("frames", animation.frames, [&](TileFrame frame) {
            json.member("tile", frame.tile).member("milliseconds", frame.milliseconds);
        });
    });
}

void write_art_tile(JsonStream& json, const ArtTile& tile) {
    json.place(tile.cell).member("tileset", tile.tileset).member("tile", tile.tile);
    if (tile.flips.x) json.member("flip_x", true);
    if (tile.flips.y) json.member("flip_y", true);
    if (tile.flips.diagonal) json.member("flip_diagonal", true);
    if (tile.offset != Point{}) json.member("offset", tile.offset);
    if (tile.alpha != 255) json.member("alpha", Fixed{tile.alpha * Fixed::scale / 255});
}

}  // namespace

void write_art(JsonStream& json, const Dressing& dressing) {
    const Size cell = dressing.projection.tile_size();
    json.key("art").open_object().member("tile_width", cell.width).member("tile_height", cell.height);
    // The last stands in for the tilesets that do not exist, so it is listed only when a tile needs it.
    const bool needs_last = std::ranges::any_of(dressing.layers, [&](const ArtLayer& layer) {
        return std::ranges::count(layer.tiles, dressing.tilesets.size() - 1, &ArtTile::tileset) > 0;
    });
    json.objects("tilesets", std::span(dressing.tilesets).first(dressing.tilesets.size() - (needs_last ? 0 : 1)),
                 [&](const auto& atlas) { write_tileset(json, *atlas); });
    json.objects("layers", dressing.layers, [&](const ArtLayer& layer) {
        constexpr std::array<std::string_view, 3> places{"under", "among", "over"};
        json.member("name", layer.name)
            .member("painted", layer.painted)
            .member("place", places[static_cast<int>(layer.place)]);
        json.member("opacity", layer.opacity).member("offset", layer.offset);
        json.objects("tiles", layer.tiles, [&](const ArtTile& tile) { write_art_tile(json, tile); });
    });
    json.close();
}

}  // namespace tile2d
