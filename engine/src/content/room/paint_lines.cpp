#include "content/room/paint_lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "content/room/roll_lines.hpp"
#include "content/text/pairs.hpp"

namespace tile2d {
namespace {

constexpr std::array<std::string_view, 3> painted_layer_keys{"below", "opacity", "offset"};
constexpr std::size_t most_layer_tilesets = 256;
/// In all the layers of a room: as many as the largest room that a flow takes can have.
constexpr std::size_t most_painted_cells =
    std::size_t{limits::painted_layers} * limits::max_flow_room_side * limits::max_flow_room_side;

void read_layer_offset(const WordPair& pair, Point& offset, Reporter& reporter) {
    const std::vector<std::string> parts = split_at_commas(pair.value);
    if (parts.size() != 2) {
        reporter.error(
            pair.location, "bad-value",
            fmt::format("offset must be two numbers of pixels, as in `offset=0,-4`, not {}", ticked(pair.value)));
        return;
    }
    TypedValue{"the offset", parts[0], pair.location, reporter}.read(offset.x, -limits::image_side, limits::image_side);
    TypedValue{"the offset", parts[1], pair.location, reporter}.read(offset.y, -limits::image_side, limits::image_side);
}

/// A tileset that the layer lacks is added, so that two people's edits merge.
std::optional<std::uint8_t> tileset_index(PaintedLayer& layer, const std::string& name) {
    const auto index = static_cast<std::size_t>(std::ranges::find(layer.tilesets, name) - layer.tilesets.begin());
    if (index == most_layer_tilesets) return std::nullopt;
    if (index == layer.tilesets.size()) layer.tilesets.push_back(name);
    return static_cast<std::uint8_t>(index);
}

void report_too_many_tilesets(Location where, Reporter& reporter) {
    reporter.error(where, "too-many", fmt::format("a layer may use at most {} tilesets", most_layer_tilesets));
}

std::optional<PaintedTile> read_painted_tile(const Word& word, PaintedLayer& layer, Reporter& reporter) {
    const bool names_tileset = word.colon != std::string::npos;
    const std::string text = fold_case(std::string_view(word.text).substr(names_tileset ? word.colon + 1 : 0));
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    const auto number = parse_integer(std::string_view(text).substr(0, digits));
    if (!number || *number > std::numeric_limits<int>::max() ||
        text.find_first_not_of("xyd", digits) != std::string::npos) {
        reporter.error(word.location, "bad-value",
                       fmt::format("{} is no tile; write `.` for none, or a number such as `12`, `12x` or `props:12`",
                                   ticked(word.text)));
        return std::nullopt;
    }
    const auto has = [&](char flip) { return text.find(flip) != std::string::npos; };
    PaintedTile tile{static_cast<int>(*number), 0, {has('x'), has('y'), has('d')}};
    if (names_tileset) {
        const auto index = tileset_index(layer, word.text.substr(0, word.colon));
        if (!index) report_too_many_tilesets(word.location, reporter);
        tile.tileset = index.value_or(0);
    } else if (layer.tilesets.empty()) {
        reporter.error(word.location, "bad-value",
                       fmt::format("the layer {} has no tileset; name one on its `layer` line", ticked(layer.name)));
        return std::nullopt;
    }
    return tile;
}

void read_paint_line(const RoomLine& line, RoomFile& file, Reporter& reporter) {
    Room& room = file.value;
    if (!has_values(line, 3, limits::words_per_line, "paint decor 3 4 12 13x . 7", reporter)) return;
    const auto values = line.values();
    const auto layer = std::ranges::find(room.layers, values[0].text, &PaintedLayer::name);
    if (layer == room.layers.end()) {
        reporter.error(values[0].location, "unknown-layer",
                       fmt::format("there is no layer {}; add a `layer` line of that name", ticked(values[0].text)));
        return;
    }
    Point cell;
    if (!TypedValue{"x", values[1].text, values[1].location, reporter}.read(cell.x, 0, limits::room_side) ||
        !TypedValue{"y", values[2].text, values[2].location, reporter}.read(cell.y, 0, limits::room_side)) {
        return;
    }
    file.places.add(fmt::format("/layers/{}/{}", layer - room.layers.begin(), cell.y), values[0].location);
    for (const Word& word : values.subspan(3)) {
        if (word.text != ".") {
            const auto tile = read_painted_tile(word, *layer, reporter);
            if (!tile) return;
            const bool inside = layer->cells.contains(cell);
            if (!inside || layer->cells[cell].tile >= 0) {
                reporter.error(word.location, inside ? "painted-twice" : "paint-outside",
                               fmt::format("the tile at {},{} {}", cell.x, cell.y,
                                           inside ? "is painted twice in this layer; keep one"
                                                  : "lies outside the room; remove it or mend the size"));
                return;
            }
            layer->cells[cell] = *tile;
        }
        ++cell.x;
    }
}

}  // namespace

void read_layer_line(const RoomLine& line, RoomFile& file, Reporter& reporter) {
    const WordsAndPairs sorted = split_pairs(line.values(), painted_layer_keys, reporter);
    std::vector<PaintedLayer>& layers = file.value.layers;
    if (sorted.words.empty()) {
        reporter.error(line.words[0].location, "bad-line", "the name is missing; write it like `layer decor castle`");
        return;
    }
    const Word& name = sorted.words[0];
    if (layers.size() == limits::painted_layers) {
        reporter.error(name.location, "too-many", fmt::format("a room may have at most {} layers", layers.size()));
        return;
    }
    if (const auto first = std::ranges::find(layers, name.text, &PaintedLayer::name); first != layers.end()) {
        const Location place = file.places.find(fmt::format("/layers/{}", first - layers.begin()));
        return report_duplicate_key(name.text, name.location, place.line, reporter);
    }
    file.places.add(fmt::format("/layers/{}", layers.size()), name.location);
    PaintedLayer& layer = layers.emplace_back(PaintedLayer{name.text});
    for (const Word& word : std::span(sorted.words).subspan(1)) {
        if (!tileset_index(layer, word.text)) return report_too_many_tilesets(word.location, reporter);
    }
    for (const WordPair& pair : sorted.pairs) {
        if (pair.known < 0) {
            report_unknown_key(pair, painted_layer_keys, reporter);
        } else if (pair.key == "below") {
            if (bool below = false; pair.typed(reporter).read(below)) layer.above = !below;
        } else if (pair.key == "opacity") {
            pair.typed(reporter).read(layer.opacity, 1);
        } else {
            read_layer_offset(pair, layer.offset, reporter);
        }
    }
}

void read_paint_lines(std::span<const Line> lines, RoomFile& file, Reporter& reporter) {
    Room& room = file.value;
    if (room.layers.size() * room.tiles.cells().size() > most_painted_cells) {
        reporter.error(file.places.find("/layers/0"), "too-many",
                       fmt::format("the layers hold more than the limit of {} cells in all", most_painted_cells));
        room.layers.clear();
        return;
    }
    for (PaintedLayer& layer : room.layers) layer.cells = Grid<PaintedTile>(room.tiles.size());
    // Without a size every tile would be outside.
    if (room.tiles.cells().empty() && reporter.failed()) return;
    for (const Line& line : lines) {
        if (reporter.failed() && reporter.full()) return;
        read_paint_line({split_words(line, reporter)}, file, reporter);
    }
}

std::string layer_line(const PaintedLayer& layer) {
    std::string text = "layer " + as_word(layer.name, "=");
    for (const std::string& tileset : layer.tilesets) text += ' ' + as_word(tileset, "=");
    if (!layer.above) text += " below=1";
    if (layer.opacity != Fixed::whole(1)) text += " opacity=" + to_string(layer.opacity);
    if (layer.offset != Point{}) text += fmt::format(" offset={},{}", layer.offset.x, layer.offset.y);
    return text;
}

std::string paint_line(const PaintedLayer& layer, int y) {
    std::string text;
    int next = 0;
    for (int x = 0; x < layer.cells.width(); ++x) {
        const PaintedTile tile = layer.cells[{x, y}];
        if (tile.tile < 0 || tile.tileset >= layer.tilesets.size()) continue;
        if (text.empty()) {
            text = fmt::format("paint {} {} {}", as_word(layer.name, "="), x, y);
            next = x;
        }
        for (; next < x; ++next) text += " .";
        text += tile.tileset == 0 ? " " : fmt::format(" {}:", as_word(layer.tilesets[tile.tileset], ":="));
        text += fmt::format("{}{}{}{}", tile.tile, tile.flips.x ? "x" : "", tile.flips.y ? "y" : "",
                            tile.flips.diagonal ? "d" : "");
        ++next;
    }
    return text;
}

}  // namespace tile2d
