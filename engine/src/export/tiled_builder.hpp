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
    int add_tile(const Sprite& sprite, std::string_view type, const Json& facts);
    /// `tile_at` gives 0 for an empty cell.
    void add_tile_layer(std::string_view name, const std::function<int(Point)>& tile_at);

    /// A rectangle over `cells`. It goes into the next layer that add_object_layer() makes.
    void add_object(std::string_view name, std::string_view type, Rect cells, const Json& facts = Json::object(),
                    const Properties& properties = {});
    void add_object_layer(std::string_view name, Color color);

    TiledExport finish(const Json& facts, Color background, std::string image_name);

private:
    void begin_layer(std::string_view name, std::string_view type);

    View view_;
    Size cells_;
    Size tile_size_;
    std::vector<Sprite> sprites_;
    Json tiles_ = Json::array();
    JsonStream map_;
    JsonStream objects_;
    int layer_count_ = 0;
    int object_count_ = 0;
};

}  // namespace tile2d
