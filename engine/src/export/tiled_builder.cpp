#include "export/tiled_builder.hpp"

#include <algorithm>
#include <tile2d/core/text.hpp>
#include <tile2d/render/png.hpp>
#include <utility>

namespace tile2d {
namespace {

/// `typed` are whole properties, and come before plain ones of the same name.
Json tiled_properties(const Json& facts, const Properties& properties = {}, const std::vector<Json>& typed = {}) {
    Json list = Json::array(typed);
    const auto add = [&](const std::string& name, const Json& value) {
        const char* const type = value.kind() == JsonKind::string    ? "string"
                                 : value.kind() == JsonKind::boolean ? "bool"
                                                                     : "int";
        list.push(Json::object().set("name", name).set("type", type).set("value", value));
    };
    for (const Json& fact : facts.children()) add(std::string(reserved_key_prefix) + fact.key(), fact);
    for (const auto& [name, value] : properties) {
        const auto is_namesake = [&key = name](const Json& other) {
            return other.children().front() == Json::object().set("name", key).children().front();
        };
        if (!is_reserved_key(name) && std::ranges::none_of(typed, is_namesake)) add(name, value);
    }
    return list;
}

/// The box, round the pivot, that holds a cell and each of `sprites`.
Rect common_box(const std::vector<Sprite>& sprites, Size cell) {
    int left = -cell.width / 2;
    int top = -cell.height;
    int right = cell.width / 2;
    int bottom = 0;
    for (const Sprite& sprite : sprites) {
        const Rect bounds = sprite.bounds();
        if (bounds.empty()) continue;
        left = std::min(left, bounds.x);
        top = std::min(top, bounds.y);
        right = std::max(right, bounds.right());
        bottom = std::max(bottom, bounds.bottom());
    }
    // A pivot far from its picture must not make the image huge.
    return intersection({left, top, right - left, bottom - top}, {-128, -192, 256, 256});
}

}  // namespace

TiledBuilder::TiledBuilder(View view, Size cells, Size tile_size) : view_(view), cells_(cells), tile_size_(tile_size) {
    map_.open_object().key("layers").open_array();
}

int TiledBuilder::add_tile(const Sprite& sprite, std::string_view type, const Json& facts,
                           const Properties& properties) {
    tiles_.push(Json::object()
                    .set("id", static_cast<int>(sprites_.size()))
                    .set("type", type)
                    .set("properties", tiled_properties(facts, properties)));
    sprites_.push_back(sprite);
    return static_cast<int>(sprites_.size());
}

Size TiledBuilder::own_tiles() const {
    constexpr int most_columns = 16;
    const int count = static_cast<int>(sprites_.size());
    const int columns = std::clamp(count, 1, most_columns);
    return {columns, std::max(1, (count + columns - 1) / columns)};
}

std::uint32_t TiledBuilder::add_tileset(Json members, int count) {
    const std::uint32_t first =
        1 + own_tiles().width * own_tiles().height + std::exchange(more_tiles_, more_tiles_ + count);
    more_tilesets_.push_back(members.set("firstgid", std::int64_t{first}));
    return first;
}

void TiledBuilder::begin_layer(std::string_view name, std::string_view type, bool visible, const Json& members) {
    map_.open_object().member("id", ++layer_count_).member("name", name).member("type", type).place(Point{});
    // Tiled 1.8 takes a missing `opacity` or `visible` for 0.
    if (std::ranges::count(members.children(), "opacity", &Json::key) == 0) map_.member("opacity", 1);
    write_members(map_.member("visible", visible), members);
}

void TiledBuilder::add_tile_layer(std::string_view name, const std::function<std::uint32_t(Point)>& tile_at,
                                  const Json& members) {
    begin_layer(name, "tilelayer", !hidden_, members);
    map_.member("width", cells_.width).member("height", cells_.height).key("data").open_array();
    for_each_cell({0, 0, cells_.width, cells_.height}, [&](Point cell) { map_.value(tile_at(cell)); });
    map_.close().close();
}

void TiledBuilder::add_object(std::string_view name, std::string_view type, Rect cells, const Json& facts,
                              const Properties& properties, const std::vector<Json>& typed) {
    // In an isometric map both axes are measured in tile heights.
    const int across = view_ == View::isometric ? tile_size_.height : tile_size_.width;
    const int down = tile_size_.height;
    Json object = Json::object();
    object.set("id", ++object_count_).set("name", name).set("type", type);
    object.set("x", cells.x * across)
        .set("y", cells.y * down)
        .set("width", cells.width * across)
        .set("height", cells.height * down);
    object.set("rotation", 0).set("visible", true).set("properties", tiled_properties(facts, properties, typed));
    write_value(objects_, object);
}

void TiledBuilder::add_object_layer(std::string_view name, Color color) {
    begin_layer(name, "objectgroup", true);
    map_.member("color", to_hex(color)).member("draworder", "topdown");
    map_.key("objects").open_array().literal(std::exchange(objects_, {}).take()).close().close();
}

TiledExport TiledBuilder::finish(const Json& facts, Color background, std::string image_name) {
    const int count = static_cast<int>(sprites_.size());
    const auto [columns, rows] = own_tiles();
    const Rect box = common_box(sprites_, tile_size_);
    Framebuffer image({columns * box.width, rows * box.height}, transparent);
    for (int i = 0; i < count; ++i) {
        Framebuffer tile(box.size(), transparent);
        copy_scaled(tile, to_image(sprites_[i]), sprites_[i].bounds().origin() - box.origin());
        copy_scaled(image, tile, {i % columns * box.width, i / columns * box.height});
    }

    const char* const orientation = view_ == View::isometric ? "isometric" : "orthogonal";
    Json tileset = Json::object();
    tileset.set("firstgid", 1).set("name", "tile2d").set("image", image_name);
    tileset.set("imagewidth", image.width()).set("imageheight", image.height()).set("margin", 0).set("spacing", 0);
    tileset.set("tilewidth", box.width).set("tileheight", box.height).set("columns", columns);
    tileset.set("tilecount", columns * (image.height() / box.height));
    // Tiled lays a tile's bottom left corner on that of its cell.
    tileset.set("tileoffset", Json::object().set("x", box.x + tile_size_.width / 2).set("y", box.bottom()));
    tileset.set(
        "grid",
        Json::object().set("orientation", orientation).set("width", tile_size_.width).set("height", tile_size_.height));
    tileset.set("tiles", tiles_);

    Json rest = Json::object();
    // Some readers refuse a map that does not say which Tiled it is for.
    rest.set("type", "map")
        .set("version", "1.8")
        .set("tiledversion", "1.8.2")
        .set("orientation", orientation)
        .set("renderorder", "right-down");
    rest.set("infinite", false).set("width", cells_.width).set("height", cells_.height);
    rest.set("tilewidth", tile_size_.width)
        .set("tileheight", tile_size_.height)
        .set("backgroundcolor", to_hex(background));
    rest.set("nextlayerid", layer_count_ + 1).set("nextobjectid", object_count_ + 1);
    more_tilesets_.insert(more_tilesets_.begin(), tileset);
    rest.set("properties", tiled_properties(facts)).set("tilesets", Json::array(more_tilesets_));
    write_members(map_.close(), rest);
    return {map_.finish(), std::move(image_name), write_png(image)};
}

}  // namespace tile2d
