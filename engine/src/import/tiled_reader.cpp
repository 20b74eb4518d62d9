#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>
#include <tile2d/import/tiled_map.hpp>

#include "core/text_lines.hpp"
#include "export/tiled_builder.hpp"
#include "import/tile_data.hpp"

namespace tile2d {
namespace {

constexpr int farthest_tiled_cell = 1'000'000;
constexpr int most_tiled_entries = 100'000;

std::string text_of(const JsonField& field) {
    std::string text;
    field.read(text);
    return text;
}

double pixels_of(const JsonField& field) {
    double pixels = 0;
    field.read(pixels, -1e9, 1e9);
    return pixels;
}

/// Tiled 1.9 calls it `class`, the versions before and after it `type`.
std::string class_of(const JsonField& owner) { return text_of(owner[owner["class"] ? "class" : "type"]); }

void note_loss(const JsonField& field, const std::string& what) {
    field.warning("not-imported", "not imported: " + what);
}

Properties read_tiled_properties(const JsonField& list) {
    Properties properties;
    // Before Tiled 1.2 they were the members of an object.
    const bool old = list.is(JsonKind::object);
    for (const JsonField& property : old ? list.members(most_tiled_entries) : list.items(most_tiled_entries)) {
        const std::string name = old ? std::string(property.key()) : text_of(property["name"]);
        const JsonField value = old ? property : property["value"];
        if (name.starts_with(tiled_fact_prefix)) continue;
        if (value.is(JsonKind::object) || value.is(JsonKind::array)) {
            note_loss(property, fmt::format("the property {}, which has members", ticked(name)));
        } else {
            properties[name] = value.is(JsonKind::string) ? text_of(value) : std::string(value.source());
        }
    }
    return properties;
}

class TiledReader {
public:
    TiledReader(JsonReader& reader, TiledMap& map) : reader_(reader), map_(map) {}

    void read() {
        const JsonField root = reader_.root();
        if (!root.object() || !read_grid(root)) return;
        read_tile_classes(root["tilesets"]);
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
        if (isometric_) tile_.width = tile_.height;
        if (!infinite_) {
            root["width"].required().read(map_.size.width, 1, limits::tiled_side);
            root["height"].required().read(map_.size.height, 1, limits::tiled_side);
        }
        return !reader_.failed();
    }

    void read_tile_classes(const JsonField& tilesets) {
        for (const JsonField& tileset : tilesets.items(most_tiled_entries)) {
            int first = 0;
            if (!tileset["firstgid"].read(first, 1, 1 << 28) || !tileset["tiles"].is(JsonKind::array)) continue;
            for (const JsonField& tile : tileset["tiles"].items(most_tiled_entries)) {
                if (int id = 0; tile["id"].read(id, 0, 1 << 28)) tile_classes_[first + id] = class_of(tile);
            }
        }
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

    Point cell_of_object(const JsonField& object) const {
        // From its anchor to its middle. A tile is anchored at the bottom, any other object at the top left.
        double across = pixels_of(object["width"]) / 2;
        double down = pixels_of(object["height"]) / 2;
        if (object["gid"]) down = -down;
        if (object["gid"] && isometric_) across = down = -tile_.height / 2.0;
        const double angle = pixels_of(object["rotation"]) * std::numbers::pi / 180;
        const auto cell = [](double pixels, int side) {
            return static_cast<int>(
                std::clamp<double>(std::floor(pixels / side), -farthest_tiled_cell, farthest_tiled_cell));
        };
        return {cell(pixels_of(object["x"]) + across * std::cos(angle) - down * std::sin(angle), tile_.width),
                cell(pixels_of(object["y"]) + across * std::sin(angle) + down * std::cos(angle), tile_.height)};
    }

    void read_object(const JsonField& object) {
        if (reader_.failed() || !object.object()) return;
        if (++object_count_ > limits::tiled_objects) {
            object.error("too-many",
                         fmt::format("the map has more objects than the limit of {}", limits::tiled_objects));
            return;
        }
        TiledObject read{{text_of(object["name"]), class_of(object)},
                         object.location(),
                         cell_of_object(object),
                         read_tiled_properties(object["properties"])};
        if (std::int64_t tile = 0; object["gid"].read(tile, 0, 0xffffffff)) {
            const auto known = tile_classes_.find(static_cast<int>(tile & ~tiled_flip_bits));
            if (known != tile_classes_.end()) read.labels.push_back(known->second);
        }
        std::erase(read.labels, "");
        const std::string which =
            read.labels.empty() ? fmt::format("object {}", object["id"].source()) : ticked(read.labels[0]);
        if (object["polygon"] || object["polyline"] || object["text"]) {
            return note_loss(object,
                             fmt::format("{}, which is {}", which, object["text"] ? "text" : "a line or a polygon"));
        }
        if (read.labels.empty()) {
            return note_loss(object, fmt::format("{}, which has no name or class{}", which,
                                                 object["template"] ? " of its own; detach it from its template" : ""));
        }
        if (!object["gid"] &&
            (pixels_of(object["width"]) >= 2 * tile_.width || pixels_of(object["height"]) >= 2 * tile_.height)) {
            note_loss(object, fmt::format("the size of {}; a spawn point is one tile, at its middle", which));
        }
        map_.objects.push_back(std::move(read));
    }

    JsonReader& reader_;
    TiledMap& map_;
    bool isometric_ = false;
    bool infinite_ = false;
    /// The units of an object's x and y.
    Size tile_;
    Point origin_;
    std::map<int, std::string> tile_classes_;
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
