#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <tile2d/content/manifest.hpp>
#include <tile2d/core/geometry.hpp>
#include <tile2d/core/vec2.hpp>

namespace tile2d {

enum class Face : std::uint8_t { top, south, east };

/// A place on a block. On the top, x and y run with the map's; on a side, x runs right and y down from its upper edge.
struct Texel {
    Face face = Face::top;
    Point at;
};

/// All that differs between the views. Positions are in tiles: cell 3,4 spans from 3.0,4.0 to 4.0,5.0.
/// Pixels are those of unscaled art, with the corner of cell 0,0 at 0,0.
class Projection {
public:
    /// Along each edge of a tile.
    static constexpr int texels = 16;

    /// In the isometric view, a square `tile` gives the height of a tile that is twice as wide.
    explicit Projection(View view = View::isometric, Size tile = {texels, texels});

    View view() const { return view_; }
    /// The box round a floor tile: 32x16 or 16x16 unless another was given.
    Size tile_size() const { return tile_; }
    /// Both directions are linear, so they turn a direction or a speed as well as a place.
    Vec2 to_pixels(Vec2 position) const;
    Vec2 to_position(Vec2 pixels) const;
    /// The cell whose floor tile holds `pixel`. Exact: it agrees with what is drawn, pixel for pixel.
    Point cell_at(Point pixel) const;
    /// The box round the floor tiles of `cells`.
    Rect bounds(Rect cells) const;
    /// The smallest rectangle of cells that covers `pixels`.
    Rect cells_under(Rect pixels) const;
    /// What has the greater depth is drawn later.
    double depth(Vec2 position) const;
    /// The pixels across and down of a circle on the floor.
    Size ellipse(double radius) const;
    /// How far below its position a figure's foot is drawn. From above, a tile-sized sprite fills its cell.
    int foot_offset() const;

    /// The height in texels of the side of a whole wall, and of one cut down.
    int wall_height() const;
    int low_wall_height() const;
    /// How far above its floor tile the top of a block is drawn.
    int rise(int height) const;
    /// The sides of a block that can be seen.
    std::span<const Side> facing_sides() const;
    /// The steps from a whole wall to the cells whose floor it hides, wholly or in part.
    std::span<const Point> cells_behind() const;
    /// What shows of a block at `pixel`, counted from the top left corner of its floor tile's box.
    std::optional<Texel> texel_at(Point pixel, int height) const;

    friend bool operator==(Projection, Projection) = default;

private:
    View view_;
    Size tile_;
};

/// With the manifest's view and `tile_size`.
Projection projection_of(const Manifest& manifest);

}  // namespace tile2d
