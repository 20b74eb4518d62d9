#pragma once

#include <iosfwd>
#include <string>
#include <tile2d/world/region.hpp>
#include <vector>

namespace tile2d {

/// One line, without a line end.
std::string world_json(const WorldRegion& region, const World& world);

/// Writes the same document from the bands of WorldGenerator::generate_bands(), keeping no tiles.
class WorldJsonWriter {
public:
    WorldJsonWriter(std::ostream& out, Seed seed, Rect area, const World& world);

    void add(const WorldRegion& band);
    void finish();

private:
    std::ostream& out_;
    Rect area_;
    std::string entities_;
    std::string structures_;
};

}  // namespace tile2d
