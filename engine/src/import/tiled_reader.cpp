#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/import/tiled_map.hpp>

#include "core/text_lines.hpp"
#include "import/tile_data.hpp"
#include "import/tiled_tilesets.hpp"

namespace tile2d {
namespace {

constexpr int farthest_tiled_cell = 1'000'000;
constexpr const char* make_whole = "export the map with Tiled's options to detach templates and embed tilesets";

class TiledReader {
public:
    TiledReader(JsonReader& reader, TiledMap& map) : reader_(reader), map_(map) {}

    void read() {
        const JsonField root = reader_.root();
        if (!root.object() || !read_grid(root)) return;
        tilesets_ = TiledTilesets(root["tilesets"]);
        map_.properties = read_tiled_properties(root["properties"]);
        read_layers(root["layers"], "");
        if (infinite_) fit_to_tiles(root);
        if (reader_.failed()) return;
        for (TiledLayer& layer : map_.layers) layer.filled = Grid<std::uint8_t>(map_.size);
        for (const Piece& piece : pieces_) {
            for_each_cell(piece.filled.bounds(), [&](Point cell) {
                if (piece.filled[cell] != 0) map_.layers[piece.layer].filled[cell + piece.at - origin_] = 1;
            });
        }
        for (TiledObject& object : map_.objects) object.cell = object.cell - origin_;
        if (!pieces_.empty()) note_loss(root["tilesets"], "the pictures of the tiles; a room is drawn in its theme");
    }

private:
    /// A finite layer, or a chunk of an infinite one.
    struct Piece {
        std::size_t layer = 0;
        Point at;
        Grid<std::uint8_t> filled;
    };

    bool read_grid(const JsonField& root) {
        if (!root["layers"]) {
            root.error("missing-key", "this is not a Tiled map: it has no `layers`");
            return false;
        }
        const std::string orientation = text_of(root["orientation"]);
        if (!orientation.empty() && orientation != "orthogonal" && orientation != "isometric") {
            root["orientation"].error("bad-value",
                                      fmt::format("the map is {}; only orthogonal and isometric maps have the "
                                                  "square grid of a room",
                                                  ticked(orientation)));
        }
        isometric_ = orientation == "isometric";
        root["infinite"].read(infinite_);
        root["tilewidth"].required().read(tile_.width, 1, limits::image_side);
        root["tileheight"].required().read(tile_.height, 1, limits::image_side);
        unit_ = isometric_ ? Size{tile_.height, tile_.height} : tile_;
        if (!infinite_) {
            root["width"].required().read(map_.size.width, 1, limits::tiled_side);
            root["height"].required().read(map_.size.height, 1, limits::tiled_side);
        }
        return !reader_.failed();
    }

    void read_layers(const JsonField& layers, const std::string& group) {
        for (const JsonField& layer : layers.items(limits::tiled_layers)) {
            if (reader_.failed() || !layer.object()) return;
            if (++layer_count_ > limits::tiled_layers) {
                layer.error("too-many",
                            fmt::format("the map has more layers than the limit of {}", limits::tiled_layers));
                return;
            }
            const std::string name = group + text_of(layer["name"]);
            const std::string type = text_of(layer["type"]);
            if (pixels_of(layer["offsetx"]) != 0 || pixels_of(layer["offsety"]) != 0) {
                note_loss(layer, fmt::format("the offset of the layer {}", ticked(name)));
            }
            if (!read_tiled_properties(layer["properties"]).empty()) {
                note_loss(layer, fmt::format("the properties of the layer {}", ticked(name)));
            }
            if (type == "tilelayer") {
                read_tile_layer(layer, name);
            } else if (type == "objectgroup") {
                for (const JsonField& object : layer["objects"].items(limits::tiled_objects)) read_object(object);
            } else if (type == "group") {
                read_layers(layer["layers"], name + '/');
            } else {
                note_loss(layer,
                          fmt::format("the {} {}", type == "imagelayer" ? "image layer" : "layer", ticked(name)));
            }
        }
    }

