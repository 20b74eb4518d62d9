#include "import/tiled/tiled_tilesets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/text.hpp>

#include "import/tiled/tile_data.hpp"

namespace tile2d {
namespace {

constexpr int most_terrains = 255;

std::optional<Vec2> anchor_named(std::string_view alignment) {
    constexpr std::array<std::string_view, 9> by_rows{"topleft", "top",        "topright", "left",       "center",
                                                      "right",   "bottomleft", "bottom",   "bottomright"};
    const auto index = std::ranges::find(by_rows, alignment) - by_rows.begin();
    if (index == std::ssize(by_rows)) return std::nullopt;
    const auto column = index % 3;
    const auto row = index / 3;
    return Vec2{static_cast<double>(column) / 2, static_cast<double>(row) / 2};
}

std::optional<Color> tiled_color(const JsonField& field) {
    const std::string text = text_of(field);
    return text.size() < 6 ? std::nullopt : parse_color('#' + text.substr(text.size() - 6));
}

/// `png` has been read whole, so its header is sound.
Size png_size(std::string_view png) {
    const auto side = [&](std::size_t at) {
        return static_cast<std::uint8_t>(png[at]) * 256 + static_cast<std::uint8_t>(png[at + 1]);
    };
    return {side(18), side(22)};
}

int tiles_along(int length, int tile, const LookTileset& art) {
    return std::max(0, (length - art.margin + art.spacing) / std::max(1, tile + art.spacing));
}

/// The four corners of Tiled before 1.5, row by row, of which the first terrain is 0.
WangId from_old_terrain(const JsonField& field, int terrains) {
    std::string text = field.is(JsonKind::string) ? text_of(field) : "";
    if (field.is(JsonKind::array)) {
        for (const double corner : numbers_of(field)) text += fmt::format("{},", corner);
    }
    WangId id{};
    for (const int place : {7, 1, 5, 3}) {
        const auto terrain = parse_integer(text.substr(0, text.find(','))).value_or(-1);
        id[place] = terrain >= 0 && terrain < terrains ? static_cast<int>(terrain) + 1 : 0;
        text.erase(0, text.find(',') == std::string::npos ? text.size() : text.find(',') + 1);
    }
    return id;
}

}  // namespace

Size TiledTileset::size_of(int tile) const { return sizes.contains(tile) ? sizes.at(tile) : art.tile_size; }

SourcePicture TiledTileset::picture_of(int tile) const {
    if (!fault.empty()) return {};
    const auto own = std::ranges::find(art.pictures, tile, &TilePicture::tile);
    if (own != art.pictures.end()) return {own->image, own->part};
    if (!sizes.contains(-1)) return {};
    const Size size = art.tile_size;
    const int columns = tiles_along(sizes.at(-1).width, size.width, art);
    if (tile >= columns * tiles_along(sizes.at(-1).height, size.height, art)) return {};
    return {art.image,
            {art.margin + tile % columns * (size.width + art.spacing),
             art.margin + tile / columns * (size.height + art.spacing), size.width, size.height}};
}

NumberedTile tile_numbered(const TileNumbers& numbers, std::uint32_t number) {
    const auto plain = static_cast<int>(number & ~tiled_flip_bits);
    const auto next = numbers.upper_bound(plain);
    if (next == numbers.begin()) return {};
    return {std::prev(next)->second, plain - std::prev(next)->first};
}

int TiledTilesets::add_mark(SourceMark mark) {
    const auto [known, fresh] = marks_.try_emplace({mark.sort, mark.name}, static_cast<int>(source_.marks.size()));
    if (fresh) source_.marks.push_back(std::move(mark));
    return known->second;
}

TiledTileset& TiledTilesets::read(SourceDocument& document, const JsonField& entry) {
    const std::string path = entry["source"] ? document.beside(text_of(entry["source"])) : "";
    if (by_path_.contains(path)) return *by_path_[path];
    TiledTileset tileset{.missing = true};
    if (path.empty()) {
        tileset = read_body(document, entry);
    } else if (with_art_ || (reading_.files != nullptr && reading_.files->exists(path))) {
        if (const auto file = reading_.open(document, entry["source"])) {
            if (!file->failed() && file->root().object()) tileset = read_body(*file, file->root());
            file->finish();
        }
    }
    auto known = std::ranges::find_if(tilesets_, [&](const TiledTileset& other) {
        tileset.art.name = other.art.name;
        const auto same_tile = [](const auto& a, const auto& b) {
            return a.first == b.first && a.second.tile_class == b.second.tile_class &&
                   a.second.collides == b.second.collides &&
                   as_properties(a.second.properties) == as_properties(b.second.properties);
        };
        return other.name == tileset.name && other.art == tileset.art && other.anchor == tileset.anchor &&
               other.missing == tileset.missing && std::ranges::equal(other.tiles, tileset.tiles, same_tile);
    });
    if (known == tilesets_.end()) {
        tileset.art.name = names_.take(plain_name(tileset.name, "tiles"));
        tilesets_.push_back(std::move(tileset));
        known = std::prev(tilesets_.end());
    }
    if (!path.empty()) by_path_[path] = &*known;
    return *known;
}

TiledTileset& TiledTilesets::read_picture(const SourceDocument& document, const JsonField& layer) {
    const std::string path = document.beside(text_of(layer["image"]));
    // No tileset's path ends so.
    TiledTileset*& known = by_path_[path + '\n'];
    if (known != nullptr) return *known;
    known = &tilesets_.emplace_back(TiledTileset{
        .name = file_stem(path), .path = document.path(), .location = document.place(layer), .uses = {{0, 0}}});
    known->art = {.name = names_.take(plain_name(known->name, "picture")),
                  .transparent = tiled_color(layer["transparentcolor"]),
                  .pictures = {{0, path}}};
    known->sizes[0] = add_image(path, *known);
    return *known;
}

Size TiledTilesets::add_image(const std::string& path, TiledTileset& tileset) {
    if (!with_art_) return {};
    const auto fault = reading_.add_image(source_, path);
    if (fault) tileset.fault = *fault;
    return fault ? Size{} : png_size(source_.images.at(path));
}

TiledTileset TiledTilesets::read_body(SourceDocument& document, const JsonField& body) {
    TiledTileset tileset{.name = text_of(body["name"]),
                         .path = document.path(),
                         .location = document.place(body),
                         .anchor = anchor_named(text_of(body["objectalignment"]))};
    LookTileset& art = tileset.art;
    art.tile_size = {whole_of(body["tilewidth"], 0, limits::image_side),
                     whole_of(body["tileheight"], 0, limits::image_side)};
    art.margin = whole_of(body["margin"], 0, limits::image_side);
    art.spacing = whole_of(body["spacing"], 0, limits::image_side);
    art.offset = {whole_of(body["tileoffset"]["x"], -limits::tile_offset, limits::tile_offset),
                  whole_of(body["tileoffset"]["y"], -limits::tile_offset, limits::tile_offset)};
    art.transparent = tiled_color(body["transparentcolor"]);
    if (!text_of(body["image"]).empty()) {
        art.image = document.beside(text_of(body["image"]));
        tileset.sizes[-1] = add_image(art.image, tileset);
    }
    if (body["tiles"].is(JsonKind::array)) {
        for (const JsonField& tile : body["tiles"].items(most_source_entries)) read_tile(document, tile, tileset);
    }
    if (!with_art_) return tileset;
    if (art.image.empty() && art.pictures.empty()) tileset.fault = "it names no image file";
    if (art.image.empty()) art.tile_size = {};
    if (!classes_.properties_of(body).empty())
        document.lose(body, fmt::format("the properties of the tileset {}", ticked(tileset.name)));
    if (text_of(body["tilerendersize"]) == "grid")
        document.lose(body, fmt::format("the scaling of the tiles of {} to the grid", ticked(tileset.name)));
    read_terrains(body, tileset);
    return tileset;
}

void TiledTilesets::read_tile(const SourceDocument& document, const JsonField& tile, TiledTileset& tileset) {
    const int id = whole_of(tile["id"].required(), 0, limits::tile_index);
    TiledTile& read = tileset.tiles[id] = {class_of(tile), classes_.properties_of(tile),
                                           !tile["objectgroup"]["objects"].items(most_source_entries).empty(),
                                           number_of(tile["probability"], 1)};
    inherit(read.properties, classes_.defaults_of(read.tile_class));
    if (!text_of(tile["image"]).empty() && tileset.art.image.empty()) {
        const auto pixels = [&](const char* key) { return whole_of(tile[key], 0, limits::image_side); };
        TilePicture picture{
            id, document.beside(text_of(tile["image"])), {pixels("x"), pixels("y"), pixels("width"), pixels("height")}};
        const Size whole = add_image(picture.image, tileset);
        if (picture.part.empty()) picture.part = {};
        const Size size = !picture.part.empty() ? picture.part.size()
                          : with_art_           ? whole
                                                : Size{pixels("imagewidth"), pixels("imageheight")};
        if (size != Size{}) tileset.sizes[id] = size;
        tileset.art.pictures.push_back(std::move(picture));
    }
    TileAnimation animation{id};
    for (const JsonField& frame : tile["animation"].items(most_source_entries)) {
        animation.frames.push_back({whole_of(frame["tileid"], 0, limits::tile_index),
                                    std::max(1, whole_of(frame["duration"], 0, limits::weight))});
    }
    if (!animation.frames.empty()) tileset.art.animations.push_back(std::move(animation));
}

void TiledTilesets::read_terrains(const JsonField& body, TiledTileset& tileset) {
    const auto add_set = [&](const std::string& name, const JsonField& terrains) -> TiledTerrainSet& {
        TiledTerrainSet& set = tileset.terrain_sets.emplace_back(TiledTerrainSet{name});
        for (const JsonField& terrain : terrains.items(most_terrains)) {
            std::string own = text_of(terrain["name"]);
            if (own.empty()) own = fmt::format("{} {}", name, set.marks.size() + 1);
            std::string guess = guess_from_material(own);
            if (guess.empty()) guess = guess_from_role(name);
            // A terrain that sounds like floor may still be painted in a layer of walls.
            if (guess == "floor") guess.clear();
            set.marks.push_back(add_mark({MarkSort::terrain, own, guess, fold_case(plain_name(own, "terrain")), "",
                                          tiled_color(terrain["color"])}));
        }
        return set;
    };
    for (const JsonField& wang : body["wangsets"].items(most_terrains)) {
        TiledTerrainSet& set = add_set(text_of(wang["name"]), wang["colors"]);
        for (const JsonField& tile : wang["wangtiles"].items(most_source_entries)) {
            const std::vector<double> places = numbers_of(tile["wangid"]);
            const auto known = [&](double terrain) {
                return terrain >= 0 && terrain <= static_cast<double>(set.marks.size());
            };
            if (places.size() != WangId().size() || !std::ranges::all_of(places, known)) {
                reading_.log.lose(tileset.path, tileset.location,
                                  fmt::format("tiles of the terrain set {} whose terrains cannot be read; save the "
                                              "tileset again in Tiled",
                                              ticked(set.name)));
                continue;
            }
            std::ranges::transform(places, set.tiles[whole_of(tile["tileid"], 0, limits::tile_index)].begin(),
                                   [](double terrain) { return static_cast<int>(terrain); });
        }
    }
    if (!body["terrains"] || !body["tiles"].is(JsonKind::array)) return;
    TiledTerrainSet& old = add_set("terrains", body["terrains"]);
    for (const JsonField& tile : body["tiles"].items(most_source_entries)) {
        if (!tile["terrain"]) continue;
        old.tiles[whole_of(tile["id"], 0, limits::tile_index)] =
            from_old_terrain(tile["terrain"], static_cast<int>(old.marks.size()));
    }
}

}  // namespace tile2d
