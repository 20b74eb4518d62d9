#pragma once

#include "import/tiled/tiled_tilesets.hpp"

namespace tile2d {

/// Gives each tile of a terrain set one terrain as its mark, and adds the rules that choose such tiles again to
/// `layer`. `source` gains their groups. Call it once all maps are read, since the terrain that they use most is the
/// backdrop.
void add_terrain_rules(std::deque<TiledTileset>& tilesets, Source& source, LookLayer& layer);

}  // namespace tile2d
