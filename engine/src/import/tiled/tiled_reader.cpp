#include "import/tiled/tiled_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "import/tiled/tile_data.hpp"
#include "import/tiled/tiled_terrains.hpp"

namespace tile2d {
namespace {

/// What a tile's or a layer's properties say that it is: `kind = lava`, or `solid = true`.
std::string guess_from_properties(const TiledFields& fields) {
    for (const auto& [name, value] : as_properties(fields)) {
        const bool names_kind = equal_folded(name, "kind") || equal_folded(name, "move") || equal_folded(name, "type");
        std::string guess = names_kind ? guess_from_material(value) : value == "true" ? guess_from_role(name) : "";
        if (!guess.empty()) return guess;
        if (value == "false" && (equal_folded(name, "walkable") || equal_folded(name, "passable"))) return "wall";
    }
    return "";
}

int whole_pixels(double pixels) {
    return static_cast<int>(std::clamp<double>(std::round(pixels), -limits::image_side, limits::image_side));
}

}  // namespace

class TiledReader::MapReader {
public:
    MapReader(TiledReader& owner, SourceDocument& map) : owner_(owner), map_(map) {}

    void read() {
        const JsonField root = map_.root();
        if (map_.failed() || !root.object() || !read_grid(root)) return;
        for (const JsonField& entry : root["tilesets"].items(limits::look_tilesets)) {
            if (int first = 0; entry["firstgid"].read(first, 1, 1 << 28))
                numbers_[first] = &owner_.tilesets_.read(map_, entry);
        }
        TiledFields properties = owner_.classes_.properties_of(root);
        inherit(properties, owner_.classes_.defaults_of(text_of(root["class"])));
        level_.properties = as_properties(properties);
        read_layers(root["layers"], {});
        if (infinite_ && !map_.failed()) fit_to_tiles(root);
        for (Tiles& tiles : tiles_) lay(tiles);
        for (const auto& [layer, tileset] : pictures_) lay_picture(level_.layers[layer].art, *tileset);
        if (map_.failed()) return;
        for (SourceObject& object : level_.objects) move_to_origin(object);
        if (owner_.with_art_) list_losses(root);
        level_.path = map_.path();
        level_.name = file_stem(map_.path());
        owner_.source_.levels.push_back(std::move(level_));
    }

private:
    /// What a layer takes from the groups that it is in.
    struct Setting {
        std::string name;
        Vec2 offset;
        double opacity = 1;
        bool hidden = false;
    };

    /// A finite layer has one chunk.
    struct Tiles {
        std::size_t layer = 0;
        JsonField field;
        std::vector<std::pair<Rect, std::vector<std::uint32_t>>> chunks;

        template <class Visit>
        void for_each_tile(Visit visit) const {
            for (const auto& chunk : chunks) {
                auto number = chunk.second.begin();
                for_each_cell(chunk.first, [&](Point cell) {
                    if ((*number & ~tiled_flip_bits) != 0) visit(cell, *number);
                    ++number;
                });
            }
        }
    };

    bool read_grid(const JsonField& root) {
        if (!root["layers"]) {
            root.error("missing-key", "this is not a Tiled map: it has no `layers`");
            return false;
        }
        const std::string orientation = text_of(root["orientation"]);
        if (!orientation.empty() && orientation != "orthogonal" && orientation != "isometric") {
            root["orientation"].error("bad-value", fmt::format("the map is {}; only orthogonal and isometric maps have "
                                                               "the square grid of a room",
                                                               ticked(orientation)));
        }
        grid_.isometric = orientation == "isometric";
        root["infinite"].read(infinite_);
        root["tilewidth"].required().read(grid_.tile.width, 1, limits::image_side);
        root["tileheight"].required().read(grid_.tile.height, 1, limits::image_side);
        if (!infinite_) {
            root["width"].required().read(level_.size.width, 1, limits::tiled_side);
            root["height"].required().read(level_.size.height, 1, limits::tiled_side);
        }
        return !map_.failed();
    }

    void list_losses(const JsonField& root) {
        Source& source = owner_.source_;
        if (source.levels.empty()) {
            source.path = map_.path();
            source.cell = grid_.tile;
            source.isometric = grid_.isometric;
        } else if (source.cell != grid_.tile || source.isometric != grid_.isometric) {
            map_.lose(root,
                      fmt::format("the map's own grid, which differs from that of {}; a project has one, so import "
                                  "this map into another to see it as drawn",
                                  source.path));
        }
        if (root["backgroundcolor"]) map_.lose(root, "the background colour");
        const std::string order = text_of(root["renderorder"]);
        if (!order.empty() && order != "right-down" && overlaps_)
            map_.lose(root, fmt::format("the render order {}; tiles are drawn right and down", ticked(order)));
    }

