#pragma once

#include <filesystem>
#include <string>
#include <tile2d/content/look.hpp>
#include <tile2d/content/pose.hpp>
#include <tile2d/render/atlas.hpp>

#include "model/workspace/workspace.hpp"

namespace tile2d::editor {

/// A rule's place in a look. With `rule` at -1, the layer itself.
struct RuleAddress {
    int layer = -1;
    int rule = -1;

    friend bool operator==(RuleAddress, RuleAddress) = default;
};

std::string free_layer_name(const Look& look, const std::string& wanted);
/// Under a name that no rule of the look has as its name or key, so that it rolls by itself.
RuleAddress add_rule(Look& look, RuleAddress before, LookRule rule);
/// It keeps its key, so no tile moves.
void rename_rule(LookRule& rule, const std::string& name);
/// To the place of the rule at `to`, or to the end of that layer. Returns where it is then.
RuleAddress move_rule(Look& look, RuleAddress from, RuleAddress to);
/// Grown or cut round its middle.
Grid<PatternCell> with_side(const Grid<PatternCell>& pattern, int side);

/// Adds `tileset` to the selected look as one undo step, and copies `image` beside the look unless the project holds
/// it. The first tileset makes a look, gives it to the themes and sets the project's tile size. Throws FileError.
bool add_tileset(Workspace& workspace, const std::filesystem::path& image, LookTileset tileset);
/// A look that is like the selected one, for another biome. Returns its path.
std::string add_look_like_selected(Workspace& workspace);

/// An atlas's tiles edge to edge, in the columns that their numbers run in.
Framebuffer tile_sheet(const Atlas& atlas);
/// The tiles of `block` in a sheet of so many columns.
Grid<RuleTile> stamp_of(Rect block, int columns);
Grid<RuleTile> posed_stamp(const Grid<RuleTile>& stamp, Pose pose);

}  // namespace tile2d::editor
