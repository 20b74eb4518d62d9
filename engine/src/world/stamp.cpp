#include <algorithm>
#include <cstdint>
#include <optional>
#include <tile2d/world/stamp.hpp>
#include <unordered_map>
#include <vector>

#include "world/ordering.hpp"

namespace tile2d {
namespace {

constexpr std::uint64_t tile_channel = hash_text("blueprint tile");
constexpr std::uint64_t prefab_channel = hash_text("blueprint prefab");
constexpr std::uint64_t once_channel = hash_text("blueprint once");

struct StampOutcome {
    /// Its weight and that of all before it.
    std::uint64_t up_to = 0;
    BlueprintVerb verb = BlueprintVerb::keep;
    TileId tile = empty_tile;
    std::string id;
};

struct StampRule {
    char32_t symbol = 0;
    /// At least one.
    std::vector<StampOutcome> outcomes;
    /// It has a SpawnOnce, and so rolls once for all its cells.
    bool once = false;
    std::vector<Point> cells;

    const StampOutcome& roll(Dice dice) const {
        return *std::ranges::upper_bound(outcomes, dice.below(outcomes.back().up_to), {}, &StampOutcome::up_to);
    }
    const StampOutcome& roll(Dice dice, Point cell) const {
        return outcomes.size() == 1 ? outcomes.front() : roll(dice.with(cell));
    }
};

struct StampLayer {
    /// The first does nothing.
    std::vector<StampRule> rules{{.outcomes = {{.up_to = 1}}}};
    /// Indexes into `rules`. Row 0 is the bottom, so that a blueprint that grows upward keeps its rolls.
    Grid<std::uint32_t> cells;
};

StampRule compile_rule(const BlueprintRule& rule, const World& world) {
    StampRule compiled{.symbol = rule.symbol};
    std::uint64_t total = 0;
    for (const BlueprintAction& action : rule.actions) {
        compiled.once = compiled.once || action.verb == BlueprintVerb::spawn_once;
        if (action.weight <= 0) continue;
        total += static_cast<std::uint64_t>(action.weight);
        StampOutcome outcome{total, action.verb};
        if (names_entity(action.verb)) outcome.id = action.target;
        if (names_tile(action.verb)) {
            const auto tile = world.find_tile(action.target);
            outcome.tile = tile.value_or(empty_tile);
            if (!tile) outcome.verb = BlueprintVerb::keep;
        }
        compiled.outcomes.push_back(std::move(outcome));
    }
    if (compiled.outcomes.empty()) compiled.outcomes.push_back({.up_to = 1});
    return compiled;
}

StampLayer compile_layer(const BlueprintLayer& layer, Size size, const World& world) {
    StampLayer compiled;
    std::unordered_map<char32_t, std::uint32_t> by_symbol;
    for (const BlueprintRule& rule : layer.rules) {
        by_symbol.try_emplace(rule.symbol, static_cast<std::uint32_t>(compiled.rules.size()));
        compiled.rules.push_back(compile_rule(rule, world));
    }
    compiled.cells = Grid<std::uint32_t>(size);
    for_each_cell(compiled.cells.bounds(), [&](Point cell) {
        const auto found = by_symbol.find(layer.cells.value_or({cell.x, size.height - 1 - cell.y}, 0));
        if (found == by_symbol.end()) return;
        compiled.cells[cell] = found->second;
        if (compiled.rules[found->second].once) compiled.rules[found->second].cells.push_back(cell);
    });
    return compiled;
}

void write_tile(const StampOutcome& outcome, TileId& tile) {
    if (outcome.verb == BlueprintVerb::keep) return;
    if (outcome.verb != BlueprintVerb::set_if_empty || tile == empty_tile) tile = outcome.tile;
}

/// What spawns on `cell`; null for nothing.
const std::string* spawn_on(const StampRule& rule, Dice dice, Point cell) {
    if (!rule.once) {
        const StampOutcome& outcome = rule.roll(dice.with(prefab_channel), cell);
        return outcome.id.empty() ? nullptr : &outcome.id;
    }
    const Dice shared = dice.with(once_channel).with(rule.symbol);
    const StampOutcome& outcome = rule.roll(shared);
    const bool chosen =
        outcome.verb == BlueprintVerb::spawn || rule.cells[shared.with(0).below(rule.cells.size())] == cell;
    return chosen && !outcome.id.empty() ? &outcome.id : nullptr;
}

}  // namespace

struct Stamp::Compiled {
    std::string name;
    StampLayer tiles;
    StampLayer prefabs;
};

Stamp::Stamp(std::string name, const Blueprint& blueprint, const World& world)
    : compiled_(
          std::make_shared<Compiled>(Compiled{std::move(name), compile_layer(blueprint.tiles, blueprint.size(), world),
                                              compile_layer(blueprint.prefabs, blueprint.size(), world)})) {}

const std::string& Stamp::name() const { return compiled_->name; }

Size Stamp::size() const { return compiled_->tiles.cells.size(); }

void Stamp::apply(Point origin, WorldRegion& region) const {
    const Rect area{origin.x, origin.y, size().width, size().height};
    const Rect part = intersection(area, region.area);
    if (part.empty()) return;
    const Dice dice = Dice{region.seed}.with(origin);
    const Dice tile_dice = dice.with(tile_channel);
    const StampLayer& tiles = compiled_->tiles;
    const StampLayer& prefabs = compiled_->prefabs;
    const auto earlier = std::ssize(region.entities);
    for (int y = part.bottom() - 1; y >= part.y; --y) {
        for (int x = part.x; x < part.right(); ++x) {
            const Point cell = Point{x, y} - origin;
            write_tile(tiles.rules[tiles.cells[cell]].roll(tile_dice, cell), region.at({x, y}));
            const std::string* id = spawn_on(prefabs.rules[prefabs.cells[cell]], dice, cell);
            if (id != nullptr) region.entities.push_back({*id, {x, y}});
        }
    }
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