    void read_layers(const JsonField& layers, const Setting& group) {
        for (const JsonField& layer : layers.items(limits::tiled_layers)) {
            if (map_.failed() || !layer.object()) return;
            if (++layer_count_ > limits::tiled_layers) {
                layer.error("too-many",
                            fmt::format("the map has more layers than the limit of {}", limits::tiled_layers));
                return;
            }
            read_layer(layer,
                       {group.name + text_of(layer["name"]),
                        {group.offset.x + number_of(layer["offsetx"]), group.offset.y + number_of(layer["offsety"])},
                        group.opacity * std::clamp(number_of(layer["opacity"], 1), 0.0, 1.0),
                        group.hidden || !flag_of(layer["visible"], true)});
        }
    }

    void read_layer(const JsonField& layer, Setting setting) {
        const std::string type = text_of(layer["type"]);
        const auto lose = [&](std::string_view what) {
            map_.lose(layer, fmt::format("the {} {}", what, ticked(setting.name)));
        };
        if (setting.hidden && type != "tilelayer" && type != "group") return lose("hidden layer");
        if (!owner_.classes_.properties_of(layer).empty()) lose("properties of the layer");
        if (owner_.with_art_) {
            if (layer["tintcolor"]) lose("tint of the layer");
            if (layer["mode"] && text_of(layer["mode"]) != "normal") lose("blend mode of the layer");
            if (number_of(layer["parallaxx"], 1) != 1 || number_of(layer["parallaxy"], 1) != 1)
                lose("parallax of the layer");
            if (flag_of(layer["repeatx"]) || flag_of(layer["repeaty"])) lose("repetition of the layer");
        } else if (type == "tilelayer" && (setting.offset.x != 0 || setting.offset.y != 0)) {
            lose("offset of the layer");
        }
        if (type == "tilelayer") {
            read_tile_layer(layer, setting);
        } else if (type == "objectgroup") {
            read_objects(layer, setting);
        } else if (type == "group") {
            setting.name += '/';
            read_layers(layer["layers"], setting);
        } else if (type == "imagelayer" && owner_.with_art_ && !grid_.isometric && !text_of(layer["image"]).empty()) {
            add_layer(layer, setting);
            pictures_.emplace_back(level_.layers.size() - 1, &owner_.tilesets_.read_picture(map_, layer));
        } else {
            lose(type == "imagelayer" ? "image layer" : "layer");
        }
    }

    SourceLayer& add_layer(const JsonField& layer, const Setting& setting) {
        return level_.layers.emplace_back(
            SourceLayer{.art = {.name = setting.name,
                                .opacity = Fixed::nearest(setting.opacity),
                                .offset = {whole_pixels(setting.offset.x), whole_pixels(setting.offset.y)}},
                        .location = map_.place(layer),
                        .hidden = setting.hidden});
    }

    void read_tile_layer(const JsonField& layer, const Setting& setting) {
        std::string guess = guess_from_properties(owner_.classes_.properties_of(layer));
        if (guess.empty()) guess = guess_from_role(text_of(layer["class"]));
        if (guess.empty()) guess = guess_from_role(text_of(layer["name"]));
        // A layer of floor turns all else into wall, which is too much for a guess.
        if (guess == "floor") guess.clear();
        add_layer(layer, setting).mark = owner_.tilesets_.add_mark({MarkSort::layer, setting.name, guess});
        tiles_.push_back({level_.layers.size() - 1, layer});
        if (!infinite_) return read_chunk(layer, layer["data"], {0, 0, level_.size.width, level_.size.height});
        for (const JsonField& chunk : layer["chunks"].items(most_source_entries)) {
            Rect area;
            chunk["x"].required().read(area.x, -farthest_source_cell, farthest_source_cell);
            chunk["y"].required().read(area.y, -farthest_source_cell, farthest_source_cell);
            chunk["width"].required().read(area.width, 1, limits::tiled_side);
            chunk["height"].required().read(area.height, 1, limits::tiled_side);
            if (map_.failed()) return;
            read_chunk(layer, chunk["data"], area);
        }
    }

    bool afford(Size layer, const JsonField& field) {
        // Painted, more would not fit in a room's file.
        constexpr std::size_t most_map_cells = limits::file_bytes / 4;
        cells_ += static_cast<std::size_t>(layer.width) * layer.height;
        if (!owner_.with_art_ || cells_ <= most_map_cells) return owner_.reading_.afford(layer, field);
        field.error("too-many",
                    fmt::format("the map's layers hold more than the limit of {} cells; merge some layers or crop it",
                                most_map_cells));
        return false;
    }

