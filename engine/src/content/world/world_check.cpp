#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <tile2d/content/project.hpp>
#include <tile2d/content/world_files.hpp>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/blueprint/blueprint_roll.hpp"
#include "content/world/world_names.hpp"

namespace tile2d {
namespace {

class WorldChecker {
public:
    WorldChecker(const WorldFile& file, const std::vector<std::string_view>& blueprints)
        : file_(file), world_(file.value), blueprints_(blueprints), reporter_(file.path) {}

    Diagnostics check() {
        check_tile_types();
        if (world_.sea) check_tile(world_.sea->tile, "/sea/tile");
        if (world_.layers.empty()) {
            reporter_.warning(file_.places.find("/layers"), "no-layers",
                              "the world has no layers, so it is all sky; add one under `layers`");
        }
        for (std::size_t layer = 0; layer < world_.layers.size(); ++layer) check_layer(layer);
        return reporter_.take();
    }

private:
    void check_tile_types() {
        std::set<std::string_view> seen;
        for (std::size_t index = 0; index < world_.tiles.size(); ++index) {
            const std::string& name = world_.tiles[index].name;
            const Location place = file_.places.find(fmt::format("/tiles/{}/name", index));
            if (const auto fault = tile_name_fault(name)) {
                reporter_.error(place, "tile-name", *fault);
            } else if (!seen.insert(name).second) {
                reporter_.error(place, "duplicate-tile",
                                fmt::format("two tile types are named {}; rename one", ticked(name)));
            }
        }
    }

    void check_layer(std::size_t index) {
        const WorldLayer& layer = world_.layers[index];
        const std::string path = fmt::format("/layers/{}", index);
        if (index > 0 && layer.top >= world_.layers[index - 1].top) {
            reporter_.error(file_.places.find(path + "/top"), "layer-order",
                            fmt::format("layer {} must start below the one before it, and y points up; make its `top` "
                                        "less than {}",
                                        ticked(layer.name), world_.layers[index - 1].top));
        }
        check_tile(layer.fill, path + "/fill");
        if (!layer.floor.empty()) check_tile(layer.floor, path + "/floor");
        if (layer.flood) check_tile(layer.flood->tile, path + "/flood/tile");
        check_tiles(layer.cover, path + "/cover");
        check_tiles(layer.patches, path + "/patches");
        check_tiles(layer.veins, path + "/veins");
        check_tiles(layer.pillars, path + "/pillars");
        for (std::size_t pillar = 0; pillar < layer.pillars.size(); ++pillar) {
            check_tiles(layer.pillars[pillar].replace, fmt::format("{}/pillars/{}/replace", path, pillar));
        }
        for (std::size_t entry = 0; entry < layer.blueprints.size(); ++entry) {
            check_placement(layer.blueprints[entry], index == 0, fmt::format("{}/blueprints/{}", path, entry));
        }
    }

    void check_placement(const Placement& placement, bool first_layer, const std::string& path) {
        if (std::ranges::find(blueprints_, placement.blueprint) == blueprints_.end() && !reporter_.full()) {
            suggest(reporter_.error(file_.places.find(path + "/blueprint"), "unknown-blueprint",
                                    fmt::format("unknown blueprint {}", ticked(placement.blueprint))),
                    placement.blueprint, nearest_word(placement.blueprint, blueprints_),
                    "write the name of a file in the blueprint folder, without `.blueprint`");
        }
        if (placement.footing == Footing::surface && !first_layer) {
            reporter_.error(file_.places.find(path + "/placement"), "surface-below",
                            "only the first layer has a surface; move this entry there or choose another placement");
        }
    }

    template <class Feature>
    void check_tiles(const std::vector<Feature>& features, const std::string& path) {
        for (std::size_t index = 0; index < features.size(); ++index) {
            check_tile(features[index].tile, fmt::format("{}/{}/tile", path, index));
        }
    }

    void check_tile(const std::string& name, const std::string& path) {
        check_tile_name(name, world_, file_.places.find(path), reporter_);
    }

