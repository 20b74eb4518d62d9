#include <utf8.h>

#include <algorithm>
#include <array>
#include <tile2d/content/world.hpp>
#include <tile2d/core/text.hpp>

#include "content/blueprint/blueprint_rule.hpp"

namespace tile2d {

std::optional<TileId> World::find_tile(std::string_view name) const {
    if (name == empty_tile_name) return empty_tile;
    const auto found = std::ranges::find(tiles, name, &TileType::name);
    if (found == tiles.end()) return std::nullopt;
    return static_cast<TileId>(found - tiles.begin() + 1);
}

std::vector<std::string> World::legend() const {
    std::vector<std::string> names{std::string(empty_tile_name)};
    for (const TileType& tile : tiles) names.push_back(tile.name);
    return names;
}

std::string_view to_string(FieldShape shape) { return shape == FieldShape::blobs ? "blobs" : "bands"; }

std::string_view to_string(Footing footing) {
    constexpr std::array<std::string_view, 4> names{"buried", "cave_floor", "cave_ceiling", "surface"};
    return names[static_cast<int>(footing)];
}

std::optional<std::string> tile_name_fault(std::string_view name) {
    if (name.empty() || trimmed(name) != name) return "a tile type needs a name, with no space at either end";
    if (equal_folded(name, empty_tile_name)) return "`Empty` is built in; choose another name";
    const bool writable = std::ranges::none_of(utf8::utf8to32(name), [](char32_t letter) {
        const char narrow = letter < 0x80 ? static_cast<char>(letter) : narrow_form(letter);
        return letter < U' ' || narrow == '(' || narrow == ')';
    });
    if (!writable) return "a blueprint could not name this tile type; leave brackets and control characters out";
    return std::nullopt;
}

}  // namespace tile2d
