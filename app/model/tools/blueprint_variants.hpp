#pragma once

#include <tile2d/content/world_files.hpp>
#include <tile2d/world/region.hpp>
#include <vector>

namespace tile2d::editor {

struct BlueprintVariants {
    /// What the regions' tile ids mean.
    World world;
    /// Each holds the blueprint once, with a margin of terrain round it.
    std::vector<WorldRegion> regions;
    /// False when the world does not place the blueprint, so that it was stood on the surface or in empty space.
    bool placed = false;
};

/// Up to `count` rolls, fewer of a large blueprint: its instances nearest to 0,0 in the world of `seed`.
BlueprintVariants roll_variants(const WorldFiles& files, const BlueprintFile& file, Seed seed, int count);

}  // namespace tile2d::editor
