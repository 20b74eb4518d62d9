#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <tile2d/core/bit_grid.hpp>
#include <tile2d/render/atlas.hpp>
#include <tile2d/render/projection.hpp>
#include <vector>

// The art of one map, as tile2d/look/dress.hpp works it out.
namespace tile2d {

struct ArtTile {
    /// y runs down from the map's top left cell, in a world too. A stamp may reach beyond the map.
    Point cell;
    /// In pixels. The offsets of its layer and its tileset are added to it.
    Point offset;
    int tile = 0;
    /// Index into Looks::rules(), or -1 for a painted tile.
    int rule = -1;
    /// Index into Dressing::tilesets.
    std::uint16_t tileset = 0;
    TileFlips flips;
    std::uint8_t alpha = 255;
    /// The cells from the one that its rule matched to this part of a stamp.
    std::int8_t stamp_x = 0;
    std::int8_t stamp_y = 0;

    constexpr Point matched_cell() const { return {cell.x - stamp_x, cell.y - stamp_y}; }

    friend constexpr bool operator==(const ArtTile&, const ArtTile&) = default;
};

struct ArtLayer {
    std::string name;
    /// Drawn by hand in rooms, else by rules.
    bool painted = false;
    LayerPlace place = LayerPlace::under;
    Fixed opacity = Fixed::whole(1);
    /// In pixels, with the half cell of a dual layer.
    Point offset;
    /// In drawing order.
    std::vector<ArtTile> tiles;
    /// The cells that a rule matched or reserved, whether or not it drew there. Empty in a painted layer.
    BitGrid matched;
};

struct Dressing {
    /// In cells.
    Size size;
    Projection projection;
    /// Those of Looks::tilesets().
    std::vector<std::shared_ptr<const Atlas>> tilesets;
    /// From the bottom up. To hide one, erase it.
    std::vector<ArtLayer> layers;
    /// The cells whose theme has a look.
    BitGrid has_look;

    /// The pixels that a tile takes, with the corner of cell 0,0 at 0,0.
    Rect box_of(const ArtLayer& layer, const ArtTile& tile) const;
    /// The box round all cells.
    Rect bounds() const { return projection.bounds({0, 0, size.width, size.height}); }
    bool is_animated() const;
};

/// Lays the art over `target`, whose top left pixel is art pixel `corner`. For art among entities, see Scene.
void draw_art(Framebuffer& target, const Dressing& dressing, Point corner, std::int64_t milliseconds = 0);

/// The art alone within bounds(), at one pixel to a pixel, and transparent where no tile lies.
Framebuffer art_picture(const Dressing& dressing, std::int64_t milliseconds = 0);

/// The art of `cells` from straight above, each a square of `scale` pixels, to lay over floor_picture().
Framebuffer art_plan(const Dressing& dressing, Rect cells, int scale, std::int64_t milliseconds = 0);

}  // namespace tile2d
