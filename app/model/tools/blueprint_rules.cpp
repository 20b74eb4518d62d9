#include "model/tools/blueprint_rules.hpp"

#include <utf8.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <tile2d/content/catalog.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/world/stamp.hpp>
#include <unordered_set>
#include <utility>

#include "model/tools/shapes.hpp"

namespace tile2d::editor {
namespace {

std::u32string symbols_of(std::string_view text) {
    std::u32string symbols;
    if (is_utf8(text)) utf8::utf8to32(text.begin(), text.end(), std::back_inserter(symbols));
    std::erase_if(symbols, [](Symbol symbol) { return !is_blueprint_symbol(symbol); });
    return symbols;
}

}  // namespace

BlueprintLayer& layer_of(Blueprint& blueprint, int layer) {
    return layer == tile_layer ? blueprint.tiles : blueprint.prefabs;
}

const BlueprintLayer& layer_of(const Blueprint& blueprint, int layer) {
    return layer == tile_layer ? blueprint.tiles : blueprint.prefabs;
}

BlueprintRule blank_rule(const Blueprint& blueprint, int layer) {
    const BlueprintVerb verb = layer == tile_layer ? BlueprintVerb::keep : BlueprintVerb::none;
    const BlueprintLayer& symbols = layer_of(blueprint, layer);
    for (const BlueprintRule& rule : symbols.rules) {
        if (rule.actions.size() == 1 && rule.actions.front().verb == verb) return rule;
    }
    return {free_symbol(symbols, U".k_"), {{verb}}};
}

Symbol free_symbol(const BlueprintLayer& layer, std::u32string_view wishes) {
    const std::vector<Symbol> undefined = undefined_symbols(layer);
    const auto is_free = [&](Symbol symbol) {
        return is_blueprint_symbol(symbol) && !layer.find(symbol) && std::ranges::count(undefined, symbol) == 0;
    };
    if (const auto wish = std::ranges::find_if(wishes, is_free); wish != wishes.end()) return *wish;
    Symbol symbol = U'A';
    while (!is_free(symbol)) ++symbol;
    return symbol;
}

Symbol add_rule(Blueprint& blueprint, int layer, std::vector<BlueprintAction> actions, std::u32string_view wish) {
    BlueprintLayer& symbols = layer_of(blueprint, layer);
    if (layer == prefab_layer && !blueprint.has_prefabs()) {
        const BlueprintRule blank = blank_rule(blueprint, layer);
        symbols = {{blank}, Grid<Symbol>(blueprint.size(), blank.symbol)};
    }
    // A letter of the name is the easiest to remember.
    const Symbol symbol = free_symbol(symbols, std::u32string(wish) + symbols_of(fold_case(actions.front().target)));
    symbols.rules.push_back({symbol, std::move(actions)});
    return symbol;
}

void remove_rule(Blueprint& blueprint, int layer, int rule) {
    BlueprintLayer& symbols = layer_of(blueprint, layer);
    const Symbol symbol = symbols.rules[rule].symbol;
    symbols.rules.erase(symbols.rules.begin() + rule);
    if (symbols.find(symbol) || std::ranges::count(symbols.cells.cells(), symbol) == 0) return;
    const BlueprintRule blank = blank_rule(blueprint, layer);
    if (!symbols.find(blank.symbol)) symbols.rules.push_back(blank);
    std::ranges::replace(symbols.cells.cells(), symbol, blank.symbol);
}

bool change_symbol(BlueprintLayer& layer, int rule, Symbol symbol) {
    if (layer.find(symbol)) return layer.rules[rule].symbol == symbol;
    const Symbol old = std::exchange(layer.rules[rule].symbol, symbol);
    // A symbol that was defined twice keeps its cells for the rule that still has it.
    if (!layer.find(old)) std::ranges::replace(layer.cells.cells(), old, symbol);
    return true;
}

std::optional<Symbol> last_symbol(std::string_view text) {
    const std::u32string symbols = symbols_of(text);
    return symbols.empty() ? std::nullopt : std::optional(symbols.back());
}

std::vector<Symbol> undefined_symbols(const BlueprintLayer& layer) {
    std::unordered_set<Symbol> seen;
    for (const BlueprintRule& rule : layer.rules) seen.insert(rule.symbol);
    std::vector<Symbol> undefined;
    Symbol previous = 0;
    for (const Symbol symbol : layer.cells.cells()) {
        if (std::exchange(previous, symbol) != symbol && seen.insert(symbol).second) undefined.push_back(symbol);
    }
    return undefined;
}

std::vector<double> action_odds(const BlueprintRule& rule) {
    std::int64_t total = 0;
    for (const BlueprintAction& action : rule.actions) total += action.weight;
    std::vector<double> odds;
    odds.reserve(rule.actions.size());
    for (const BlueprintAction& action : rule.actions) {
        odds.push_back(total == 0 ? 0 : static_cast<double>(action.weight) / total);
    }
    return odds;
}

std::vector<BlueprintAction> possible_actions(const Blueprint& blueprint, int layer, const World* world,
                                              const Catalog& catalog, std::string_view typed) {
    if (layer == prefab_layer) {
        std::vector<BlueprintAction> actions{{BlueprintVerb::none}};
        for (const BlueprintVerb verb : {BlueprintVerb::spawn, BlueprintVerb::spawn_once}) {
            for (const Entity& entity : catalog.entities) actions.push_back({verb, entity.id});
        }
        return actions;
    }
    std::vector<TileType> tiles = world ? world->tiles : world_of_tiles(blueprint).tiles;
    const bool is_name = !typed.empty() && typed.find_first_of("()|@= \t") == std::string_view::npos;
    if (!world && is_name && std::ranges::count(tiles, typed, &TileType::name) == 0)
        tiles.push_back({std::string(typed)});
    std::vector<BlueprintAction> actions{{BlueprintVerb::keep}, {BlueprintVerb::clear}};
    for (const BlueprintVerb verb : {BlueprintVerb::set, BlueprintVerb::set_if_empty}) {
        for (const TileType& tile : tiles) actions.push_back({verb, tile.name});
    }
    return actions;
}

Blueprint starter_blueprint(const std::string& tile) {
    Blueprint blueprint;
    blueprint.tiles = {{{U'.', {{BlueprintVerb::keep}}}, {U'_', {{BlueprintVerb::clear}}}},
                       Grid<Symbol>({11, 7}, U'.')};
    Grid<Symbol>& cells = blueprint.tiles.cells;
    constexpr Rect hut{1, 1, 9, 6};
    for_each_cell(hut, [&](Point cell) { cells[cell] = U'_'; });
    if (tile.empty()) return blueprint;
    const Symbol wall = add_rule(blueprint, tile_layer, {{BlueprintVerb::set, tile}}, U"#");
    for (const Point cell : rectangle_cells(hut, false, hut)) cells[cell] = wall;
    return blueprint;
}

}  // namespace tile2d::editor
