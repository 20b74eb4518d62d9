#pragma once

#include <algorithm>
#include <string>
#include <tile2d/content/world.hpp>
#include <vector>

#include "model/workspace/workspace.hpp"

// Those that take a workspace are one undo step, and return whether they did anything.
namespace tile2d::editor {

/// Null when the project has none.
const WorldFile* world_file(const Workspace& workspace);

/// Refused while the world's file does not parse.
bool set_world(Workspace& workspace, const World& world, const Edit& edit);

/// The world of the `world` template, with the tile types that the project's blueprints name.
bool create_world(Workspace& workspace);

/// Why the tile type `from` cannot be called `to`; empty when it can.
std::string tile_name_objection(const World& world, const std::string& from, const std::string& to);
/// In the world and in every blueprint. Features keep their names, so nothing moves.
bool rename_tile_type(Workspace& workspace, const std::string& from, const std::string& to);
/// "layer Soil" or "blueprint hut": the first that names the tile type. Empty when nothing does.
std::string tile_type_user(const Workspace& workspace, const std::string& name);

/// Adds an entry for the blueprint to the layer at `layer`, unless that is full.
bool place_blueprint(Workspace& workspace, const std::string& name, int layer, Footing footing);
/// The first layer that has an entry for the blueprint; null when none has.
const WorldLayer* layer_placing(const Workspace& workspace, const std::string& name);

/// For the walls of a new blueprint: the solid tile type that the most rules of the others start with. Empty without
/// one.
std::string usual_wall_tile(const Workspace& workspace);

void add_tile_type(World& world);
/// Adds a layer under the one at `index`, or a first one, and returns its index.
int add_layer(World& world, int index);
/// The heights that keep the layer at `index` between its neighbours.
Interval top_range(const World& world, int index);

/// `stem`, or `stem 2`, `stem 3` if that is taken.
template <class Named>
std::string unused_name(const std::vector<Named>& items, const std::string& stem) {
    for (int number = 1;; ++number) {
        std::string name = number == 1 ? stem : stem + " " + std::to_string(number);
        if (std::ranges::find(items, name, &Named::name) == items.end()) return name;
    }
}

}  // namespace tile2d::editor
