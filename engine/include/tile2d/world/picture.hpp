#pragma once

#include <memory>
#include <tile2d/content/catalog.hpp>
#include <tile2d/render/framebuffer.hpp>
#include <tile2d/render/sprite_library.hpp>
#include <tile2d/world/region.hpp>

namespace tile2d {

/// Sprites are drawn for cells of this many pixels, and resampled to any other scale.
inline constexpr int world_sprite_scale = 16;

/// Draws regions of one world, `scale` pixels to a cell. Small scales show colours, large ones sprites and lit edges.
/// Threads may share one.
class WorldPainter {
public:
    /// Edges are lit by their neighbours and figures reach past their cells: a region drawn as part of a larger
    /// picture needs this many cells round it.
    static constexpr int border = 4;

    WorldPainter(const World& world, const Catalog& catalog, const SpriteLibrary& sprites, int scale);

    int scale() const { return scale_; }

    /// `at` is where the region's top left corner goes. Both are clipped to `target`.
    void draw_tiles(Framebuffer& target, const WorldRegion& region, Point at) const;
    /// Each stands on the bottom of its cell, and may reach beyond it.
    void draw_entities(Framebuffer& target, const WorldRegion& region, Point at) const;

    /// Tiles, then entities.
    Framebuffer picture(const WorldRegion& region) const;

private:
    struct Art;
    std::shared_ptr<const Art> art_;
    int scale_;
};

}  // namespace tile2d
