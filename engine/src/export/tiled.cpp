#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/flow.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/export/tiled.hpp>
#include <tile2d/floor/entity_fields.hpp>
#include <tile2d/floor/kind_map.hpp>
#include <tile2d/render/pictures.hpp>
#include <tile2d/world/picture.hpp>

#include "content/catalog/catalog_index.hpp"
#include "export/entity_json.hpp"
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

void add_entity_object(TiledBuilder& builder, const Entity& entity, Rect cells, Json facts,
                       const std::vector<Json>& fields = {}) {
    if (blocks_way(entity)) facts.set("blocks", true);
    builder.add_object(entity.id, to_string(entity.entity_class), cells, facts, entity.properties, fields);
}

/// In one of Tiled's own types. It has none for a list or a cell, so those are JSON in a string. `first_entity` is the
/// id of the object of entity 0.
Json tiled_field(const FieldValue& field, int first_entity) {
    const auto property = [&](const char* type, Json value) {
        return Json::object().set("name", field.name).set("type", type).set("value", std::move(value));
    };
    if (field.list || field.type == FieldType::cell) {
        FieldValue with_ids = field;
        for (FieldItem& item : with_ids.items) {
            if (auto* reference = std::get_if<PointReference>(&item); reference != nullptr && reference->point >= 0)
                reference->point += first_entity;
        }
        JsonStream json;
        write_field_value(json, with_ids);
        return property("string", json.take());
    }
    const FieldItem& item = field.items.front();
    switch (field.type) {
        case FieldType::integer:
            return property("int", std::get<std::int64_t>(item));
        case FieldType::number:
            return property("float", std::get<double>(item));
        case FieldType::boolean:
            return property("bool", std::get<bool>(item));
        case FieldType::color:
            return property("color", "#ff" + to_hex(std::get<Color>(item)).substr(1));
        case FieldType::direction:
            return property("string", direction_name(std::get<Side>(item)));
        case FieldType::reference: {
            const int entity = std::get<PointReference>(item).point;
            return property("object", entity < 0 ? 0 : first_entity + entity);
        }
        default:
            return property("string", std::get<std::string>(item));
    }
}

/// A tile of its colour for each of the project's own kinds.
std::vector<int> add_kind_tiles(TiledBuilder& builder, const Manifest& manifest, const Art& art) {
    std::vector<int> tiles(TileKinds::built_in);
    for (const TileKind& kind : manifest.tiles) {
        const Sprite& fill = art.overlays.fill;
        Framebuffer image(fill.bounds().size(), transparent);
        blit(image, fill, fill.bounds().origin() * -1, {.tint = kind.color});
        const Json facts = Json::object()
                               .set("symbol", symbol_text(kind.symbol))
                               .set("move", to_string(kind.move))
                               .set("door", kind.door);
        tiles.push_back(builder.add_tile({image, fill.bounds().origin() * -1}, kind.name, facts, kind.properties));
    }
    return tiles;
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
        if (placed.node >= 0) facts.set("node", floor.content.flows()[floor.flow].nodes[placed.node].name);
        builder.add_object(room.name, "room", placed.area, facts, room.properties);
    }
    builder.add_object_layer("rooms", tiled_area_color);

    const int first_entity = builder.next_object_id();
    for (const PlacedEntity& placed : floor.entities) {
        Json facts = Json::object().set("source", to_string(placed.source));
        if (placed.lock >= 0) facts.set("lock", placed.lock);
        std::vector<Json> fields;
        for (const FieldValue& field : fields_of(floor, placed)) fields.push_back(tiled_field(field, first_entity));
        add_entity_object(builder, floor.entity_of(placed), placed.area(), facts, fields);
    }
    builder.add_object_layer("entities", tiled_entity_color);
    for (const Corridor& corridor : floor.flow < 0 ? std::span<const Corridor>{} : floor.corridors) {
        const Json facts =
            Json::object().set("from", corridor.from).set("to", corridor.to).set("one_way", corridor.one_way);
        builder.add_object("from", "door", corridor.from_door, facts, properties_of(floor, corridor));
        builder.add_object("to", "door", corridor.to_door, facts, properties_of(floor, corridor));
    }
    if (floor.flow >= 0) builder.add_object_layer("links", tiled_area_color);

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

