#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tile2d/core/text.hpp>
#include <tile2d/render/dressing.hpp>

#include "export/tiled_builder.hpp"

namespace tile2d {
namespace {

/// Tiled counts the columns of an atlas by itself, so its numbers may differ from ours.
class TiledTileset {
public:
    explicit TiledTileset(const Atlas& atlas) : atlas_(atlas) {
        const LookTileset& tileset = atlas.tileset();
        const auto fitting = [&](int length, int tile) {
            return (length - tileset.margin + tileset.spacing) / (tile + tileset.spacing);
        };
        if (const Framebuffer* image = atlas.image())
            grid_ = {fitting(image->width(), atlas.tile_size().width),
                     fitting(image->height(), atlas.tile_size().height)};
    }

    int count() const { return atlas_.image() != nullptr ? grid_.width * grid_.height : atlas_.count(); }

    /// -1 for a tile that Tiled cannot show.
    int number_of(int tile) const {
        if (!atlas_.has(tile) || atlas_.image() == nullptr) return atlas_.has(tile) ? tile : -1;
        const Point at{tile % atlas_.columns(), tile / atlas_.columns()};
        return at.x < grid_.width && at.y < grid_.height ? at.y * grid_.width + at.x : -1;
    }

    Json members(const std::string& project) const {
        const LookTileset& tileset = atlas_.tileset();
        Json json = Json::object().set("name", tileset.name);
        if (const Framebuffer* image = atlas_.image()) add_image(json, project, tileset.image, *image);
        json.set("tilewidth", atlas_.tile_size().width)
            .set("tileheight", atlas_.tile_size().height)
            .set("margin", tileset.margin)
            .set("spacing", tileset.spacing);
        json.set("columns", grid_.width)
            .set("tilecount", atlas_.image() != nullptr ? count() : static_cast<int>(tileset.pictures.size()));
        json.set("tileoffset", Json::object().set("x", tileset.offset.x).set("y", tileset.offset.y));
        if (tileset.transparent) json.set("transparentcolor", to_hex(*tileset.transparent));
        std::map<int, Json> tiles;
        const auto entry = [&](int tile) -> Json& {
            return tiles.try_emplace(tile, Json::object().set("id", number_of(tile))).first->second;
        };
        for (const TilePicture& picture : tileset.pictures) {
            const Atlas::Source source = atlas_.source(picture.tile);
            if (source.image == nullptr) continue;
            add_image(entry(picture.tile), project, picture.image, *source.image);
            if (!picture.part.empty())
                entry(picture.tile)
                    .set("x", source.part.x)
                    .set("y", source.part.y)
                    .set("width", source.part.width)
                    .set("height", source.part.height);
        }
        for (const TileAnimation& animation : tileset.animations) {
            Json frames = Json::array();
            for (const TileFrame frame : animation.frames)
                frames.push(Json::object()
                                .set("tileid", std::max(0, number_of(frame.tile)))
                                .set("duration", frame.milliseconds));
            if (number_of(animation.tile) >= 0) entry(animation.tile).set("animation", frames);
        }
        Json list = Json::array();
        for (auto& [tile, members] : tiles) list.push(std::move(members));
        return json.set("tiles", list);
    }

    std::uint32_t first = 0;

private:
    void add_image(Json& json, const std::string& project, const std::string& name, const Framebuffer& image) const {
        json.set("image",
                 to_utf8((to_path(project) / to_path(image_path(atlas_.look_path(), name))).lexically_normal()));
        json.set("imagewidth", image.width()).set("imageheight", image.height());
    }

    const Atlas& atlas_;
    Size grid_;
};

/// One Tiled layer of several.
struct Sheet {
    Point offset;
    std::uint8_t alpha = 255;
    Grid<std::uint32_t> tiles;
};

/// Puts each tile on the lowest sheet where Tiled still draws it over the earlier ones that it overlaps.
class SheetStack {
public:
    explicit SheetStack(const Dressing& dressing) : dressing_(dressing), cell_(dressing.projection.tile_size()) {}

