#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/import/tiled_map.hpp>

#include "content/catalog/catalog_index.hpp"
#include "content/room/room_syntax.hpp"
#include "import/room_settings.hpp"

namespace tile2d {
namespace {

Grid<Tile> tiles_from_layers(const TiledMap& map, const std::vector<LayerRole>& roles, Reporter& reporter) {
    Grid<Tile> tiles(map.size, std::ranges::count(roles, LayerRole::floor) > 0 ? Tile::wall : Tile::floor);
    const auto lay = [&](LayerRole role, Tile tile) {
        for (std::size_t i = 0; i < map.layers.size(); ++i) {
            const TiledLayer& layer = map.layers[i];
            if (layer.hidden && roles[i] == LayerRole::unused) continue;
            for_each_cell(tiles.bounds(), [&](Point cell) {
                const LayerRole own = layer.tile_roles.value_or(cell, LayerRole::unused);
                if (layer.filled[cell] != 0 && (own == LayerRole::unused ? roles[i] : own) == role) tiles[cell] = tile;
            });
        }
    };
    lay(LayerRole::floor, Tile::floor);
    lay(LayerRole::wall, Tile::wall);
    lay(LayerRole::door, Tile::door);
    for (std::size_t i = 0; i < map.layers.size(); ++i) {
        const TiledLayer& layer = map.layers[i];
        if (roles[i] != LayerRole::unused || std::ranges::count(layer.filled.cells(), 1) == 0) continue;
        if (!layer.hidden && layer.has_tile_roles()) continue;
        reporter.warning(
            layer.location, "not-imported",
            fmt::format("not imported: the {} layer {}", layer.hidden ? "hidden" : "tile", ticked(layer.name)));
    }
    return tiles;
}

/// The first of its labels that the catalog knows, else the first.
std::string id_of_object(const TiledObject& object, CatalogIndex* catalog, Reporter& reporter) {
    if (catalog == nullptr) return object.labels.front();
    for (const std::string& label : object.labels) {
        if (catalog->find(label) != nullptr) return label;
    }
    const std::string& id = object.labels.front();
    suggest(reporter.warning(object.location, "unknown-id", fmt::format("{} is not in the catalog", ticked(id))), id,
            catalog->nearest(id), "add it there, or delete its spawn point");
    return id;
}

/// `chance` and `weight` are the two properties that mean something to a spawn point.
void apply_object_properties(const TiledObject& object, SpawnPoint& point, Reporter& reporter) {
    for (const auto& [name, value] : object.properties) {
        const auto number = parse_chance(value).value_or(Fixed{-1});
        const auto whole = parse_integer(value).value_or(-1);
        const bool chance_free = point.table.size() == 1 || point.chance == number;
        if (equal_folded(name, "chance") && number >= Fixed{} && chance_free) {
            point.chance = number;
        } else if (equal_folded(name, "weight") && whole >= 0 && whole <= limits::weight) {
            point.table.back().weight = static_cast<int>(whole);
        } else {
            reporter.warning(
                object.location, "not-imported",
                fmt::format("not imported: the property {} of {}", ticked(name), ticked(point.table.back().id)));
        }
    }
}

std::vector<SpawnPoint> spawns_from_objects(const TiledMap& map, const Catalog* catalog, Reporter& reporter) {
    std::optional<CatalogIndex> index;
    if (catalog != nullptr) index.emplace(*catalog);
    std::vector<SpawnPoint> spawns;
    Grid<int> point_at(map.size, -1);
    for (const TiledObject& object : map.objects) {
        if (!point_at.contains(object.cell)) {
            reporter.warning(
                object.location, "not-imported",
                fmt::format("not imported: {}, which lies outside the map", ticked(object.labels.front())));
            continue;
        }
        if (point_at[object.cell] < 0) {
            point_at[object.cell] = static_cast<int>(spawns.size());
            spawns.push_back({object.cell});
        }
        SpawnPoint& point = spawns[point_at[object.cell]];
        point.table.push_back({id_of_object(object, index ? &*index : nullptr, reporter)});
        if (point.table.size() == 2) {
            reporter.warning(
                object.location, "not-imported",
                fmt::format("the objects at {},{} share one spawn point, so only one of them appears at a time",
                            object.cell.x, object.cell.y));
        }
        apply_object_properties(object, point, reporter);
    }
    std::ranges::sort(spawns, reads_before, &SpawnPoint::cell);
    return spawns;
}

}  // namespace

bool TiledLayer::has_tile_roles() const {
    return std::ranges::any_of(tile_roles.cells(), [](LayerRole role) { return role != LayerRole::unused; });
}

std::vector<LayerRole> guess_layer_roles(const TiledMap& map) {
    std::vector<LayerRole> roles;
    for (const TiledLayer& layer : map.layers) {
        const std::string name = layer.hidden ? "" : fold_case(layer.name.substr(layer.name.rfind('/') + 1));
        roles.push_back(name == "wall" || name == "walls"   ? LayerRole::wall
                        : name == "door" || name == "doors" ? LayerRole::door
                                                            : LayerRole::unused);
    }
    return roles;
}

Result<Room> room_from_tiled(const TiledMap& map, const std::vector<LayerRole>& roles, const Project* project) {
    Reporter reporter(map.path);
    Room room = room_from_properties(room_name_from(map.path), map.properties,
                                     project ? project->manifest.value.themes : default_themes(), reporter);
    room.names_theme = false;
    room.tiles = tiles_from_layers(map, roles, reporter);
    room.spawns = spawns_from_objects(map, project ? &project->catalog.value : nullptr, reporter);
    return {std::move(room), reporter.take()};
}

}  // namespace tile2d
