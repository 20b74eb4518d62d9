#pragma once

#include "import/ldtk/ldtk_definitions.hpp"

namespace tile2d {

/// The rules of one of a layer's `autoRuleGroups`, in their order. `values` is the layer that they look at.
std::vector<LookRule> read_ldtk_rules(const JsonField& group, const LdtkLayer& layer, const LdtkLayer& values,
                                      const LookTileset& tileset);

/// Whether a group of rules runs in a level, by the level's biome and by the optional groups of its layer `instance`.
bool ldtk_group_runs(const JsonField& group, const LdtkLayer& layer, const JsonField& level, const JsonField& instance);

}  // namespace tile2d
