#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <tile2d/world/region.hpp>

namespace tile2d {

/// One line, its "\n" included.
std::string world_json(const WorldRegion& region, const World& world);

/// Writes the same document from the bands of WorldGenerator::generate_bands(), keeping no tiles.
class WorldJsonWriter {
public:
    using Sink = std::function<void(std::string_view)>;

    WorldJsonWriter(Sink write, Seed seed, Rect area, const World& world);

    void add(const WorldRegion& band);
    void finish();

private:
    Sink write_;
    Rect area_;
    std::string entities_;
    std::string structures_;
};

}  // namespace tile2d
