#pragma once

#include "world/terrain.hpp"

// The second pass. Each function writes the part that lies in `region`.
namespace tile2d {

/// A vein replaces solid cells, or with `everywhere` any cell.
void lay_veins(Terrain& terrain, bool everywhere, WorldRegion& region);

void raise_pillars(Terrain& terrain, WorldRegion& region);

}  // namespace tile2d
