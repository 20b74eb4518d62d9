#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <tile2d/content/catalog.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/world/region.hpp>
#include <vector>

namespace tile2d {

/// Switching a pass off moves nothing in the others. Without terrain, veins show whole.
struct WorldPasses {
    bool terrain = true;
    bool veins = true;
    bool pillars = true;
    bool blueprints = true;

    friend bool operator==(WorldPasses, WorldPasses) = default;
};

struct WorldOptions {
    WorldPasses passes;
    /// 0 is one for each core. No result depends on it.
    int threads = 1;
};

struct WorldPlan;

/// A world compiled once for every seed. Cheap to copy; threads may share one.
class WorldGenerator {
public:
    /// Leaves out whatever names an unknown tile or an unreadable blueprint. Without a world, all is sky.
    explicit WorldGenerator(const WorldFiles& files);
    /// Also leaves out an entity wherever its `on` does not let it stand.
    WorldGenerator(const WorldFiles& files, const Catalog& catalog);

    const World& world() const;

    /// A cell depends on the content, the seed and its coordinates alone.
    /// Throws std::invalid_argument for an area that has a region_fault().
    WorldRegion generate(Seed seed, Rect area, const WorldOptions& options = {}) const;

    /// The same cells in bands of whole rows, from the top down, holding one band at a time.
    void generate_bands(Seed seed, Rect area, const WorldOptions& options,
                        const std::function<void(const WorldRegion&)>& take) const;

    /// The y of the highest cell of the first layer at `x`, before caves and structures.
    int surface(Seed seed, int x) const;

    /// Up to `count` instances of `blueprint`, the nearest to `from` first. The search gives up after some thousands
    /// of places.
    std::vector<Structure> nearest(Seed seed, std::string_view blueprint, Point from, int count = 1) const;

private:
    std::shared_ptr<const WorldPlan> plan_;
};

/// Warns of each entry under a layer's `blueprints` that finds no place in a sample of the world.
Diagnostics check_placements(const WorldFiles& files);

/// Warns of each entity of a blueprint that says nothing of what it stands on, and stands in a solid cell in a sample
/// of the world.
Diagnostics check_world_entities(const WorldFiles& files, const Catalog& catalog);

}  // namespace tile2d
