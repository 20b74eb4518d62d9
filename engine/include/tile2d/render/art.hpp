#pragma once

#include <array>
#include <tile2d/render/projection.hpp>
#include <tile2d/render/sprite_library.hpp>
#include <vector>

namespace tile2d {

/// The tiles of one theme in one view. Each list holds one or more variants, the commonest first. A tile's pivot is
/// the middle of the bottom edge of its floor tile's box.
struct Tileset {
    std::vector<Sprite> floors;
    std::vector<Sprite> doors;
    std::vector<Sprite> walls;
    /// Walls whose sides are hidden by their neighbours.
    std::vector<Sprite> wall_tops;
    std::vector<Sprite> low_walls;
};

/// Translucent tiles that are laid over those of any theme.
struct TileOverlays {
    /// By Side: the shade at the foot of a wall, and the bright edge of a wall's top.
    std::array<Sprite, 4> shadows;
    std::array<Sprite, 4> rims;
    /// White, to be tinted: the whole tile, its edge, and its north and west edges alone.
    Sprite fill;
    Sprite border;
    Sprite grid;
};

/// All that a scene is drawn with.
struct Art {
    Projection projection;
    /// One for each theme.
    std::vector<Tileset> tilesets;
    TileOverlays overlays;
    SpriteLibrary sprites;
    /// For Scene::kinds.
    TileKinds kinds;
};

/// A theme with no usable tileset gets the base tiles in its tint, so `make_art(Manifest{})` needs no file.
Art make_art(const Manifest& manifest, SpriteLibrary sprites = {});
Art load_art(const Project& project);

}  // namespace tile2d