    void read_tile_layer(const JsonField& layer, const std::string& name) {
        map_.layers.push_back({name, layer.location()});
        if (!infinite_) return read_piece(layer, layer["data"], {0, 0, map_.size.width, map_.size.height});
        for (const JsonField& chunk : layer["chunks"].items(most_tiled_entries)) {
            Rect area;
            chunk["x"].required().read(area.x, -farthest_tiled_cell, farthest_tiled_cell);
            chunk["y"].required().read(area.y, -farthest_tiled_cell, farthest_tiled_cell);
            chunk["width"].required().read(area.width, 1, limits::tiled_side);
            chunk["height"].required().read(area.height, 1, limits::tiled_side);
            if (reader_.failed()) return;
            read_piece(layer, chunk["data"], area);
        }
    }

    void read_piece(const JsonField& layer, const JsonField& data, Rect area) {
        const std::size_t count = static_cast<std::size_t>(area.width) * area.height;
        cells_read_ += count;
        if (cells_read_ > std::size_t{limits::tiled_side} * limits::tiled_side * limits::tiled_layers) {
            data.error("too-many", "the map has far more tiles than a room; crop it in Tiled");
            return;
        }
        const auto tiles = read_tile_data(layer, data, count);
        if (!tiles) return;
        Piece piece{map_.layers.size() - 1, area.origin(), Grid<std::uint8_t>(area.size())};
        std::ranges::transform(*tiles, piece.filled.cells().begin(),
                               [](std::uint32_t tile) { return (tile & ~tiled_flip_bits) != 0 ? 1 : 0; });
        pieces_.push_back(std::move(piece));
    }

    /// An infinite map is as large as the box round its tiles.
    void fit_to_tiles(const JsonField& root) {
        Point least{2 * farthest_tiled_cell, 2 * farthest_tiled_cell};
        Point most = least * -1;
        for (const Piece& piece : pieces_) {
            for_each_cell(piece.filled.bounds(), [&](Point cell) {
                if (piece.filled[cell] == 0) return;
                least = {std::min(least.x, piece.at.x + cell.x), std::min(least.y, piece.at.y + cell.y)};
                most = {std::max(most.x, piece.at.x + cell.x), std::max(most.y, piece.at.y + cell.y)};
            });
        }
        origin_ = least;
        map_.size = {most.x - least.x + 1, most.y - least.y + 1};
        if (reader_.failed()) return;
        if (map_.size.width <= 0) root["layers"].error("bad-value", "the map has no tiles");
        if (std::max(map_.size.width, map_.size.height) <= limits::tiled_side) return;
        root["layers"].error(
            "too-many", fmt::format("the tiles span {}x{} cells, and the limit is {} a side; crop the map in Tiled",
                                    map_.size.width, map_.size.height, limits::tiled_side));
    }

    /// From an object's x and y to its middle, or for an upright picture in an isometric map to where it stands.
    Vec2 to_middle(const JsonField& object, const TiledTile& tile) const {
        const bool upright = object["gid"] && isometric_;
        const Vec2 anchor = object["gid"] ? tile.anchor.value_or(Vec2{upright ? 0.5 : 0, 1}) : Vec2{};
        const double height = pixels_of(object["height"]);
        const double width = pixels_of(object["width"]);
        const double across = (0.5 - anchor.x + tile.offset.x) * width;
        const double down = tile.offset.y * height +
                            (upright ? (1 - anchor.y) * height - tile_.height / 2.0 : (0.5 - anchor.y) * height);
        const double angle = pixels_of(object["rotation"]) * std::numbers::pi / 180;
        const Vec2 turned{across * std::cos(angle) - down * std::sin(angle),
                          across * std::sin(angle) + down * std::cos(angle)};
        if (!upright) return turned;
        // A picture is measured on the screen, and its place along the map's axes.
        const double sideways = turned.x * tile_.height / tile_.width;
        return {turned.y + sideways, turned.y - sideways};
    }

