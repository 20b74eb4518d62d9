#include "import/tiled_tilesets.hpp"

#include <algorithm>
#include <array>
#include <tile2d/core/text.hpp>

namespace tile2d {
namespace {

std::optional<Vec2> anchor_named(std::string_view alignment) {
    constexpr std::array<std::string_view, 9> by_rows{"topleft", "top",        "topright", "left",       "center",
                                                      "right",   "bottomleft", "bottom",   "bottomright"};
    const auto index = std::ranges::find(by_rows, alignment) - by_rows.begin();
    if (index == std::ssize(by_rows)) return std::nullopt;
    const auto column = index % 3;
    const auto row = index / 3;
    return Vec2{static_cast<double>(column) / 2, static_cast<double>(row) / 2};
}

Vec2 offset_of(const JsonField& tileset) {
    const auto share = [&](const char* axis, const char* side) {
        return pixels_of(tileset["tileoffset"][axis]) / std::max(pixels_of(tileset[side]), 1.0);
    };
    return {share("x", "tilewidth"), share("y", "tileheight")};
}

/// Only these mean something to a spawn point. Taking no others keeps each object's copy small.
Properties spawn_properties(const JsonField& tile) {
    Properties properties = read_tiled_properties(tile["properties"]);
    std::erase_if(properties, [](const auto& property) {
        return !equal_folded(property.first, "chance") && !equal_folded(property.first, "weight");
    });
    return properties;
}

}  // namespace

TiledTilesets::TiledTilesets(const JsonField& tilesets) {
    constexpr int last_tile = 1 << 28;
    for (const JsonField& tileset : tilesets.items(most_tiled_entries)) {
        int first = 0;
        if (!tileset["firstgid"].read(first, 1, last_tile)) continue;
        const TiledTile shared{.anchor = anchor_named(text_of(tileset["objectalignment"])),
                               .offset = offset_of(tileset),
                               .external = static_cast<bool>(tileset["source"])};
        tilesets_[first] = shared;
        if (!tileset["tiles"].is(JsonKind::array)) continue;
        for (const JsonField& tile : tileset["tiles"].items(most_tiled_entries)) {
            int id = 0;
            if (tile["id"].read(id, 0, last_tile))
                tiles_[first + id] = {class_of(tile), spawn_properties(tile), shared.anchor, shared.offset};
        }
    }
}

TiledTile TiledTilesets::tile(int number) const {
    if (const auto described = tiles_.find(number); described != tiles_.end()) return described->second;
    const auto next = tilesets_.upper_bound(number);
    return next == tilesets_.begin() ? TiledTile{} : std::prev(next)->second;
}

}  // namespace tile2d
