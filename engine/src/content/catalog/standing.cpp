#include <algorithm>
#include <array>
#include <tile2d/content/room_shape.hpp>
#include <tile2d/content/standing.hpp>
#include <tile2d/core/text.hpp>

#include "content/text/words.hpp"

namespace tile2d {
namespace {

constexpr std::array<std::string_view, 4> footing_words{"floor", "wall", "any", "ground"};

/// True when `test` holds for a kind that `cell` may have.
template <class Test>
bool may_have_kind(const Room& room, Point cell, const TileKinds& kinds, Test test) {
    if (is_outside(room, cell)) return false;
    const char32_t symbol = symbol_at(room, cell);
    if (const int kind = kinds.with_symbol(symbol); kind >= 0) return test(kinds[kind]);
    const auto variation = std::ranges::find(room.variations, symbol, &Variation::symbol);
    return variation != room.variations.end() && std::ranges::any_of(variation->kinds, [&](const SpawnEntry& choice) {
               const int kind = kinds.named(choice.id);
               return kind >= 0 && choice.weight > 0 && test(kinds[kind]);
           });
}

}  // namespace

bool is_footing_word(std::string_view word) { return index_among(word, footing_words) >= 0; }

bool may_stand(const Entity& entity, const Underfoot& cell) {
    const bool floor = is_walkable(cell.move) && !cell.door;
    if (entity.on.empty()) return floor;
    return std::ranges::any_of(entity.on, [&](const std::string& word) {
        const std::array holds{floor, cell.move == Move::wall, true, floor && cell.solid_below};
        const int index = index_among(word, footing_words);
        return index >= 0 ? holds[index] : equal_folded(word, cell.name);
    });
}

bool may_stand(const Entity& entity, const Room& room, Point cell, const TileKinds& kinds) {
    if (entity.on.empty()) return room.tiles.value_or(cell, Tile::wall) == Tile::floor;
    const bool solid_below = may_have_kind(room, cell + step(Side::south), kinds, [](const TileKind& kind) {
        return kind.move == Move::wall || kind.move == Move::platform;
    });
    return may_have_kind(room, cell, kinds, [&](const TileKind& kind) {
        return may_stand(entity, {kind.name, kind.move, kind.door, solid_below});
    });
}

std::string footing_text(const Entity& entity) {
    constexpr std::array<std::string_view, 4> phrases{"floor", "a wall", "any cell",
                                                      "floor with something solid below"};
    std::string text;
    for (const std::string& word : entity.on) {
        const int index = index_among(word, footing_words);
        text += (text.empty() ? "" : " or ") + (index >= 0 ? std::string(phrases[index]) : ticked(word));
    }
    return text.empty() ? "floor" : text;
}

}  // namespace tile2d
