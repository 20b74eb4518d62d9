#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <tile2d/content/properties.hpp>
#include <tile2d/export/tiled.hpp>
#include <vector>

#include "core/json_writer.hpp"

namespace tile2d {

/// Puts a Tiled map together. `facts` are JSON objects of strings, 32-bit numbers and booleans;
/// their names get reserved_key_prefix.
class TiledBuilder {
public:
    TiledBuilder(View view, Size cells, Size tile_size);

    /// The pivot of `sprite` is the middle of the bottom edge of its cell. Returns what a layer holds for it.
    int add_tile(const Sprite& sprite, std::string_view type, const Json& facts, const Properties& properties = {});
    /// `tile_at` gives 0 for an empty cell.
    void add_tile_layer(std::string_view name, const std::function<std::uint32_t(Point)>& tile_at,
                        const Json& members = Json::object());
    /// The tile layers that follow are hidden, or shown again.
    void hide_tile_layers(bool hidden) { hidden_ = hidden; }
    /// After the last add_tile(). `members` lack `firstgid`, which it returns.
    std::uint32_t add_tileset(Json members, int count);
    /// Of the next object.
    int next_object_id() const { return object_count_ + 1; }

    /// A rectangle over `cells`. It goes into the next layer that add_object_layer() makes.
    void add_object(std::string_view name, std::string_view type, Rect cells, const Json& facts = Json::object(),
                    const Properties& properties = {}, const std::vector<Json>& typed = {});
    void add_object_layer(std::string_view name, Color color);

    TiledExport finish(const Json& facts, Color background, std::string image_name);

private:
    void begin_layer(std::string_view name, std::string_view type, bool visible, const Json& members = Json::object());
    /// The tiles of its own image, the empty ones of the last row among them.
    Size own_tiles() const;

    View view_;
    Size cells_;
    Size tile_size_;
    std::vector<Sprite> sprites_;
    Json tiles_ = Json::array();
    JsonStream map_;
    JsonStream objects_;
    std::vector<Json> more_tilesets_;
    std::uint32_t more_tiles_ = 0;
    bool hidden_ = false;
    int layer_count_ = 0;
    int object_count_ = 0;
};

/// The dressing's tilesets and layers. A Tiled layer holds one tile a cell and has one offset, so one of ours may take
/// several.
void add_art_layers(TiledBuilder& builder, const TiledArt& art);

}  // namespace tile2d
