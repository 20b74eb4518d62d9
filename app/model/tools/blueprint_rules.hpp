#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tile2d/content/blueprint.hpp>
#include <vector>

#include "model/tools/drawing.hpp"

namespace tile2d::editor {

/// Indexes into Drawing::layers.
inline constexpr int tile_layer = 0;
inline constexpr int prefab_layer = 1;

BlueprintLayer& layer_of(Blueprint& blueprint, int layer);
const BlueprintLayer& layer_of(const Blueprint& blueprint, int layer);

/// The rule that leaves a cell alone: `Keep` or `None`. When the layer has none, one with a free symbol.
BlueprintRule blank_rule(const Blueprint& blueprint, int layer);

/// The first of `wishes` that no rule or cell of the layer uses, else some other such symbol.
Symbol free_symbol(const BlueprintLayer& layer, std::u32string_view wishes);

/// Adds a rule and returns its symbol, which is `wish` if that is free. Makes the prefab layer if there is none.
Symbol add_rule(Blueprint& blueprint, int layer, std::vector<BlueprintAction> actions, std::u32string_view wish = {});

/// Its cells become blank.
void remove_rule(Blueprint& blueprint, int layer, int rule);

/// Changes the rule's symbol and that of its cells. False, changing nothing, when another rule has `symbol`.
bool change_symbol(BlueprintLayer& layer, int rule, Symbol symbol);

/// The last character of `text` that can be a symbol.
std::optional<Symbol> last_symbol(std::string_view text);

/// Those that cells use and no rule defines, in the order of first use.
std::vector<Symbol> undefined_symbols(const BlueprintLayer& layer);

/// The share of rolls that each action wins; all 0 when the weights total 0.
std::vector<double> action_odds(const BlueprintRule& rule);

/// Every action that a rule of the layer could have. Without a world, any name is a tile: those that the blueprint
/// uses are offered, and `typed`.
std::vector<BlueprintAction> possible_actions(const Blueprint& blueprint, int layer, const World* world,
                                              const Catalog& catalog, std::string_view typed);

/// A small hut of `tile` to begin with. Without a tile, a hollow in the terrain.
Blueprint starter_blueprint(const std::string& tile);

}  // namespace tile2d::editor