    void add(const ArtLayer& layer, ArtTile tile, std::uint32_t id) {
        const Rect box = dressing_.box_of(layer, tile);
        if (!overlap(box, dressing_.bounds())) return;
        // A tile whose cell is off the map is shifted there from the nearest one that is on it.
        const Point cell{std::clamp(tile.cell.x, 0, dressing_.size.width - 1),
                         std::clamp(tile.cell.y, 0, dressing_.size.height - 1)};
        const Point offset = tile.offset + pixel_of(tile.cell) - pixel_of(cell);
        const Point first{floor_divide(box.x, cell_.width), floor_divide(box.y, cell_.height)};
        const Rect buckets{first.x, first.y, floor_divide(box.right() - 1, cell_.width) - first.x + 1,
                           floor_divide(box.bottom() - 1, cell_.height) - first.y + 1};
        std::size_t sheet = 0;
        for_each_cell(buckets, [&](Point bucket) {
            for (const Drawn& earlier : drawn_[{bucket.x, bucket.y}]) {
                if (overlap(earlier.box, box))
                    sheet = std::max(sheet, earlier.sheet + (is_drawn_before(earlier.cell, cell) ? 0 : 1));
            }
        });
        while (sheet < sheets.size() &&
               (sheets[sheet].offset != offset || sheets[sheet].alpha != tile.alpha || sheets[sheet].tiles[cell] != 0))
            ++sheet;
        if (sheet == sheets.size()) sheets.push_back({offset, tile.alpha, Grid<std::uint32_t>(dressing_.size)});
        sheets[sheet].tiles[cell] = id;
        for_each_cell(buckets, [&](Point bucket) { drawn_[{bucket.x, bucket.y}].push_back({box, cell, sheet}); });
    }

    std::vector<Sheet> sheets;

private:
    struct Drawn {
        Rect box;
        Point cell;
        std::size_t sheet = 0;
    };

    Point pixel_of(Point cell) const { return dressing_.projection.bounds({cell.x, cell.y, 1, 1}).origin(); }
    bool is_drawn_before(Point a, Point b) const { return reads_before(pixel_of(a), pixel_of(b)); }

    const Dressing& dressing_;
    Size cell_;
    std::map<std::pair<int, int>, std::vector<Drawn>> drawn_;
};

constexpr std::uint32_t flip_bits(TileFlips flips) {
    return (flips.x ? 0x80000000U : 0) | (flips.y ? 0x40000000U : 0) | (flips.diagonal ? 0x20000000U : 0);
}

}  // namespace

void add_art_layers(TiledBuilder& builder, const TiledArt& art) {
    const Dressing& dressing = art.dressing;
    std::vector<TiledTileset> tilesets;
    for (const auto& atlas : dressing.tilesets) {
        TiledTileset& tileset = tilesets.emplace_back(*atlas);
        if (tileset.count() > 0) tileset.first = builder.add_tileset(tileset.members(art.project), tileset.count());
    }
    for (const ArtLayer& layer : dressing.layers) {
        SheetStack stack(dressing);
        for (const ArtTile& tile : layer.tiles) {
            const int number = tilesets[tile.tileset].number_of(tile.tile);
            if (number >= 0) stack.add(layer, tile, (tilesets[tile.tileset].first + number) | flip_bits(tile.flips));
        }
        for (const Sheet& sheet : stack.sheets) {
            const Point offset = layer.offset + sheet.offset;
            const auto index = &sheet - stack.sheets.data();
            builder.add_tile_layer(
                index == 0 ? layer.name : fmt::format("{} {}", layer.name, index + 1),
                [&](Point cell) { return sheet.tiles[cell]; },
                Json::object()
                    .set("opacity", Fixed{layer.opacity.raw * sheet.alpha / 255})
                    .set("offsetx", offset.x)
                    .set("offsety", offset.y));
        }
    }
}

}  // namespace tile2d
