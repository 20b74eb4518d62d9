#include "world/plan.hpp"

#include <algorithm>
#include <map>
#include <string_view>
#include <tuple>

namespace tile2d {
namespace {

/// Makes the keys of one list. A name used again in it gets a key of its own.
class FeatureKeys {
public:
    explicit FeatureKeys(std::string_view kind) : kind_(hash_text(kind)) {}

    std::uint64_t next(const std::string& name) { return mix(kind_ + hash_text(name)) + uses_[name]++; }

private:
    std::uint64_t kind_;
    std::map<std::string, std::uint64_t> uses_;
};

FieldCut field_cut(const NoiseField& field, TileId tile) {
    const bool bands = field.shape == FieldShape::bands;
    int threshold = noise_above(field.amount);
    if (bands) threshold = field.amount.raw == 0 ? 0 : -noise_above(Fixed{(Fixed::scale - field.amount.raw) / 2});
    // At the edge of the layer the threshold has risen to where next to nothing passes it.
    const int closed = bands ? 0 : 3 * noise_deviation;
    if (field.margin > 0) threshold = std::max(threshold, -4 * noise_deviation);
    const int rise = field.margin == 0 ? 0 : (std::max(0, closed - threshold) + field.margin - 1) / field.margin;
    return {bands, static_cast<std::int16_t>(threshold), static_cast<std::int16_t>(field.margin),
            static_cast<std::int16_t>(rise), tile};
}

std::vector<FieldPlan> plan_fields(const std::vector<NoiseField>& fields, std::string_view kind, const World& world) {
    std::vector<FieldPlan> plans;
    FeatureKeys keys(kind);
    for (const NoiseField& field : fields) {
        const std::uint64_t key = keys.next(field.name);
        const auto tile = world.find_tile(field.tile);
        if (tile) plans.push_back({key, compile_noise(field.noise), field_cut(field, *tile)});
    }
    return plans;
}

std::optional<FloodPlan> plan_flood(const std::optional<Flood>& flood, const World& world) {
    const auto tile = flood ? world.find_tile(flood->tile) : std::nullopt;
    if (!tile) return std::nullopt;
    return FloodPlan{*tile, flood->level};
}

LayerPlan plan_layer(const WorldLayer& layer, std::uint64_t key, const World& world) {
    LayerPlan plan{.key = key,
                   .top = layer.top,
                   .relief = layer.relief,
                   .edge = compile_noise(layer.edge),
                   .fill = world.find_tile(layer.fill).value_or(empty_tile),
                   .patches = plan_fields(layer.patches, "patch", world),
                   .caves = plan_fields(layer.caves, "cave", world),
                   .floor = world.find_tile(layer.floor),
                   .flood = plan_flood(layer.flood, world)};
    for (const Cover& cover : layer.cover) {
        plan.cover.push_back({world.find_tile(cover.tile).value_or(plan.fill), cover.depth});
    }
    return plan;
}

void plan_veins(int layer, WorldPlan& plan) {
    FeatureKeys keys("vein");
    for (const Vein& vein : plan.world.layers[layer].veins) {
        const std::uint64_t key = keys.next(vein.name);
        if (const auto tile = plan.world.find_tile(vein.tile)) plan.veins.push_back({key, layer, *tile, vein});
    }
}

void plan_pillars(int layer, WorldPlan& plan) {
    FeatureKeys keys("pillar");
    for (const Pillar& pillar : plan.world.layers[layer].pillars) {
        const std::uint64_t key = keys.next(pillar.name);
        const auto tile = plan.world.find_tile(pillar.tile);
        if (!tile) continue;
        PillarPlan planned{key, layer, *tile, pillar};
        FeatureKeys replacement_keys("replace");
        for (const Replacement& replacement : pillar.replace) {
            const std::uint64_t replacement_key = replacement_keys.next(replacement.tile);
            const auto other = plan.world.find_tile(replacement.tile);
            if (other) planned.replace.push_back({replacement_key, *other, replacement.chance});
        }
        plan.pillars.push_back(std::move(planned));
    }
}

/// The columns of `row` that may be written; all of them when there is none.
std::vector<int> base_columns(const BlueprintLayer& tiles, int row) {
    const auto writes = [](const BlueprintAction& action) { return action.verb != BlueprintVerb::keep; };
    std::vector<int> columns;
    for (int x = 0; x < tiles.cells.width(); ++x) {
        const BlueprintRule* rule = tiles.find(tiles.cells[{x, row}]);
        if (rule != nullptr && std::ranges::any_of(rule->actions, writes)) columns.push_back(x);
    }
    if (!columns.empty()) return columns;
    for (int x = 0; x < tiles.cells.width(); ++x) columns.push_back(x);
    return columns;
}

/// The nearest to `spacing` that divides a layer evenly. A sliver of a row would be as crowded as a whole one.
int row_pitch(int spacing, Interval heights) {
    const int depth = heights.max - heights.min + 1;
    if (heights.min == bottomless || depth <= 0) return spacing;
    const int rows = std::max(1, (depth + spacing / 2) / spacing);
    return (depth + rows - 1) / rows;
}

void plan_placements(int layer, const WorldFiles& files, std::map<std::string, Stamp>& stamps, WorldPlan& plan) {
    const std::vector<WorldLayer>& layers = plan.world.layers;
    const bool last = layer + 1 == static_cast<int>(layers.size());
    const Interval heights{last ? bottomless : layers[layer + 1].top + 1, layers[layer].top};
    FeatureKeys keys("blueprint");
    int index = -1;
    for (const Placement& placement : layers[layer].blueprints) {
        ++index;
        const std::uint64_t key = keys.next(placement.name);
        const BlueprintFile* file = files.find_blueprint(placement.blueprint);
        if (file == nullptr || !file->parsed || file->value.tiles.cells.cells().empty()) continue;
        if (placement.footing == Footing::surface && layer != 0) continue;
        const Stamp& stamp =
            stamps.try_emplace(placement.blueprint, placement.blueprint, file->value, plan.world, &files).first->second;
        const Size size = stamp.size();
        plan.placements.push_back({
            .key = key,
            .layer = layer,
            .index = index,
            .stamp = stamp,
            .footing = placement.footing,
            .chance = placement.chance,
            .sink = std::min(placement.sink, size.height),
            .pitch = {std::max(placement.spacing, size.width),
                      std::max(row_pitch(placement.spacing, heights), size.height)},
            .heights = heights,
            .base = base_columns(file->value.tiles,
                                 placement.footing == Footing::cave_ceiling ? 0 : file->value.size().height - 1),
        });
    }
}

/// Large before small, so that a rare hall is not crowded out by common mushrooms.
bool outranks(const PlacementPlan& a, const PlacementPlan& b) {
    const auto rank = [](const PlacementPlan& placement) {
        const Size size = placement.stamp.size();
        return std::tuple{-size.width * size.height, placement.key, placement.layer};
    };
    return rank(a) < rank(b);
}

}  // namespace

Interval WorldPlan::reach(int layer) const {
    int lowest = bottomless;
    if (layer + 1 < static_cast<int>(layers.size())) {
        // An edge is pushed down by those above it.
        lowest = layers[layer + 1].top - layers[layer + 1].relief;
        for (int above = 0; above <= layer; ++above)
            lowest = std::min(lowest, layers[above].top - layers[above].relief);
    }
    return {lowest, layers[layer].top + layers[layer].relief};
}

WorldPlan plan_world(const WorldFiles& files) {
    WorldPlan plan;
    if (files.world) plan.world = files.world->value;
    const World& world = plan.world;
    for (std::size_t tile = 0; tile < world.tiles.size(); ++tile) plan.solid[tile + 1] = world.tiles[tile].solid;
    plan.sea = plan_flood(world.sea, world);
    FeatureKeys keys("layer");
    std::map<std::string, Stamp> stamps;
    for (int layer = 0; layer < static_cast<int>(world.layers.size()); ++layer) {
        plan.layers.push_back(plan_layer(world.layers[layer], keys.next(world.layers[layer].name), world));
        plan_veins(layer, plan);
        plan_pillars(layer, plan);
        plan_placements(layer, files, stamps, plan);
    }
    std::ranges::sort(plan.placements, outranks);
    return plan;
}

}  // namespace tile2d
