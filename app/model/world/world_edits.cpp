#include "model/world/world_edits.hpp"

#include <map>
#include <string_view>
#include <tile2d/content/world_files.hpp>
#include <tile2d/core/files.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/world/stamp.hpp>

#include "model/install.hpp"

namespace tile2d::editor {
namespace {

std::vector<std::string*> tile_names_in(WorldLayer& layer) {
    std::vector<std::string*> names{&layer.fill, &layer.floor};
    const auto add = [&names](auto& features) {
        for (auto& feature : features) names.push_back(&feature.tile);
    };
    add(layer.cover);
    add(layer.patches);
    add(layer.veins);
    add(layer.pillars);
    for (Pillar& pillar : layer.pillars) add(pillar.replace);
    if (layer.flood) names.push_back(&layer.flood->tile);
    return names;
}

std::vector<std::string*> tile_names_in(BlueprintLayer& layer) {
    std::vector<std::string*> names;
    for (BlueprintRule& rule : layer.rules) {
        for (BlueprintAction& action : rule.actions) names.push_back(&action.target);
    }
    return names;
}

/// Returns whether there was any.
bool replace_tile_name(const std::vector<std::string*>& names, const std::string& from, const std::string& to) {
    bool found = false;
    for (std::string* name : names) {
        if (*name != from) continue;
        *name = to;
        found = true;
    }
    return found;
}

constexpr std::string_view new_tile_stem = "Tile";

/// Whether unused_name() may have made `name` from `stem`.
bool is_numbered_from(std::string_view name, std::string_view stem) {
    if (!name.starts_with(stem)) return false;
    name.remove_prefix(stem.size());
    return name.empty() || (name.front() == ' ' && parse_integer(name.substr(1)));
}

/// A feature's rolls hash its name, so it follows a tile type only away from a name that nobody chose.
void rename_unnamed_features(WorldLayer& layer, const std::string& from, const std::string& to) {
    if (!is_numbered_from(from, new_tile_stem)) return;
    const auto follow = [&](auto& features) {
        for (auto& feature : features) {
            if (feature.tile == from && is_numbered_from(feature.name, from)) feature.name = unused_name(features, to);
        }
    };
    follow(layer.patches);
    follow(layer.veins);
    follow(layer.pillars);
}

}  // namespace

const WorldFile* world_file(const Workspace& workspace) {
    const auto& files = workspace.project()->world;
    return files ? files->world.get() : nullptr;
}

bool set_world(Workspace& workspace, const World& world, const Edit& edit) {
    const WorldFile* file = world_file(workspace);
    return file != nullptr && file->parsed && workspace.set_text(file->path, write_world(world, file->text), edit);
}

bool create_world(Workspace& workspace) {
    if (world_file(workspace) != nullptr) return false;
    World world = read_world({}, read_file(asset_path("templates/world/world.json"))).value;
    for (WorldLayer& layer : world.layers) layer.blueprints.clear();
    if (const auto files = workspace.project()->world) {
        for (const auto& blueprint : files->blueprints) {
            for (const TileType& tile : world_of_tiles(blueprint->value).tiles) {
                const bool room = std::ssize(world.tiles) < world_limits::tile_types;
                if (room && !world.find_tile(tile.name)) world.tiles.push_back(tile);
            }
        }
    }
    return workspace.set_text(workspace.manifest().value.world, write_world(world), "Create world");
}

std::string tile_name_objection(const World& world, const std::string& from, const std::string& to) {
    if (const auto fault = tile_name_fault(to)) return *fault;
    return to != from && world.find_tile(to) ? "another tile type has this name" : "";
}

bool rename_tile_type(Workspace& workspace, const std::string& from, const std::string& to) {
    const WorldFile* file = world_file(workspace);
    if (file == nullptr || !file->parsed || from == to || !tile_name_objection(file->value, from, to).empty())
        return false;
    World world = file->value;
    const auto tile = std::ranges::find(world.tiles, from, &TileType::name);
    if (tile == world.tiles.end()) return false;
    tile->name = to;
    // A name that is still there, twice given or built in, keeps its users.
    const bool follow = !from.empty() && !world.find_tile(from);
    const auto files = workspace.project()->world;
    workspace.begin_gesture("Rename tile type");
    if (follow) {
        if (world.sea) replace_tile_name({&world.sea->tile}, from, to);
        for (WorldLayer& layer : world.layers) {
            rename_unnamed_features(layer, from, to);
            replace_tile_name(tile_names_in(layer), from, to);
        }
        for (const auto& blueprint : files->blueprints) {
            Blueprint value = blueprint->value;
            if (!blueprint->parsed || !replace_tile_name(tile_names_in(value.tiles), from, to)) continue;
            workspace.set_text(blueprint->path, write_blueprint(value, blueprint->text), "Rename tile type");
        }
    }
    const bool renamed = set_world(workspace, world, "Rename tile type");
    renamed ? workspace.commit_gesture() : workspace.cancel_gesture();
    return renamed;
}

std::string tile_type_user(const Workspace& workspace, const std::string& name) {
    const WorldFile* file = world_file(workspace);
    if (file == nullptr) return {};
    const auto names_it = [&name](const std::string* other) { return *other == name; };
    if (file->value.sea && file->value.sea->tile == name) return "the sea";
    for (WorldLayer layer : file->value.layers) {
        if (std::ranges::any_of(tile_names_in(layer), names_it)) return "layer " + layer.name;
    }
    for (const auto& blueprint : workspace.project()->world->blueprints) {
        BlueprintLayer rules{blueprint->value.tiles.rules};
        if (std::ranges::any_of(tile_names_in(rules), names_it)) return "blueprint " + blueprint_name(blueprint->path);
    }
    return {};
}

bool place_blueprint(Workspace& workspace, const std::string& name, int layer, Footing footing) {
    const WorldFile* file = world_file(workspace);
    if (file == nullptr || layer >= std::ssize(file->value.layers)) return false;
    World world = file->value;
    std::vector<Placement>& entries = world.layers[layer].blueprints;
    if (std::ssize(entries) >= world_limits::features) return false;
    entries.push_back({unused_name(entries, name), name, footing});
    return set_world(workspace, world, "Place blueprint");
}

const WorldLayer* layer_placing(const Workspace& workspace, const std::string& name) {
    const WorldFile* file = world_file(workspace);
    if (file == nullptr) return nullptr;
    for (const WorldLayer& layer : file->value.layers) {
        if (std::ranges::find(layer.blueprints, name, &Placement::blueprint) != layer.blueprints.end()) return &layer;
    }
    return nullptr;
}

std::string usual_wall_tile(const Workspace& workspace) {
    const WorldFile* file = world_file(workspace);
    if (file == nullptr) return {};
    std::map<std::string, int> uses;
    for (const auto& blueprint : workspace.project()->world->blueprints) {
        for (const BlueprintRule& rule : blueprint->value.tiles.rules) {
            if (!rule.actions.empty()) ++uses[rule.actions.front().target];
        }
    }
    const std::vector<TileType>& tiles = file->value.tiles;
    const auto usual = std::ranges::max_element(
        tiles, {}, [&uses](const TileType& tile) { return tile.solid ? uses[tile.name] : -1; });
    return usual == tiles.end() ? "" : usual->name;
}

void add_tile_type(World& world) {
    world.tiles.push_back({unused_name(world.tiles, std::string(new_tile_stem)), {150, 130, 170}});
}

int add_layer(World& world, int index) {
    if (world.tiles.empty()) add_tile_type(world);
    WorldLayer layer{.name = unused_name(world.layers, "Layer"), .relief = 8, .fill = world.tiles.back().name};
    if (world.layers.empty()) {
        world.layers.push_back(layer);
        return 0;
    }
    const WorldLayer& above = world.layers[index];
    const bool last = index + 1 == std::ssize(world.layers);
    const int depth = last ? 100 : (above.top - world.layers[index + 1].top) / 2;
    layer.top = std::max(above.top - std::max(depth, 1), world_limits::height.min);
    layer.fill = above.fill;
    layer.background = above.background;
    world.layers.insert(world.layers.begin() + index + 1, layer);
    return index + 1;
}

Interval top_range(const World& world, int index) {
    const Interval range{
        index + 1 < std::ssize(world.layers) ? world.layers[index + 1].top + 1 : world_limits::height.min,
        index > 0 ? world.layers[index - 1].top - 1 : world_limits::height.max};
    return range.min <= range.max ? range : world_limits::height;
}

}  // namespace tile2d::editor