    const WorldFile& file_;
    const World& world_;
    const std::vector<std::string_view>& blueprints_;
    Reporter reporter_;
};

std::set<std::string_view> placed_blueprints(const World& world) {
    std::set<std::string_view> names;
    for (const WorldLayer& layer : world.layers) {
        for (const Placement& placement : layer.blueprints) names.insert(placement.blueprint);
    }
    return names;
}

}  // namespace

void check_tile_name(std::string_view name, const World& world, Location place, Reporter& reporter) {
    if (world.find_tile(name) || reporter.full()) return;
    const std::vector<std::string> legend = world.legend();
    const std::vector<std::string_view> known(legend.begin(), legend.end());
    suggest(reporter.error(place, "unknown-tile", fmt::format("unknown tile type {}", ticked(name))), name,
            nearest_word(name, known), "add it to the world's `tiles`");
}

namespace {

/// `names`, and the names of all that they stamp.
std::set<std::string> with_stamped(const WorldFiles& files, std::set<std::string> names) {
    for (std::vector<std::string> waiting(names.begin(), names.end()); !waiting.empty();) {
        const BlueprintFile* file = files.find_blueprint(waiting.back());
        waiting.pop_back();
        for (std::size_t i = 0; file != nullptr && i < file->value.prefabs.rules.size(); ++i) {
            for (const BlueprintAction& action : file->value.prefabs.rules[i].actions) {
                if (action.verb == BlueprintVerb::stamp && names.insert(action.target).second)
                    waiting.push_back(action.target);
            }
        }
    }
    return names;
}

/// `visit(action, place)` for each action of a layer.
template <class Visit>
void for_each_action(const BlueprintFile& file, const BlueprintLayer& layer, std::string_view pointer, Visit visit) {
    for (std::size_t rule = 0; rule < layer.rules.size(); ++rule) {
        for (std::size_t i = 0; i < layer.rules[rule].actions.size(); ++i) {
            visit(layer.rules[rule].actions[i],
                  [&] { return file.places.find(fmt::format("{}/rules/{}/{}", pointer, rule, i)); });
        }
    }
}

Diagnostics check_stamps(const BlueprintFile& file, const WorldFiles& files, BlueprintShelf& shelf) {
    Reporter reporter(file.path);
    for_each_action(file, file.value.prefabs, "/prefabs", [&](const BlueprintAction& action, auto place) {
        if (action.verb != BlueprintVerb::stamp || reporter.failed()) return;
        if (files.find_blueprint(action.target) == nullptr) {
            reporter
                .error(place(), "unknown-blueprint",
                       fmt::format("there is no blueprint {}; add it, or stamp another", ticked(action.target)))
                .found = action.target;
        } else if (const StampFault fault = shelf.fault_of(blueprint_name(file.path)); fault == StampFault::cycle) {
            reporter.error(place(), "stamp-cycle",
                           "the blueprint stamps itself, perhaps by way of others; take one `Stamp` out");
        } else if (fault != StampFault::none) {
            reporter.error(
                place(), "stamp-too-deep",
                fault == StampFault::too_deep
                    ? fmt::format("stamps may go {} deep, and these go deeper or in a circle; take one `Stamp` out",
                                  limits::stamp_nesting)
                    : "with all that it may stamp the blueprint is too large; stamp fewer or smaller ones");
        }
    });
    return reporter.take();
}

Diagnostics check_piece_kinds(const BlueprintFile& file, const TileKinds& kinds) {
    Reporter reporter(file.path);
    std::vector<std::string_view> names;
    for (const TileKind& kind : kinds.all()) names.emplace_back(kind.name);
    for_each_action(file, file.value.tiles, "/tiles", [&](const BlueprintAction& action, auto place) {
        if (!names_tile(action.verb) || action.target.empty() || kinds.named(action.target) >= 0 || reporter.full())
            return;
        suggest(reporter.error(
                    place(), "unknown-kind",
                    fmt::format("a room uses this blueprint, and there is no kind of tile {}", ticked(action.target))),
                action.target, nearest_word(action.target, names), "add it to `tiles` in project.json");
    });
    return reporter.take();
}

Diagnostics check_blueprints_and_world(const WorldFiles& files, const Catalog& catalog,
                                       const std::set<std::string>& pieces, const TileKinds& kinds) {
    // A world that was not read whole would blame every blueprint for its own fault.
    const World* world = files.world && files.world->parsed ? &files.world->value : nullptr;
    const std::set<std::string_view> listed =
        world != nullptr ? placed_blueprints(*world) : std::set<std::string_view>{};
    const std::set<std::string> placed = with_stamped(files, {listed.begin(), listed.end()});
    BlueprintShelf shelf(&files, [](std::string_view) { return empty_tile; });
    Diagnostics all;
    std::map<std::string, std::string_view> paths;
    std::vector<std::string_view> names;
    for (const auto& file : files.blueprints) {
        const bool piece = pieces.contains(blueprint_name(file->path));
        append(all, check_blueprint(*file, piece && !placed.contains(blueprint_name(file->path)) ? nullptr : world,
                                    &catalog));
        append(all, check_stamps(*file, files, shelf));
        if (piece) append(all, check_piece_kinds(*file, kinds));
        const auto [first, fresh] = paths.try_emplace(blueprint_name(file->path), file->path);
        names.push_back(first->first);
        if (!fresh) {
            all.push_back({Severity::error,
                           file->path,
                           {1, 1},
                           "duplicate-blueprint",
                           fmt::format("{} has the same name, and only that one is used; rename one of the files",
                                       ticked(first->second))});
        } else if (world != nullptr && !placed.contains(first->first) && !piece) {
            all.push_back({Severity::warning,
                           file->path,
                           {1, 1},
                           "blueprint-never-placed",
                           fmt::format("blueprint {} is never placed; list it under a layer's `blueprints` in {}",
                                       ticked(first->first), files.world->path)});
        }
    }
    if (files.world) append(all, files.world->diagnostics);
    if (world != nullptr) append(all, WorldChecker(*files.world, names).check());
    return all;
}

}  // namespace

Diagnostics check_world_files(const WorldFiles& files, const Catalog& catalog) {
    return check_blueprints_and_world(files, catalog, {}, TileKinds());
}

std::set<std::string> piece_names(const Project& project) {
    std::set<std::string> names;
    for (const RoomFile& file : project.rooms) {
        for (const Piece& piece : file.value.pieces) {
            for (const SpawnEntry& entry : piece.table) names.insert(entry.id);
        }
    }
    return project.world ? with_stamped(*project.world, std::move(names)) : names;
}

Diagnostics check_world_files(const Project& project) {
    if (!project.world) return {};
    return check_blueprints_and_world(*project.world, project.catalog.value, piece_names(project),
                                      TileKinds(project.manifest.value.tiles));
}

Diagnostics check_stamps(const BlueprintFile& file, const WorldFiles& files) {
    BlueprintShelf shelf(&files, [](std::string_view) { return empty_tile; });
    shelf.compile(blueprint_name(file.path), file.value);
    return check_stamps(file, files, shelf);
}

}  // namespace tile2d