/// `own_art` may be null.
TiledExport floor_map(const Floor& floor, const Manifest& manifest, const Art& art, std::string image_name,
                      const TiledArt* own_art) {
    TiledBuilder builder(manifest.view, floor.size, art.projection.tile_size());
    const std::vector<ThemeTiles> themes = add_theme_tiles(builder, manifest, art);
    const std::vector<int> kind_tiles = add_kind_tiles(builder, manifest, art);
    builder.hide_tile_layers(own_art != nullptr);
    add_floor_tiles(builder, tile_map(floor), themes);
    if (!manifest.tiles.empty())
        builder.add_tile_layer("kinds", [&, kinds = kind_map(floor)](Point cell) { return kind_tiles[kinds[cell]]; });
    builder.hide_tile_layers(false);
    if (own_art != nullptr) add_art_layers(builder, *own_art);
    add_floor_objects(builder, floor);
    Json facts = seed_fact(floor.seed).set("depth", floor.depth);
    if (floor.flow >= 0) facts.set("flow", floor.content.flows()[floor.flow].name);
    return builder.finish(facts, picture_background, std::move(image_name));
}

TiledExport region_map(const WorldRegion& region, const World& world, const Catalog& catalog,
                       const SpriteLibrary& sprites, std::string image_name, const TiledArt* own_art) {
    const Size cell =
        own_art != nullptr ? own_art->dressing.projection.tile_size() : Size{world_sprite_scale, world_sprite_scale};
    TiledBuilder builder(View::top_down, region.area.size(), cell);
    const WorldPainter painter(world, catalog, sprites, cell.width);
    // The legend's index is the tile's number in the map.
    for (std::size_t i = 0; i < world.tiles.size(); ++i) {
        builder.add_tile(world_tile_sprite(painter, static_cast<TileId>(i + 1)), world.tiles[i].name,
                         Json::object().set("solid", world.tiles[i].solid));
    }
    builder.hide_tile_layers(own_art != nullptr);
    builder.add_tile_layer("tiles", [&](Point at) { return region.tiles[at]; });
    builder.hide_tile_layers(false);
    if (own_art != nullptr) add_art_layers(builder, *own_art);

    for (const Structure& structure : region.structures) {
        const Point corner = region.index_of({structure.area.x, structure.area.bottom() - 1});
        builder.add_object(structure.blueprint, "structure",
                           {corner.x, corner.y, structure.area.width, structure.area.height});
    }
    builder.add_object_layer("structures", tiled_area_color);

    const CatalogIndex index(catalog);
    for (const WorldEntity& placed : region.entities) {
        const Rect cells = one_cell(region.index_of(placed.cell));
        if (const Entity* entity = index.find(placed.id)) {
            add_entity_object(builder, *entity, cells, Json::object());
        } else {
            builder.add_object(placed.id, "", cells);
        }
    }
    builder.add_object_layer("entities", tiled_entity_color);
    return builder.finish(seed_fact(region.seed).set("x", region.area.x).set("y", region.area.y), picture_background,
                          std::move(image_name));
}

}  // namespace

std::string tileset_image_name(const std::filesystem::path& map_path) {
    return map_path.empty() ? "tileset.png" : to_utf8(map_path.stem()) + ".tileset.png";
}

std::string project_as_seen_from(const std::filesystem::path& map_path, const std::filesystem::path& project) {
    std::error_code error;
    return to_utf8(std::filesystem::proximate(
        project, std::filesystem::absolute(map_path.empty() ? "map" : map_path, error).parent_path(), error));
}

TiledExport export_tiled(const Floor& floor, const Manifest& manifest, const Art& art, std::string image_name) {
    return floor_map(floor, manifest, art, std::move(image_name), nullptr);
}

TiledExport export_tiled(const Floor& floor, const Manifest& manifest, const Art& art, std::string image_name,
                         const TiledArt& own_art) {
    return floor_map(floor, manifest, art, std::move(image_name), &own_art);
}

TiledExport export_tiled(const WorldRegion& region, const World& world, const Catalog& catalog,
                         const SpriteLibrary& sprites, std::string image_name) {
    return region_map(region, world, catalog, sprites, std::move(image_name), nullptr);
}

TiledExport export_tiled(const WorldRegion& region, const World& world, const Catalog& catalog,
                         const SpriteLibrary& sprites, std::string image_name, const TiledArt& own_art) {
    return region_map(region, world, catalog, sprites, std::move(image_name), &own_art);
}

void write_tiled(const std::filesystem::path& map_path, const TiledExport& files) {
    FileWriter map(map_path);
    map.write(files.map);
    write_file(map_path.parent_path() / to_path(files.image_name), files.image);
    map.finish();
}

}  // namespace tile2d
