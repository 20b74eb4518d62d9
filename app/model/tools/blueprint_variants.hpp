#pragma once

#include <cstdint>
#include <memory>
#include <tile2d/content/project.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/world/region.hpp>
#include <vector>

namespace tile2d::editor {

/// What a blueprint's tiles look like: the project's world, or else a made-up one, with the kinds that a piece sets.
World world_to_show(const Blueprint& blueprint, const World* world, const Manifest& manifest);

/// With only as many evenly spaced rows and columns as fit into `side` cells either way.
Blueprint sampled(const Blueprint& blueprint, int side);

struct BlueprintVariants {
    /// What the regions' tile ids mean.
    World world;
    /// Each holds the blueprint once, with a margin of terrain round it.
    std::vector<WorldRegion> regions;
    /// False when the world does not place the blueprint, so that it was stood on the surface or in empty space.
    bool placed = false;
};

/// Keeps the terrain of its latest rolls, which painting a blueprint does not change. For one thread at a time.
class VariantRoller {
public:
    /// Up to `count` rolls, fewer of a large blueprint: its instances nearest to 0,0 in the world of `seed`.
    BlueprintVariants roll(const Project& project, const BlueprintFile& file, Seed seed, int count);
    std::int64_t cells_generated() const { return cells_generated_; }

private:
    std::shared_ptr<const WorldFile> world_;
    std::vector<WorldRegion> grounds_;
    std::int64_t cells_generated_ = 0;
};

}  // namespace tile2d::editor
