#include <tile2d/export/tiled.hpp>
#include <tile2d/render/pictures.hpp>
#include <tile2d/world/picture.hpp>

#include "content/catalog/catalog_index.hpp"
#include "export/tiled_builder.hpp"
#include "render/walls.hpp"

namespace tile2d {
namespace {

constexpr Color tiled_area_color{128, 150, 190};
constexpr Color tiled_entity_color{255, 190, 60};
constexpr Color tiled_marker_color{90, 230, 130};

constexpr Rect one_cell(Point cell) { return {cell.x, cell.y, 1, 1}; }

/// As text: Tiled's `int` has a sign, and importers read its `float` with too few digits.
Json seed_fact(Seed seed) { return Json::object().set("seed", std::to_string(seed)); }

void add_entity_object(TiledBuilder& builder, const Entity& entity, Point cell, Json facts) {
    if (entity.blocks) facts.set("blocks", true);
    builder.add_object(entity.id, to_string(entity.entity_class), one_cell(cell), facts, entity.properties);
}

struct ThemeTiles {
    int floor = 0;
    int door = 0;
    int wall = 0;
    int wall_top = 0;
    /// Wall that touches no open cell.
    int rock = 0;
};

Sprite in_shadow(const Sprite& sprite) {
    Framebuffer image(sprite.bounds().size(), transparent);
    const Point pivot = sprite.bounds().origin() * -1;
    blit(image, sprite, pivot, {.tint = {picture_background.r, picture_background.g, picture_background.b, 224}});
    return {image, pivot};
}

/// Every theme, used or not, so that all floors of a project share one image.
std::vector<ThemeTiles> add_theme_tiles(TiledBuilder& builder, const Manifest& manifest, const Art& art) {
    // Where a whole wall would hide the floor behind it, the map gets low ones.
    const bool low = !art.projection.cells_behind().empty();
    std::vector<ThemeTiles> themes;
    for (const Tileset& tiles : art.tilesets) {
        const Json facts = Json::object().set("theme", manifest.themes[themes.size()].name);
        ThemeTiles& theme = themes.emplace_back();
        theme.floor = builder.add_tile(tiles.floors.front(), "floor", facts);
        theme.door = builder.add_tile(tiles.doors.front(), "door", facts);
        theme.wall = builder.add_tile(low ? tiles.low_walls.front() : tiles.walls.front(), "wall", facts);
        theme.wall_top = low ? theme.wall : builder.add_tile(tiles.wall_tops.front(), "wall", facts);
        theme.rock =
            builder.add_tile(in_shadow(low ? tiles.low_walls.front() : tiles.wall_tops.front()), "wall", facts);
    }
    return themes;
}

void add_floor_tiles(TiledBuilder& builder, const TileMap& map, const std::vector<ThemeTiles>& themes) {
    const auto theme = [&](Point cell) { return themes[map.themes[cell]]; };
    builder.add_tile_layer("floor", [&](Point cell) { return map.solid(cell) ? 0 : theme(cell).floor; });
    builder.add_tile_layer("doors", [&](Point cell) { return map.tiles[cell] == Tile::door ? theme(cell).door : 0; });
    builder.add_tile_layer("walls", [&](Point cell) {
        if (!map.solid(cell)) return 0;
        if (!borders_open_cell(map, cell)) return theme(cell).rock;
        return map.solid(cell + step(Side::south)) ? theme(cell).wall_top : theme(cell).wall;
    });
}

void add_floor_objects(TiledBuilder& builder, const Floor& floor) {
    for (const PlacedRoom& placed : floor.rooms) {
        const Room& room = floor.room_of(placed);
        std::string tags;
        for (const std::string& tag : room.tags) tags += (tags.empty() ? "" : " ") + tag;
        Json facts = Json::object().set("turns", placed.pose.turns).set("mirrored", placed.pose.mirrored);
        if (!tags.empty()) facts.set("tags", tags);
        builder.add_object(room.name, "room", placed.area, facts, room.properties);
    }
    builder.add_object_layer("rooms", tiled_area_color);

    for (const PlacedEntity& placed : floor.entities) {
        Json facts = Json::object().set("source", to_string(placed.source));
        if (placed.lock >= 0) facts.set("lock", placed.lock);
        add_entity_object(builder, floor.entity_of(placed), placed.cell, facts);
    }
    builder.add_object_layer("entities", tiled_entity_color);

    builder.add_object("start", "start", one_cell(floor.start));
    builder.add_object("exit", "exit", one_cell(floor.exit));
    builder.add_object_layer("markers", tiled_marker_color);
}

/// As it looks amid its own kind, with no lit edge.
Sprite world_tile_sprite(const WorldPainter& painter, TileId tile) {
    const int side = painter.scale();
    Framebuffer image({side, side}, transparent);
    painter.draw_tiles(image, filled_region(default_seed, {0, 0, 3, 3}, tile), {-side, -side});
    return {image, {side / 2, side}};
}

}  // namespace

std::string tileset_image_name(const std::filesystem::path& map_path) {
    return map_path.empty() ? "tileset.png" : to_utf8(map_path.stem()) + ".tileset.png";
}

TiledExport export_tiled(const Floor& floor, const Manifest& manifest, const Art& art, std::string image_name) {
    TiledBuilder builder(manifest.view, floor.size, art.projection.tile_size());
    add_floor_tiles(builder, tile_map(floor), add_theme_tiles(builder, manifest, art));
    add_floor_objects(builder, floor);
    return builder.finish(seed_fact(floor.seed).set("depth", floor.depth), picture_background, std::move(image_name));
}

TiledExport export_tiled(const WorldRegion& region, const World& world, const Catalog& catalog,
                         const SpriteLibrary& sprites, std::string image_name) {
    TiledBuilder builder(View::top_down, region.area.size(), {world_sprite_scale, world_sprite_scale});
    const WorldPainter painter(world, catalog, sprites, world_sprite_scale);
    // The legend's index is the tile's number in the map.
    for (std::size_t i = 0; i < world.tiles.size(); ++i) {
        builder.add_tile(world_tile_sprite(painter, static_cast<TileId>(i + 1)), world.tiles[i].name,
                         Json::object().set("solid", world.tiles[i].solid));
    }
    builder.add_tile_layer("tiles", [&](Point cell) { return region.tiles[cell]; });

    for (const Structure& structure : region.structures) {
        const Point corner = region.index_of({structure.area.x, structure.area.bottom() - 1});
        builder.add_object(structure.blueprint, "structure",
                           {corner.x, corner.y, structure.area.width, structure.area.height});
    }
    builder.add_object_layer("structures", tiled_area_color);

    const CatalogIndex index(catalog);
    for (const WorldEntity& placed : region.entities) {
        const Point cell = region.index_of(placed.cell);
        if (const Entity* entity = index.find(placed.id)) {
            add_entity_object(builder, *entity, cell, Json::object());
        } else {
            builder.add_object(placed.id, "", one_cell(cell));
        }
    }
    builder.add_object_layer("entities", tiled_entity_color);
    return builder.finish(seed_fact(region.seed).set("x", region.area.x).set("y", region.area.y), picture_background,
                          std::move(image_name));
}

void write_tiled(const std::filesystem::path& map_path, const TiledExport& files) {
    FileWriter map(map_path);
    map.write(files.map);
    write_file(map_path.parent_path() / to_path(files.image_name), files.image);
    map.finish();
}

}  // namespace tile2d
