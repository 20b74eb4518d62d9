#include <algorithm>
#include <tile2d/world/stamp.hpp>

#include "content/blueprint/blueprint_roll.hpp"
#include "world/ordering.hpp"

namespace tile2d {

struct Stamp::Compiled {
    std::string name;
    std::shared_ptr<const RolledBlueprint> blueprint;
};

Stamp::Stamp(std::string name, const Blueprint& blueprint, const World& world, const WorldFiles* others) {
    BlueprintShelf shelf(others,
                         [&](std::string_view tile) { return tile.empty() ? empty_tile : world.find_tile(tile); });
    auto rolled = shelf.compile(name, blueprint);
    compiled_ = std::make_shared<Compiled>(Compiled{std::move(name), std::move(rolled)});
}

Stamp::Stamp(std::string name, const Blueprint& blueprint, const World& world)
    : Stamp(std::move(name), blueprint, world, nullptr) {}

const std::string& Stamp::name() const { return compiled_->name; }

Size Stamp::size() const { return compiled_->blueprint->size(); }

void Stamp::apply(Point origin, WorldRegion& region) const {
    const Rect area{origin.x, origin.y, size().width, size().height};
    const Rect part = intersection(area, region.area);
    if (part.empty()) return;
    const auto in_world = [&](Point cell) { return Point{area.x + cell.x, area.bottom() - 1 - cell.y}; };
    const auto earlier = std::ssize(region.entities);
    compiled_->blueprint->roll(Dice{region.seed}.with(origin),
                               {part.x - area.x, area.bottom() - part.bottom(), part.width, part.height},
                               {[&](Point cell, TileId tile, bool if_empty) {
                                    TileId& there = region.at(in_world(cell));
                                    if (!if_empty || there == empty_tile) there = tile;
                                },
                                [&](Point cell, const std::string& id) {
                                    region.entities.push_back({id, in_world(cell)});
                                }});
    std::stable_sort(region.entities.begin() + earlier, region.entities.end(), entity_before);
    std::inplace_merge(region.entities.begin(), region.entities.begin() + earlier, region.entities.end(),
                       entity_before);
    Structure structure{name(), area};
    const auto place = std::ranges::upper_bound(region.structures, structure, structure_before);
    region.structures.insert(place, std::move(structure));
}
World world_of_tiles(const Blueprint& blueprint) {
    World world;
    for (const BlueprintRule& rule : blueprint.tiles.rules) {
        for (const BlueprintAction& action : rule.actions) {
            if (!names_tile(action.verb) || action.target.empty() || world.find_tile(action.target)) continue;
            if (std::ssize(world.tiles) == world_limits::tile_types) return world;
            const std::uint64_t bits = hash_text(action.target);
            const auto channel = [bits](unsigned shift) {
                return static_cast<std::uint8_t>(90 + (bits >> shift) % 128);
            };
            world.tiles.push_back({action.target, {channel(0), channel(8), channel(16)}});
        }
    }
    return world;
}

}  // namespace tile2d
