#pragma once

#include <map>
#include <optional>
#include <string>
#include <tile2d/core/vec2.hpp>

#include "import/tiled_fields.hpp"

namespace tile2d {

/// What an object takes from the tile that it shows.
struct TiledTile {
    std::string tile_class;
    Properties properties;
    /// The point of the picture that the object's place names, from 0,0 at its top left to 1,1.
    std::optional<Vec2> anchor;
    /// How far from there the picture is drawn, in the same measure.
    Vec2 offset;
    /// Its tileset is in another file, so nothing is known of it.
    bool external = false;
};

class TiledTilesets {
public:
    TiledTilesets() = default;
    explicit TiledTilesets(const JsonField& tilesets);

    /// `number` is a map's, without flip bits.
    TiledTile tile(int number) const;

private:
    /// By the number of their first tile: what all the tiles of a tileset share.
    std::map<int, TiledTile> tilesets_;
    std::map<int, TiledTile> tiles_;
};

}  // namespace tile2d
