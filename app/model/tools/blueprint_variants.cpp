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

World world_to_show(const Blueprint& blueprint, const World* world, const Manifest& manifest) {
    World shown = world ? *world : world_of_tiles(blueprint);
    if (manifest.format < 2) return shown;
    for (const TileKinds kinds(manifest.tiles); const TileKind& kind : kinds.all()) {
        const auto type = std::ranges::find(shown.tiles, kind.name, &TileType::name);
        if (type != shown.tiles.end()) {
            if (!world) type->color = kind.color;
        } else if (std::ssize(shown.tiles) < world_limits::tile_types) {
            shown.tiles.push_back({.name = kind.name, .color = kind.color});
        }
    }
    return shown;
}

Blueprint sampled(const Blueprint& blueprint, int side) {
    const Size size = blueprint.size();
    const int longest = std::max(size.width, size.height);
    if (longest <= side) return blueprint;
    const auto sample = [&](const BlueprintLayer& layer) {
        Grid<char32_t> cells({std::max(size.width * side / longest, 1), std::max(size.height * side / longest, 1)});
        for_each_cell(cells.bounds(), [&](Point at) {
            cells[at] = layer.cells.value_or({at.x * longest / side, at.y * longest / side}, 0);
        });
        return BlueprintLayer{layer.rules, std::move(cells)};
    };
    return {sample(blueprint.tiles), blueprint.has_prefabs() ? sample(blueprint.prefabs) : BlueprintLayer{}};
}

BlueprintVariants VariantRoller::roll(const Project& project, const BlueprintFile& file, Seed seed, int count) {
    const WorldFiles& files = *project.world;
    const Size size = file.value.size();
    if (size.width * size.height == 0) return {};
    count = std::clamp(most_variant_cells / (size.width * size.height), 1, count);
    const std::string name = blueprint_name(file.path);
    const WorldGenerator generator(files);
    BlueprintVariants variants{
        world_to_show(file.value, files.world ? &generator.world() : nullptr, project.manifest.value)};

    std::vector<Point> origins;
    for (const Structure& found : generator.nearest(seed, name, {}, count)) origins.push_back(found.area.origin());
    variants.placed = !origins.empty();
    for (int index = 0; !variants.placed && index < count; ++index) {
        const int x = index * (size.width + 64);
        origins.push_back({x, files.world ? generator.surface(seed, x + size.width / 2) : 0});
    }

    std::vector<WorldRegion> earlier = std::exchange(grounds_, {});
    if (std::exchange(world_, files.world) != files.world) earlier.clear();
    const Stamp stamp(name, file.value, variants.world);
    for (const Point origin : origins) {
        const Rect area{origin.x - terrain_margin, origin.y - terrain_margin, size.width + 2 * terrain_margin,
                        size.height + 2 * terrain_margin};
        const auto known = std::ranges::find(earlier, area, &WorldRegion::area);
        if (known != earlier.end() && known->seed == seed) {
            grounds_.push_back(*known);
        } else {
            grounds_.push_back(files.world ? generator.generate(seed, area, {.passes = {.blueprints = false}})
                                           : filled_region(seed, area));
            cells_generated_ += std::int64_t{area.width} * area.height;
        }
        stamp.apply(origin, variants.regions.emplace_back(grounds_.back()));
    }
    return variants;
}

}  // namespace tile2d::editor
