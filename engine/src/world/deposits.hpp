#pragma once

#include "world/terrain.hpp"

// The second pass. Only the part that lies in `region` is written.
namespace tile2d {

/// A vein replaces solid cells, or with `everywhere` any cell.
void lay_veins(Terrain& terrain, bool everywhere, WorldRegion& region);

void raise_pillars(Terrain& terrain, WorldRegion& region);

/// A pillar of `layer` stands in one of the columns of `area`.
bool meets_pillar(const Terrain& terrain, int layer, Rect area);

}  // namespace tile2d
