#pragma once

#include "import/tiled/tiled_objects.hpp"

namespace tile2d {

/// Reads any number of Tiled maps into one Source.
class TiledReader {
public:
    /// With `bare_room`, no image is read, and a tileset or a template that is not at hand is only listed.
    enum class Wanted : std::uint8_t { bare_room, everything };

    TiledReader(SourceReading& reading, Wanted wanted);
    /// Of a `.tiled-project`, before the maps.
    void read_classes(SourceDocument& project);
    void read_map(SourceDocument& map);
    Source finish();

private:
    class MapReader;

    int sign_of(TiledTileset& tileset, int tile);

    SourceReading& reading_;
    bool with_art_;
    Source source_{.hand_painted = true};
    TiledClasses classes_;
    TiledTilesets tilesets_;
    TiledObjects objects_;
};

}  // namespace tile2d
