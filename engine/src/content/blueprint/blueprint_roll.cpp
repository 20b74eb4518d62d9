#include "content/blueprint/blueprint_roll.hpp"

#include <algorithm>
#include <set>
#include <tile2d/content/world_files.hpp>
#include <tile2d/core/limits.hpp>
#include <unordered_map>
#include <utility>

namespace tile2d {
namespace {

constexpr std::uint64_t tile_channel = hash_text("blueprint tile");
constexpr std::uint64_t prefab_channel = hash_text("blueprint prefab");
constexpr std::uint64_t once_channel = hash_text("blueprint once");
constexpr std::uint64_t stamp_channel = hash_text("blueprint stamp");
constexpr std::int64_t most_stamped_cells = std::int64_t{4} * limits::blueprint_side * limits::blueprint_side;

void add_stamped_names(const Blueprint& blueprint, std::set<std::string>& names) {
    for (const BlueprintRule& rule : blueprint.prefabs.rules) {
        for (const BlueprintAction& action : rule.actions) {
            if (action.verb == BlueprintVerb::stamp) names.insert(action.target);
        }
    }
}

}  // namespace

const RolledBlueprint::Outcome& RolledBlueprint::Rule::roll(Dice dice) const {
    return *std::ranges::upper_bound(outcomes, dice.below(outcomes.back().up_to), {}, &Outcome::up_to);
}

const RolledBlueprint::Outcome& RolledBlueprint::Rule::roll(Dice dice, Point cell) const {
    return outcomes.size() == 1 ? outcomes.front() : roll(dice.with(cell));
}

const RolledBlueprint::Outcome* RolledBlueprint::Rule::roll_prefab(Dice dice, Point cell) const {
    if (!once) return &roll(dice.with(prefab_channel), cell);
    const Dice shared = dice.with(once_channel).with(symbol);
    const Outcome& outcome = roll(shared);
    const bool chosen = outcome.verb != BlueprintVerb::spawn_once || cells[shared.with(0).below(cells.size())] == cell;
    return chosen ? &outcome : nullptr;
}

RolledBlueprint::Rule RolledBlueprint::compile(const BlueprintRule& rule, const TileFinder& find_tile,
                                               const Finder& find_blueprint) {
    Rule compiled{.symbol = rule.symbol};
    std::uint64_t total = 0;
    for (const BlueprintAction& action : rule.actions) {
        compiled.once = compiled.once || action.verb == BlueprintVerb::spawn_once;
        if (action.weight <= 0) continue;
        total += static_cast<std::uint64_t>(action.weight);
        Outcome outcome{total, action.verb};
        if (names_entity(action.verb)) outcome.id = action.target;
        if (action.verb == BlueprintVerb::stamp) outcome.stamp = find_blueprint(action.target);
        if (names_tile(action.verb) || action.verb == BlueprintVerb::clear) {
            const bool named = names_tile(action.verb);
            const auto tile = named && action.target.empty() ? std::nullopt : find_tile(named ? action.target : "");
            outcome.tile = tile.value_or(0);
            if (!tile) outcome.verb = BlueprintVerb::keep;
        }
        compiled.outcomes.push_back(std::move(outcome));
    }
    if (compiled.outcomes.empty()) compiled.outcomes.push_back({.up_to = 1});
    return compiled;
}

RolledBlueprint::Layer RolledBlueprint::compile(const BlueprintLayer& layer, Size size, const TileFinder& find_tile,
                                                const Finder& find_blueprint) {
    Layer compiled{{compile(BlueprintRule{}, find_tile, find_blueprint)}, Grid<std::uint32_t>(size)};
    std::unordered_map<char32_t, std::uint32_t> by_symbol;
    for (const BlueprintRule& rule : layer.rules) {
        by_symbol.try_emplace(rule.symbol, static_cast<std::uint32_t>(compiled.rules.size()));
        compiled.rules.push_back(compile(rule, find_tile, find_blueprint));
    }
    if (by_symbol.empty()) return compiled;
    auto found = by_symbol.end();
    for_each_cell(compiled.cells.bounds(), [&](Point cell) {
        const char32_t symbol = layer.cells.value_or({cell.x, size.height - 1 - cell.y}, 0);
        if (found == by_symbol.end() || found->first != symbol) found = by_symbol.find(symbol);
        if (found == by_symbol.end()) return;
        compiled.cells[cell] = found->second;
        if (compiled.rules[found->second].once) compiled.rules[found->second].cells.push_back(cell);
    });
    return compiled;
}

RolledBlueprint::RolledBlueprint(const Blueprint& blueprint, const TileFinder& find_tile, const Finder& find_blueprint)
    : tiles_(compile(blueprint.tiles, blueprint.size(), find_tile, find_blueprint)),
      prefabs_(compile(blueprint.prefabs, blueprint.size(), find_tile, find_blueprint)),
      size_(blueprint.size()),
      cost_(std::ssize(blueprint.tiles.cells.cells())) {
    std::set<std::string> stamped;
    add_stamped_names(blueprint, stamped);
    if (stamped.empty()) return;
    for_each_cell(prefabs_.cells.bounds(), [&](Point drawn) {
        const std::int64_t cost_before = cost_;
        for (const Outcome& outcome : prefabs_.at(upended(drawn)).outcomes) {
            if (!outcome.stamp) continue;
            size_.width = std::max(size_.width, drawn.x + outcome.stamp->size_.width);
            size_.height = std::max(size_.height, drawn.y + outcome.stamp->size_.height);
            nesting_ = std::max(nesting_, outcome.stamp->nesting_ + 1);
            cost_ += outcome.stamp->cost_;
        }
        if (cost_ != cost_before) stamping_.push_back(upended(drawn));
    });
}

void RolledBlueprint::put(const Outcome& outcome, Point cell, const BlueprintSink& sink) {
    if (outcome.verb == BlueprintVerb::clear || names_tile(outcome.verb)) {
        sink.tile(cell, outcome.tile, outcome.verb == BlueprintVerb::set_if_empty);
    } else if (!outcome.id.empty()) {
        sink.entity(cell, outcome.id);
    }
}

void RolledBlueprint::roll(Dice dice, Rect part, const BlueprintSink& sink, Point shift) const {
    const Dice tile_dice = dice.with(tile_channel);
    const Rect own{part.x - shift.x, part.y - shift.y, part.width, part.height};
    for_each_cell(intersection(own, tiles_.cells.bounds()), [&](Point drawn) {
        const Point cell = upended(drawn);
        put(tiles_.at(cell).roll(tile_dice, cell), drawn + shift, sink);
        if (const Outcome* prefab = prefabs_.at(cell).roll_prefab(dice, cell)) put(*prefab, drawn + shift, sink);
    });
    for (const Point cell : stamping_) {
        const Outcome* prefab = prefabs_.at(cell).roll_prefab(dice, cell);
        if (prefab == nullptr || !prefab->stamp) continue;
        prefab->stamp->roll(dice.with(stamp_channel).with(cell), part, sink, shift + upended(cell));
    }
}

void RolledBlueprint::each_possible(const BlueprintSink& sink, Point shift) const {
    for_each_cell(tiles_.cells.bounds(), [&](Point cell) {
        for (const Layer* layer : {&tiles_, &prefabs_}) {
            for (const Outcome& outcome : layer->at(cell).outcomes) {
                put(outcome, upended(cell) + shift, sink);
                if (outcome.stamp) outcome.stamp->each_possible(sink, upended(cell) + shift);
            }
        }
    });
}

/// Level by level, so that no chain of files can overflow the stack.
StampFault BlueprintShelf::fault_of_names(const std::string& name, const Blueprint& blueprint) const {
    std::set<std::string> level;
    add_stamped_names(blueprint, level);
    for (int depth = 1; !level.empty() && files_ != nullptr; ++depth) {
        if (level.contains(name)) return StampFault::cycle;
        if (depth > limits::stamp_nesting) return StampFault::too_deep;
        for (const std::string& stamped : std::exchange(level, {})) {
            if (const BlueprintFile* file = files_->find_blueprint(stamped)) add_stamped_names(file->value, level);
        }
    }
    return StampFault::none;
}

std::shared_ptr<const RolledBlueprint> BlueprintShelf::compile(const std::string& name, const Blueprint& blueprint) {
    Entry entry{nullptr, fault_of_names(name, blueprint)};
    const RolledBlueprint::Finder stamped = [&](const std::string& other) {
        return entry.fault == StampFault::none ? find(other) : nullptr;
    };
    entry.rolled = std::make_shared<RolledBlueprint>(blueprint, find_tile_, stamped);
    const Size size = entry.rolled->size();
    if (entry.rolled->cost() > most_stamped_cells || std::max(size.width, size.height) > limits::blueprint_side) {
        entry.fault = StampFault::too_large;
        entry.rolled = std::make_shared<RolledBlueprint>(blueprint, find_tile_, stamped);
    }
    return (entries_[name] = std::move(entry)).rolled;
}

std::shared_ptr<const RolledBlueprint> BlueprintShelf::find(const std::string& name) {
    if (const auto known = entries_.find(name); known != entries_.end()) return known->second.rolled;
    const BlueprintFile* file = files_ == nullptr ? nullptr : files_->find_blueprint(name);
    return file == nullptr || !file->parsed ? nullptr : compile(name, file->value);
}

StampFault BlueprintShelf::fault_of(const std::string& name) {
    return find(name) ? entries_.at(name).fault : StampFault::none;
}

}  // namespace tile2d