    Point cell_of_object(const JsonField& object, const TiledTile& tile) const {
        const auto cell = [](double pixels, int side) {
            return static_cast<int>(
                std::clamp<double>(std::floor(pixels / side), -farthest_tiled_cell, farthest_tiled_cell));
        };
        const Vec2 offset = to_middle(object, tile);
        return {cell(pixels_of(object["x"]) + offset.x, unit_.width),
                cell(pixels_of(object["y"]) + offset.y, unit_.height)};
    }

    void read_object(const JsonField& object) {
        if (reader_.failed() || !object.object()) return;
        if (++object_count_ > limits::tiled_objects) {
            object.error("too-many",
                         fmt::format("the map has more objects than the limit of {}", limits::tiled_objects));
            return;
        }
        std::int64_t number = 0;
        object["gid"].read(number, 0, 0xffffffff);
        const TiledTile tile = tilesets_.tile(static_cast<int>(number & ~tiled_flip_bits));
        TiledObject read{{text_of(object["name"]), class_of(object), tile.tile_class},
                         object.location(),
                         cell_of_object(object, tile),
                         read_tiled_properties(object["properties"])};
        for (const auto& inherited : tile.properties) {
            const auto overrides = [&](const auto& own) { return equal_folded(own.first, inherited.first); };
            if (std::ranges::none_of(read.properties, overrides)) read.properties.insert(inherited);
        }
        std::erase(read.labels, "");
        const std::string which =
            read.labels.empty() ? fmt::format("object {}", object["id"].source()) : ticked(read.labels[0]);
        if (object["polygon"] || object["polyline"] || object["text"]) {
            return note_loss(object,
                             fmt::format("{}, which is {}", which, object["text"] ? "text" : "a line or a polygon"));
        }
        const char* const elsewhere = object["template"] ? "template" : tile.external ? "tileset" : nullptr;
        if (elsewhere != nullptr) {
            note_loss(object,
                      read.labels.empty()
                          ? fmt::format("{}, which only its {} names; {}", which, elsewhere, make_whole)
                          : fmt::format("what {} takes from its {}, so it may be a cell off or lack its chance; {}",
                                        which, elsewhere, make_whole));
        } else if (read.labels.empty()) {
            note_loss(object, fmt::format("{}, which has no name or class", which));
        }
        if (read.labels.empty()) return;
        if (!object["gid"] &&
            (pixels_of(object["width"]) >= 2 * unit_.width || pixels_of(object["height"]) >= 2 * unit_.height)) {
            note_loss(object, fmt::format("the size of {}; a spawn point is one tile, at its middle", which));
        }
        map_.objects.push_back(std::move(read));
    }

    JsonReader& reader_;
    TiledMap& map_;
    bool isometric_ = false;
    bool infinite_ = false;
    Size tile_;
    /// A cell, in the units of an object's x and y.
    Size unit_;
    Point origin_;
    TiledTilesets tilesets_;
    std::vector<Piece> pieces_;
    int layer_count_ = 0;
    int object_count_ = 0;
    std::size_t cells_read_ = 0;
};

}  // namespace

Result<TiledMap> read_tiled_map(const std::string& path, std::string_view text) {
    if (text.substr(style_of(text).start.size()).starts_with("<?xml")) {
        return {std::nullopt,
                {{Severity::error,
                  path,
                  {1, 1},
                  "json-syntax",
                  "this map is in Tiled's XML format; in Tiled, use File > Export As with JSON map files"}}};
    }
    TiledMap map{path};
    JsonReader reader(path, text);
    TiledReader(reader, map).read();
    if (reader.failed()) return {std::nullopt, reader.take_diagnostics()};
    return {std::move(map), reader.take_diagnostics()};
}

}  // namespace tile2d