    void read_chunk(const JsonField& layer, const JsonField& data, Rect area) {
        if (!afford(area.size(), data)) return;
        if (auto numbers = read_tile_data(layer, data, static_cast<std::size_t>(area.width) * area.height))
            tiles_.back().chunks.emplace_back(area, std::move(*numbers));
    }

    void read_objects(const JsonField& layer, const Setting& setting) {
        const double sideways = setting.offset.x * grid_.tile.height / grid_.tile.width;
        const Vec2 shift =
            grid_.isometric ? Vec2{setting.offset.y + sideways, setting.offset.y - sideways} : setting.offset;
        for (const JsonField& field : layer["objects"].items(limits::tiled_objects)) {
            if (map_.failed() || !field.object()) return;
            if (++object_count_ > limits::tiled_objects) {
                field.error("too-many",
                            fmt::format("the map has more objects than the limit of {}", limits::tiled_objects));
                return;
            }
            std::optional<SourceObject> object = owner_.objects_.read(map_, field, numbers_, grid_, shift);
            if (!object) continue;
            if (!owner_.reading_.afford_fields(object->fields, field)) return;
            if (object->stand_in.empty()) object->stand_in = text_of(layer["name"]);
            level_.objects.push_back(std::move(*object));
        }
    }

    /// An infinite map is as large as the box round its tiles.
    void fit_to_tiles(const JsonField& root) {
        std::optional<Rect> box;
        for (const Tiles& tiles : tiles_) {
            tiles.for_each_tile([&](Point cell, std::uint32_t /*number*/) {
                const Rect one{cell.x, cell.y, 1, 1};
                box = hull(box.value_or(one), one);
            });
        }
        if (!box) {
            root["layers"].error("bad-value", "the map has no tiles");
        } else if (std::max(box->width, box->height) > limits::tiled_side) {
            root["layers"].error("too-many", fmt::format("the tiles span {}x{} cells, and the limit is {} a side; crop "
                                                         "the map in Tiled",
                                                         box->width, box->height, limits::tiled_side));
        } else {
            origin_ = box->origin();
            level_.size = box->size();
        }
    }

    void move_to_origin(SourceObject& object) const {
        object.cell = object.cell - origin_;
        object.area = moved(object.area, origin_ * -1);
        for (SourceField& field : object.fields) {
            if (field.declaration.type != FieldType::cell) continue;
            for (std::string& item : field.items) {
                item = fmt::format("{},{}", parse_integer(item.substr(0, item.find(','))).value_or(0) - origin_.x,
                                   parse_integer(item.substr(item.find(',') + 1)).value_or(0) - origin_.y);
            }
        }
    }

    void lay(Tiles& tiles) {
        if (map_.failed() || (infinite_ && !afford(level_.size, tiles.field))) return;
        SourceLayer& layer = level_.layers[tiles.layer];
        const bool drawn = owner_.with_art_ && !layer.hidden;
        layer.signs = Grid<int>(level_.size);
        if (drawn) layer.art.cells = Grid<PaintedTile>(level_.size);
        tiles.for_each_tile([&](Point at, std::uint32_t number) {
            const NumberedTile found = tile_numbered(numbers_, number);
            TiledTileset& tileset = found.tileset != nullptr ? *found.tileset : unknown_;
            const bool fresh = !tileset.signs.contains(found.tile);
            const int sign = layer.signs[at - origin_] = owner_.sign_of(tileset, found.tile);
            if (!drawn) return;
            if (found.tileset != nullptr) ++tileset.uses[found.tile];
            if (owner_.source_.marks[owner_.source_.signs[sign][0]].picture.image.empty()) {
                if (fresh && tileset.fault.empty())
                    map_.lose(tiles.field,
                              fmt::format("the picture of tile {}, which no tileset has", number & ~tiled_flip_bits));
                return;
            }
            const Size size = tileset.size_of(found.tile);
            overlaps_ = overlaps_ || size.width > grid_.tile.width || size.height > grid_.tile.height;
            std::vector<std::string>& names = layer.art.tilesets;
            const auto index = std::ranges::find(names, tileset.art.name) - names.begin();
            if (index == std::ssize(names)) names.push_back(tileset.art.name);
            layer.art.cells[at - origin_] = {
                found.tile,
                static_cast<std::uint8_t>(index),
                {(number >> 31U & 1U) != 0, (number >> 30U & 1U) != 0, (number >> 29U & 1U) != 0}};
        });
        tiles.chunks.clear();
    }

