#pragma once

#include <array>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <tile2d/core/vec2.hpp>

#include "import/names.hpp"
#include "import/tiled/tiled_properties.hpp"

namespace tile2d {

struct TiledTile {
    std::string tile_class;
    TiledFields properties;
    /// It has a collision shape.
    bool collides = false;
    double probability = 1;
};

/// A tile's terrains, clockwise from its top edge: edges at even places and corners at odd ones. 0 is none.
using WangId = std::array<int, 8>;

struct TiledTerrainSet {
    std::string name;
    /// Indexes into Source::marks. Terrain 1 is the first.
    std::vector<int> marks;
    std::map<int, WangId> tiles;
};

struct TiledTileset {
    LookTileset art;
    /// As Tiled has it.
    std::string name;
    /// Where it is declared.
    std::string path;
    Location location;
    /// The point of a tile's picture that an object's place names, from 0,0 at its top left to 1,1.
    std::optional<Vec2> anchor;
    /// Only those of which the file says something.
    std::map<int, TiledTile> tiles;
    std::vector<TiledTerrainSet> terrain_sets;
    /// Its file is not at hand, so nothing is known of it.
    bool missing = false;
    /// Why it cannot be drawn; else empty.
    std::string fault;
    /// How many cells show each tile.
    std::map<int, int> uses;
    /// By tile, its index in Source::signs.
    std::map<int, int> signs;
    /// By tile, the size of its picture in a collection, and by -1 that of the atlas.
    std::map<int, Size> sizes;

    /// In pixels.
    Size size_of(int tile) const;
    /// It has no image for a tile that the tileset lacks.
    SourcePicture picture_of(int tile) const;
};

/// The tilesets of all the maps of an import. Maps that name one file, or embed equal tilesets, share it.
class TiledTilesets {
public:
    TiledTilesets(SourceReading& reading, Source& source, const TiledClasses& classes, bool with_art)
        : reading_(reading), source_(source), classes_(classes), with_art_(with_art) {}

    /// `entry` is one of a map's `tilesets`.
    TiledTileset& read(SourceDocument& document, const JsonField& entry);
    /// A collection of one tile, for an image layer.
    TiledTileset& read_picture(const SourceDocument& document, const JsonField& layer);
    std::deque<TiledTileset>& all() { return tilesets_; }
    /// The index in Source::marks of the one with that sort and name, which is added if it is new.
    int add_mark(SourceMark mark);

private:
    TiledTileset read_body(SourceDocument& document, const JsonField& body);
    void read_tile(const SourceDocument& document, const JsonField& tile, TiledTileset& tileset);
    void read_terrains(const JsonField& body, TiledTileset& tileset);
    Size add_image(const std::string& path, TiledTileset& tileset);

    SourceReading& reading_;
    Source& source_;
    const TiledClasses& classes_;
    bool with_art_;
    std::deque<TiledTileset> tilesets_;
    std::map<std::string, TiledTileset*> by_path_;
    std::map<std::pair<MarkSort, std::string>, int> marks_;
    NamePool names_;
};

/// A tile as a map numbers it. `tileset` is null for a number that none has.
struct NumberedTile {
    TiledTileset* tileset = nullptr;
    int tile = 0;
};

/// By the number of their first tile.
using TileNumbers = std::map<int, TiledTileset*>;
NumberedTile tile_numbered(const TileNumbers& numbers, std::uint32_t number);

}  // namespace tile2d
