#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tile2d/core/text.hpp>
#include <tile2d/world/generator.hpp>

namespace tile2d {
namespace {

constexpr int sampled_instances = 24;

void check_instance(const WorldGenerator& generator, const Catalog& catalog, const BlueprintFile& file, Rect area,
                    std::set<std::string>& warned, Diagnostics& warnings) {
    const WorldRegion region = generator.generate(default_seed, area);
    for (const WorldEntity& placed : region.entities) {
        const Entity* entity = catalog.find(placed.id);
        const TileId tile = region.at(placed.cell);
        if (entity == nullptr || !entity->on.empty() || entity->entity_class == EntityClass::marker) continue;
        if (!generator.world().solid(tile) || !warned.insert(placed.id).second) continue;
        const Point cell = region.index_of(placed.cell);
        Location place = file.places.find(fmt::format("/prefabs/rows/{}", cell.y));
        place.column += cell.x;
        warnings.push_back(
            {Severity::warning,
             file.path,
             place,
             "entity-in-solid",
             fmt::format("{} stands inside {} at {},{} of seed {}; clear its cell, or say in the catalog where it may "
                         "stand: `tile2d.on=floor` leaves it out there, and `tile2d.on=any` keeps it",
                         ticked(placed.id), ticked(generator.world().type(tile)->name), placed.cell.x, placed.cell.y,
                         default_seed),
             {cell}});
    }
}

}  // namespace

Diagnostics check_world_entities(const WorldFiles& files, const Catalog& catalog) {
    const WorldGenerator generator(files, catalog);
    Diagnostics warnings;
    for (const auto& file : files.blueprints) {
        if (!file->value.has_prefabs()) continue;
        // A large blueprint is sampled less, so that each costs about the same.
        const int count = std::clamp(100'000 / std::max(1, static_cast<int>(file->value.tiles.cells.cells().size())), 1,
                                     sampled_instances);
        std::set<std::string> warned;
        for (const Structure& structure : generator.nearest(default_seed, blueprint_name(file->path), {}, count)) {
            if (!region_fault(structure.area))
                check_instance(generator, catalog, *file, structure.area, warned, warnings);
        }
    }
    return warnings;
}

}  // namespace tile2d
