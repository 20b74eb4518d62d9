#pragma once

#include <optional>
#include <string>
#include <tile2d/content/world.hpp>
#include <tile2d/core/grid.hpp>
#include <tile2d/core/random.hpp>
#include <vector>

// In a world y points up: a Rect's x, y is its bottom left cell, and its bottom() is one past its highest row.
namespace tile2d {

struct WorldEntity {
    std::string id;
    Point cell;

    friend bool operator==(const WorldEntity&, const WorldEntity&) = default;
};

/// A blueprint where it came to stand.
struct Structure {
    std::string blueprint;
    Rect area;

    friend bool operator==(const Structure&, const Structure&) = default;
};

/// A rectangle of a world.
struct WorldRegion {
    Seed seed = default_seed;
    Rect area;
    /// Row 0 is the top, as in pictures and exports. at() takes world coordinates.
    Grid<TileId> tiles;
    /// Those inside `area`, row by row from the top.
    std::vector<WorldEntity> entities;
    /// Each that touches `area`, in the same order by its top left cell.
    std::vector<Structure> structures;
    /// A row for each layer: the y of its highest cell in each column.
    Grid<int> edges;

    /// Where `cell` is in `tiles`.
    Point index_of(Point cell) const { return {cell.x - area.x, area.bottom() - 1 - cell.y}; }
    TileId& at(Point cell) { return tiles[index_of(cell)]; }
    TileId at(Point cell) const { return tiles[index_of(cell)]; }
    /// An index into World::layers; none in the sky.
    std::optional<int> layer_at(Point cell) const;
    /// Null where there is none.
    const Structure* structure_at(Point cell) const;

    friend bool operator==(const WorldRegion&, const WorldRegion&) = default;
};

/// Nothing but `fill`, to stamp on.
WorldRegion filled_region(Seed seed, Rect area, TileId fill = empty_tile);

/// Why `area` cannot be generated: it is empty, too large or too far out. None when it can.
std::optional<std::string> region_fault(Rect area);

/// Any rectangle can be generated; this is a good size to stream.
inline constexpr int chunk_side = 128;

constexpr Point chunk_of(Point cell) { return {cell.x >> 7, cell.y >> 7}; }
constexpr Rect chunk_area(Point chunk) { return {chunk.x * chunk_side, chunk.y * chunk_side, chunk_side, chunk_side}; }

}  // namespace tile2d
