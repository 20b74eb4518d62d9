#pragma once

#include <functional>
#include <optional>
#include <string>
#include <tile2d/render/art.hpp>

namespace tile2d {

/// The rows at the top of a wall's side that a low wall keeps.
inline constexpr int wall_lip = 2;

/// A tile whose sides are `height` high, from the colour of each of its texels. `pixel` is counted from the pivot.
Sprite paint_block(const Projection& projection, int height, const std::function<Color(Texel, Point pixel)>& paint);

/// The base tiles in `tint`. It has no low walls.
Tileset base_tileset(const Projection& projection, Color tint);

/// Why `sheet` cannot serve as a tileset, and how to mend it.
std::optional<std::string> tileset_fault(const SpriteSheet& sheet, const Projection& projection);

/// What `sheet` lacks comes from the base tiles. It may be null.
Tileset make_tileset(const Projection& projection, Color tint, const SpriteSheet* sheet);

}  // namespace tile2d
