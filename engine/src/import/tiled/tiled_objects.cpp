#include "import/tiled/tiled_objects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tile2d/core/text.hpp>

#include "import/tiled/tile_data.hpp"

namespace tile2d {
namespace {

constexpr const char* make_whole =
    "keep that file beside the map, or export the map with Tiled's options to detach templates and embed tilesets";

Vec2 turned_by(Vec2 offset, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {offset.x * std::cos(angle) - offset.y * std::sin(angle),
            offset.x * std::sin(angle) + offset.y * std::cos(angle)};
}

}  // namespace

std::string label_of(const SourceObject& object) {
    if (!object.name.empty()) return ticked(object.name);
    return object.classes.empty() ? "object " + object.id : ticked(object.classes[0]);
}

TiledObjects::Shape TiledObjects::over(Shape base, const JsonField& object, const TileNumbers& numbers) const {
    object["name"].read(base.name);
    if (!class_of(object).empty()) base.own_class = class_of(object);
    TiledFields properties = classes_.properties_of(object);
    if (object["text"]) inherit(properties, {{{"text"}, {text_of(object["text"]["text"])}}});
    inherit(properties, base.properties);
    base.properties = std::move(properties);
    if (std::int64_t number = 0; object["gid"].read(number, 0, 0xffffffff)) {
        base.has_tile = true;
        base.flipped = (number & tiled_flip_bits) != 0;
        base.tile = tile_numbered(numbers, static_cast<std::uint32_t>(number));
    }
    object["visible"].read(base.visible);
    base.size = {number_of(object["width"], base.size.x), number_of(object["height"], base.size.y)};
    base.degrees = number_of(object["rotation"], base.degrees);
    const JsonField line = object[object["polygon"] ? "polygon" : "polyline"];
    if (line) base.points = numbers_of(line);
    base.drawing = base.drawing || line || object["text"];
    return base;
}

const TiledObjects::Shape& TiledObjects::template_of(SourceDocument& map, const JsonField& name) {
    const std::string path = map.beside(text_of(name));
    const auto [known, fresh] = templates_.try_emplace(path, Shape{.incomplete = true});
    if (!fresh || (!with_art_ && (reading_.files == nullptr || !reading_.files->exists(path)))) return known->second;
    if (const auto file = reading_.open(map, name)) {
        const JsonField root = file->root();
        TileNumbers numbers;
        if (root["tileset"])
            numbers[whole_of(root["tileset"]["firstgid"], 1, 1 << 28, 1)] = &tilesets_.read(*file, root["tileset"]);
        if (!file->failed()) known->second = over({}, root["object"].required(), numbers);
        file->finish();
    }
    return known->second;
}

/// From an object's x and y to its middle, or for an upright picture in an isometric map to where it stands.
Vec2 TiledObjects::to_middle(const Shape& shape, TiledGrid grid) {
    const bool upright = shape.has_tile && grid.isometric;
    Vec2 anchor = shape.has_tile ? Vec2{upright ? 0.5 : 0, 1} : Vec2{};
    Vec2 offset;
    if (const TiledTileset* tileset = shape.tile.tileset) {
        const Size own = tileset->size_of(shape.tile.tile);
        anchor = tileset->anchor.value_or(anchor);
        offset = {tileset->art.offset.x * shape.size.x / std::max(own.width, 1),
                  tileset->art.offset.y * shape.size.y / std::max(own.height, 1)};
    }
    const double down =
        upright ? (1 - anchor.y) * shape.size.y - grid.tile.height / 2.0 : (0.5 - anchor.y) * shape.size.y;
    const Vec2 turned = turned_by({(0.5 - anchor.x) * shape.size.x + offset.x, down + offset.y}, shape.degrees);
    if (!upright) return turned;
    // A picture is measured on the screen, and its place along the map's axes.
    const double sideways = turned.x * grid.tile.height / grid.tile.width;
    return {turned.y + sideways, turned.y - sideways};
}

void TiledObjects::place(SourceObject& object, const Shape& shape, Vec2 at, TiledGrid grid) {
    const Size unit = grid.unit();
    const auto cell_at = [&](Vec2 offset) {
        return Point{cell_under(at.x + offset.x, unit.width), cell_under(at.y + offset.y, unit.height)};
    };
    const Vec2 middle = to_middle(shape, grid);
    object.cell = cell_at(middle);
    const Vec2 one = turned_by(shape.size, shape.degrees);
    const Vec2 other = turned_by({shape.size.x, -shape.size.y}, shape.degrees);
    object.area = shape.has_tile && grid.isometric
                      ? Rect{object.cell.x, object.cell.y, 1, 1}
                      : cells_under(at.x + middle.x, at.y + middle.y, std::max(std::abs(one.x), std::abs(other.x)),
                                    std::max(std::abs(one.y), std::abs(other.y)), unit);
    SourceField points{{.name = "points", .type = FieldType::cell, .list = true}};
    for (std::size_t i = 0; i + 1 < shape.points.size(); i += 2) {
        const Point cell = cell_at(turned_by({shape.points[i], shape.points[i + 1]}, shape.degrees));
        points.items.push_back(fmt::format("{},{}", cell.x, cell.y));
        object.area = hull(object.area, {cell.x, cell.y, 1, 1});
    }
    if (!points.items.empty()) inherit(object.fields, {points});
}

void TiledObjects::list_losses(const SourceDocument& map, const JsonField& field, const Shape& shape,
                               const SourceObject& object) const {
    const TiledTileset* tileset = shape.tile.tileset;
    const bool nameless = object.name.empty() && object.classes.empty();
    const std::string which = label_of(object);
    if (shape.incomplete || (tileset != nullptr && tileset->missing)) {
        const char* const elsewhere = shape.incomplete ? "template" : "tileset";
        map.lose(field, nameless
                            ? fmt::format("{}, which only its {} names; {}", which, elsewhere, make_whole)
                            : fmt::format("what {} takes from its {}, so it may be a cell off or lack its chance; {}",
                                          which, elsewhere, make_whole));
    } else if (!with_art_ && nameless && !shape.drawing) {
        map.lose(field, fmt::format("{}, which has no name or class", which));
    } else if (!with_art_ && !shape.has_tile && !shape.drawing && object.area.size() != Size{1, 1}) {
        map.lose(field, fmt::format("the size of {}; a spawn point is one tile, at its middle", which));
    }
    if (!with_art_) return;
    const Size own = tileset != nullptr ? tileset->size_of(shape.tile.tile) : Size{};
    const bool scaled = tileset != nullptr && (shape.size.x != own.width || shape.size.y != own.height);
    if (scaled || shape.flipped || (shape.degrees != 0 && shape.points.empty()))
        map.lose(field, fmt::format("how {} is turned, flipped or stretched",
                                    nameless && tileset != nullptr ? ticked(object.stand_in) : which));
}

std::optional<SourceObject> TiledObjects::read(SourceDocument& map, const JsonField& object, const TileNumbers& numbers,
                                               TiledGrid grid, Vec2 shift) {
    Shape shape = over(object["template"] ? template_of(map, object["template"]) : Shape{}, object, numbers);
    SourceObject read{.id = spelling_of(object["id"]),
                      .name = shape.name,
                      .classes = {shape.own_class},
                      .location = map.place(object),
                      .drawing = shape.drawing,
                      .fields = shape.properties};
    if (const TiledTileset* tileset = shape.tile.tileset) {
        const int tile = shape.tile.tile;
        if (tileset->tiles.contains(tile)) {
            read.classes.push_back(tileset->tiles.at(tile).tile_class);
            inherit(read.fields, tileset->tiles.at(tile).properties);
        }
        read.sprite = tileset->picture_of(tile);
        const bool own_image = !read.sprite.image.empty() && read.sprite.part.empty();
        read.stand_in = own_image ? file_stem(read.sprite.image) : fmt::format("{}_{}", tileset->art.name, tile);
        const Size own = tileset->size_of(tile);
        if (shape.size.x == 0 && shape.size.y == 0) shape.size = {1.0 * own.width, 1.0 * own.height};
    }
    std::erase(read.classes, "");
    inherit(read.fields, classes_.defaults_of(shape.own_class));
    if (!shape.visible) {
        map.lose(object, fmt::format("{}, which is hidden", label_of(read)));
        return std::nullopt;
    }
    place(read, shape, {number_of(object["x"]) + shift.x, number_of(object["y"]) + shift.y}, grid);
    list_losses(map, object, shape, read);
    return read;
}

}  // namespace tile2d
