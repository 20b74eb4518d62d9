#pragma once

#include <tile2d/content/catalog.hpp>
#include <tile2d/content/world.hpp>
#include <tile2d/render/sprite_library.hpp>
#include <vector>

namespace tile2d {

/// How a tile type looks at one scale. As it is made by default, it is `Empty`.
struct TileArt {
    Color color = transparent;
    bool solid = false;
    /// Nothing shows through it.
    bool opaque = false;
    /// One cell each; a cell picks one by its place.
    std::vector<Framebuffer> faces;
};

/// From the frames of its sprite where the scale is large enough to show them, else from its colour.
TileArt tile_art(const TileType& tile, const SpriteLibrary& sprites, int scale);

/// With its pivot under its feet.
Sprite figure_art(const Entity& entity, const SpriteLibrary& sprites, int scale);

}  // namespace tile2d
