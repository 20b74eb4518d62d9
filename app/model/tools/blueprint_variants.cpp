#include "model/tools/blueprint_variants.hpp"

#include <algorithm>
#include <string>
#include <tile2d/world/generator.hpp>
#include <tile2d/world/stamp.hpp>
#include <utility>

namespace tile2d::editor {
namespace {

constexpr int terrain_margin = 3;
constexpr int most_variant_cells = 2'000'000;

}  // namespace

BlueprintVariants roll_variants(const WorldFiles& files, const BlueprintFile& file, Seed seed, int count) {
    const Size size = file.value.size();
    if (size.width * size.height == 0) return {};
    count = std::clamp(most_variant_cells / (size.width * size.height), 1, count);
    const std::string name = blueprint_name(file.path);
    const WorldGenerator generator(files);
    BlueprintVariants variants{files.world ? generator.world() : world_of_tiles(file.value)};

    std::vector<Point> origins;
    for (const Structure& found : generator.nearest(seed, name, {}, count)) origins.push_back(found.area.origin());
    variants.placed = !origins.empty();
    for (int index = 0; !variants.placed && index < count; ++index) {
        const int x = index * (size.width + 64);
        origins.push_back({x, files.world ? generator.surface(seed, x + size.width / 2) : 0});
    }

    const Stamp stamp(name, file.value, variants.world);
    for (const Point origin : origins) {
        const Rect area{origin.x - terrain_margin, origin.y - terrain_margin, size.width + 2 * terrain_margin,
                        size.height + 2 * terrain_margin};
        WorldRegion region =
            files.world ? generator.generate(seed, area, {.passes = {.blueprints = false}}) : filled_region(seed, area);
        stamp.apply(origin, region);
        variants.regions.push_back(std::move(region));
    }
    return variants;
}

}  // namespace tile2d::editor
