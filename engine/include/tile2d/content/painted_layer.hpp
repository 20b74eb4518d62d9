#pragma once

#include <cstdint>
#include <string>
#include <tile2d/core/fixed.hpp>
#include <tile2d/core/grid.hpp>
#include <vector>

namespace tile2d {

/// As in Tiled: x and y change places first, then the picture is flipped across, then down.
struct TileFlips {
    bool x = false;
    bool y = false;
    bool diagonal = false;

    friend constexpr bool operator==(TileFlips, TileFlips) = default;
};

struct PaintedTile {
    /// Row by row in its tileset, from 0; -1 for a cell with no tile.
    int tile = -1;
    /// Index into PaintedLayer::tilesets.
    std::uint8_t tileset = 0;
    TileFlips flips;

    friend constexpr bool operator==(PaintedTile, PaintedTile) = default;
};

/// Art that is drawn by hand in a room.
struct PaintedLayer {
    std::string name;
    /// Above the layers of the look's rules, else below them.
    bool above = true;
    Fixed opacity = Fixed::whole(1);
    /// In pixels.
    Point offset;
    /// Each name is looked up in the look of the room's theme first, so that biomes can share a room, then in the
    /// others.
    std::vector<std::string> tilesets;
    /// The size of the room.
    Grid<PaintedTile> cells;

    friend bool operator==(const PaintedLayer&, const PaintedLayer&) = default;
};

}  // namespace tile2d
