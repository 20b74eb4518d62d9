#include <algorithm>
#include <tile2d/content/room.hpp>

namespace tile2d {
namespace {

Tile tile_of_symbol(const Room& room, char32_t symbol, const TileKinds& kinds) {
    // Most cells are built in, and need no search.
    if (symbol == U'.' || symbol == U'#') return symbol == U'.' ? Tile::floor : Tile::wall;
    if (const int kind = kinds.with_symbol(symbol); kind >= 0) return kinds[kind].tile();
    const auto variation = std::ranges::find(room.variations, symbol, &Variation::symbol);
    if (variation == room.variations.end()) return Tile::wall;
    const bool may_be_floor = std::ranges::any_of(variation->kinds, [&](const SpawnEntry& choice) {
        const int kind = kinds.named(choice.id);
        return kind >= 0 && choice.weight > 0 && is_walkable(kinds[kind].move);
    });
    return may_be_floor ? Tile::floor : Tile::wall;
}

}  // namespace

char32_t symbol_at(const Room& room, Point cell) {
    const char32_t own = room.symbols.value_or(cell, 0);
    return own != 0 ? own : static_cast<char32_t>(symbol(room.tiles[cell]));
}

Grid<KindIndex> likeliest_kinds(const Room& room, const TileKinds& kinds) {
    Grid<KindIndex> map(room.tiles.size());
    for_each_cell(map.bounds(), [&](Point cell) {
        const char32_t symbol = symbol_at(room, cell);
        int kind = kinds.with_symbol(symbol);
        const auto variation = std::ranges::find(room.variations, symbol, &Variation::symbol);
        if (kind < 0 && variation != room.variations.end() && !variation->kinds.empty())
            kind = kinds.named(std::ranges::max_element(variation->kinds, {}, &SpawnEntry::weight)->id);
        map[cell] = static_cast<KindIndex>(std::max(kind, 0));
    });
    return map;
}

void set_symbol(Room& room, Point cell, char32_t symbol, const TileKinds& kinds) {
    room.tiles[cell] = tile_of_symbol(room, symbol, kinds);
    const bool built_in = symbol == U'#' || symbol == U'.' || symbol == U'+';
    if (!built_in && room.symbols.cells().empty()) room.symbols = Grid<char32_t>(room.tiles.size());
    if (room.symbols.contains(cell)) room.symbols[cell] = built_in ? 0 : symbol;
}

void settle_symbols(Room& room, const TileKinds& kinds) {
    bool any = false;
    for_each_cell(intersection(room.symbols.bounds(), room.tiles.bounds()), [&](Point cell) {
        if (room.symbols[cell] == 0) return;
        any = true;
        room.tiles[cell] = tile_of_symbol(room, room.symbols[cell], kinds);
    });
    if (!any) room.symbols = {};
}

}  // namespace tile2d
