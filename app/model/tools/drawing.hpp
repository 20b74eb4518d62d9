#pragma once

#include <cstdint>
#include <memory>
#include <set>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/pose.hpp>
#include <tile2d/content/room.hpp>
#include <tile2d/core/grid.hpp>
#include <vector>

namespace tile2d::editor {

/// A cell as its file shows it.
using Symbol = char32_t;

enum class DrawingKind : std::uint8_t { room, blueprint };

struct Layer {
    Grid<Symbol> cells;
    /// What erasing leaves.
    Symbol blank = U'.';

    friend bool operator==(const Layer&, const Layer&) = default;
};

/// What the tools work on, so that each is written once for rooms and blueprints.
struct Drawing {
    DrawingKind kind = DrawingKind::room;
    /// At least one, all of one size.
    std::vector<Layer> layers{1};
    std::vector<SpawnPoint> spawns;
    std::vector<Piece> pieces;
    /// Each of the drawing's size.
    std::vector<PaintedLayer> art;
    /// The names of those of `art` that only turning and resizing the whole may change.
    std::set<std::string> locked;
    /// Tells which fields turn and move with their points. Null in format 1, where points lie on plain floor only.
    std::shared_ptr<const Catalog> catalog;
    /// In a cropped part, by spawn point: the cell fields that aim outside it, and so neither move nor turn with it.
    std::vector<Properties> fixed_fields;
    /// No rule dresses it, as in a room from Tiled, so only `art` shows its walls and floors and has to follow them.
    bool art_shows_kinds = false;

    Size size() const { return layers.front().cells.size(); }
    Rect bounds() const { return layers.front().cells.bounds(); }

    friend bool operator==(const Drawing&, const Drawing&) = default;
};

/// The layer's blank, except on a room's border, which erases to wall.
Symbol blank_at(const Drawing& drawing, int layer, Point cell);

/// Null when no point lies on `cell`. `rank` picks among several; past the last it gives the first.
const SpawnPoint* spawn_at(const std::vector<SpawnPoint>& spawns, Point cell, int rank = 0);
SpawnPoint* spawn_at(std::vector<SpawnPoint>& spawns, Point cell, int rank = 0);

/// The part of the drawing inside `area`, counted from that part's top left.
Drawing cropped(const Drawing& drawing, Rect area);

/// With `area` blank on every layer and its spawn points gone.
Drawing erased(Drawing drawing, Rect area);

/// With `piece` in place of all that lay under it. What falls outside the drawing is left off.
Drawing stamped(Drawing drawing, const Drawing& piece, Point origin);

Drawing posed(Drawing drawing, Pose pose);

/// The points of a part with its top left cell at `origin`.
std::vector<SpawnPoint> points_at(const Drawing& piece, Point origin);

/// With the edge on `side` moved out by `cells`, or in when negative; one row or column always stays.
/// A room's outer wall moves with the edge, doors and all. No spawn point is lost, even if it ends up outside.
Drawing resized(Drawing drawing, Side side, int cells);

/// The width for the east and west sides, else the height.
constexpr int extent(Size size, Side side) { return step(side).x != 0 ? size.width : size.height; }

/// Its only tile lies in a corner, as that of an image layer does, and so belongs to no cell.
bool is_one_picture(const PaintedLayer& layer);

/// The index in PaintedLayer::tilesets of `name`, which is added if it is new.
std::uint8_t tileset_index(PaintedLayer& layer, const std::string& name);

}  // namespace tile2d::editor
