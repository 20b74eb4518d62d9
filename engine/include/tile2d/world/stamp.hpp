#pragma once

#include <memory>
#include <string>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/world/region.hpp>

namespace tile2d {

/// A blueprint compiled against a world's tile types. Cheap to copy; threads may share one.
class Stamp {
public:
    /// Takes work in progress too: an undefined symbol or an unknown tile leaves its cells alone.
    Stamp(std::string name, const Blueprint& blueprint, const World& world);
    /// With the blueprints that its `Stamp` actions name.
    Stamp(std::string name, const Blueprint& blueprint, const World& world, const WorldFiles* others);

    const std::string& name() const;
    Size size() const;

    /// Adds the part that lies in `region`: tiles, entities and the structure. `origin` is its bottom left cell.
    /// The rolls hash the region's seed, `origin` and the cell, so a part is the same as that part of the whole.
    void apply(Point origin, WorldRegion& region) const;

private:
    struct Compiled;
    std::shared_ptr<const Compiled> compiled_;
};

/// A world of nothing but the tile types that `blueprint` names, for stamping outside a project.
World world_of_tiles(const Blueprint& blueprint);

}  // namespace tile2d
