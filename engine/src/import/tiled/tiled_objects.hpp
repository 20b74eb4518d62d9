#pragma once

#include <map>

#include "import/tiled/tiled_tilesets.hpp"

namespace tile2d {

/// How a map's pixels become cells.
struct TiledGrid {
    Size tile;
    bool isometric = false;

    /// A cell, in the units of an object's x and y.
    Size unit() const { return isometric ? Size{tile.height, tile.height} : tile; }
};

/// Reads objects with what they take from their templates, tiles and classes.
class TiledObjects {
public:
    TiledObjects(SourceReading& reading, TiledTilesets& tilesets, const TiledClasses& classes, bool with_art)
        : reading_(reading), tilesets_(tilesets), classes_(classes), with_art_(with_art) {}

    /// `shift` is the offset of its layer. Nothing for a hidden one, which is listed.
    std::optional<SourceObject> read(SourceDocument& map, const JsonField& object, const TileNumbers& numbers,
                                     TiledGrid grid, Vec2 shift);

private:
    /// What an object or a template says.
    struct Shape {
        std::string name;
        std::string own_class;
        TiledFields properties;
        NumberedTile tile;
        bool has_tile = false;
        bool flipped = false;
        bool visible = true;
        Vec2 size;
        double degrees = 0;
        /// x and y in turn.
        std::vector<double> points;
        bool drawing = false;
        /// Its template is not at hand.
        bool incomplete = false;
    };

    Shape over(Shape base, const JsonField& object, const TileNumbers& numbers) const;
    const Shape& template_of(SourceDocument& map, const JsonField& name);
    static Vec2 to_middle(const Shape& shape, TiledGrid grid);
    static void place(SourceObject& object, const Shape& shape, Vec2 at, TiledGrid grid);
    void list_losses(const SourceDocument& map, const JsonField& field, const Shape& shape,
                     const SourceObject& object) const;

    SourceReading& reading_;
    TiledTilesets& tilesets_;
    const TiledClasses& classes_;
    bool with_art_;
    std::map<std::string, Shape> templates_;
};

/// For messages: its name or class between backticks, else its number.
std::string label_of(const SourceObject& object);

}  // namespace tile2d
