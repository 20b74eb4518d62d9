#include <algorithm>
#include <tile2d/content/blueprint.hpp>
#include <tile2d/content/tile_kinds.hpp>
#include <tile2d/core/text.hpp>

#include "content/manifest/manifest_syntax.hpp"

namespace tile2d {

std::string_view to_string(Move move) { return move_names[static_cast<int>(move)]; }

bool is_kind_symbol(char32_t symbol) {
    return is_blueprint_symbol(symbol) && symbol != U'"' && symbol != outside_symbol;
}

TileKinds::TileKinds(std::span<const TileKind> declared)
    : kinds_{{"wall", U'#', Move::wall, false, {58, 62, 74}},
             {"floor", U'.', Move::floor, false, {150, 156, 168}},
             {"door", U'+', Move::floor, true, {214, 168, 84}}} {
    kinds_.insert(kinds_.end(), declared.begin(), declared.end());
}

int TileKinds::with_symbol(char32_t symbol) const {
    const auto found = std::ranges::find(kinds_, symbol, &TileKind::symbol);
    return found == kinds_.end() ? -1 : static_cast<int>(found - kinds_.begin());
}

int TileKinds::named(std::string_view name) const {
    const auto found =
        std::ranges::find_if(kinds_, [&](const TileKind& kind) { return equal_folded(kind.name, name); });
    return found == kinds_.end() ? -1 : static_cast<int>(found - kinds_.begin());
}

}  // namespace tile2d