    /// An image layer is one large tile, which hangs from the room's top left corner.
    void lay_picture(PaintedLayer& art, const TiledTileset& tileset) {
        if (map_.failed() || !afford(level_.size, map_.root())) return;
        art.tilesets = {tileset.art.name};
        art.cells = Grid<PaintedTile>(level_.size);
        art.cells[{0, 0}].tile = 0;
        art.offset = {whole_pixels(art.offset.x - 1.0 * origin_.x * grid_.tile.width),
                      whole_pixels(art.offset.y + tileset.size_of(0).height - (origin_.y + 1.0) * grid_.tile.height)};
    }

    TiledReader& owner_;
    SourceDocument& map_;
    SourceLevel level_;
    TiledGrid grid_;
    bool infinite_ = false;
    /// Some tile reaches into other cells.
    bool overlaps_ = false;
    Point origin_;
    TileNumbers numbers_;
    TiledTileset unknown_;
    std::vector<Tiles> tiles_;
    std::vector<std::pair<std::size_t, const TiledTileset*>> pictures_;
    int layer_count_ = 0;
    int object_count_ = 0;
    std::size_t cells_ = 0;
};

TiledReader::TiledReader(SourceReading& reading, Wanted wanted)
    : reading_(reading),
      with_art_(wanted == Wanted::everything),
      tilesets_(reading, source_, classes_, with_art_),
      objects_(reading, tilesets_, classes_, with_art_) {}

void TiledReader::read_classes(SourceDocument& project) { classes_.read(project.root()["propertyTypes"]); }

void TiledReader::read_map(SourceDocument& map) { MapReader(*this, map).read(); }

int TiledReader::sign_of(TiledTileset& tileset, int tile) {
    const auto [known, fresh] = tileset.signs.try_emplace(tile, static_cast<int>(source_.signs.size()));
    if (!fresh) return known->second;
    const TiledTile own = tileset.tiles.contains(tile) ? tileset.tiles.at(tile) : TiledTile{};
    const SourcePicture picture = tileset.picture_of(tile);
    const std::string guess = guess_from_properties(own.properties);
    std::vector<int> sign{tilesets_.add_mark({.sort = MarkSort::tile,
                                              .name = fmt::format("{}:{}", tileset.art.name, tile),
                                              .guess = guess,
                                              .alias = fmt::format("{}:{}", tileset.name, tile),
                                              .picture = picture})};
    if (!own.tile_class.empty()) {
        sign.push_back(tilesets_.add_mark({.sort = MarkSort::tile_class,
                                           .name = own.tile_class,
                                           .guess = guess_from_material(own.tile_class),
                                           .kind_name = fold_case(plain_name(own.tile_class, "kind")),
                                           .picture = picture}));
    }
    if (own.collides)
        sign.push_back(tilesets_.add_mark(
            {.sort = MarkSort::collision, .name = "collision shape", .guess = "wall", .picture = picture}));
    if (with_art_ && own.properties.size() > (guess.empty() ? 0 : 1))
        reading_.log.lose(tileset.path, tileset.location,
                          fmt::format("the properties of the painted tiles of {}", ticked(tileset.name)));
    source_.signs.push_back(std::move(sign));
    return known->second;
}

Source TiledReader::finish() {
    const TiledTileset* commonest = nullptr;
    std::int64_t most_uses = -1;
    for (const TiledTileset& tileset : tilesets_.all()) {
        if (!with_art_) break;
        if (tileset.fault.empty()) {
            source_.tilesets.push_back(tileset.art);
            std::int64_t uses = 0;
            for (const auto& [tile, cells] : tileset.uses) uses += cells;
            if (uses > most_uses) commonest = &tileset;
            most_uses = std::max(most_uses, uses);
        } else if (tileset.uses.empty() || (tileset.art.image.empty() && tileset.art.pictures.empty())) {
            reading_.log.lose(tileset.path, tileset.location,
                              fmt::format("the tileset {}: {}", ticked(tileset.name), tileset.fault));
        } else {
            reading_.log.error(tileset.path, tileset.location, "bad-image", tileset.fault);
        }
    }
    source_.empty_mark = tilesets_.add_mark({MarkSort::tile, "empty"});
    LookLayer terrain{.name = "terrain_rules", .yields_to = std::string(every_painted_room)};
    add_terrain_rules(tilesets_.all(), source_, terrain);
    if (commonest != nullptr) {
        source_.looks.push_back(
            {"Tiled tileset " + commonest->art.name, {.name = commonest->art.name, .layers = {terrain}}});
        for (SourceLevel& level : source_.levels) level.look = 0;
    }
    return std::move(source_);
}

}  // namespace tile2d
