#include "import/write/learned_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

namespace tile2d {
namespace {

/// Its tileset, its number and its flips. The number is -1 for no tile.
using SeenTile = std::tuple<std::string, int, bool, bool, bool>;
/// The lowest tile of a cell, and its highest if it has several.
using SeenStack = std::pair<SeenTile, SeenTile>;

/// In place of the sides with a wall beside them, a bit for each: whatever is beside it.
constexpr int any_surroundings = 16;

SeenStack stack_at(const Room& room, Point cell) {
    const SeenTile none{"", -1, false, false, false};
    SeenStack stack{none, none};
    for (const PaintedLayer& layer : room.layers) {
        const PaintedTile tile = layer.cells[cell];
        if (tile.tile < 0 || layer.offset != Point{} || layer.opacity != Fixed::whole(1)) continue;
        (stack.first == none ? stack.first : stack.second) = {layer.tilesets[tile.tileset], tile.tile, tile.flips.x,
                                                              tile.flips.y, tile.flips.diagonal};
    }
    return stack;
}

LookRule learned_rule(const TileKind& kind, int surroundings, const SeenTile& tile) {
    const auto& [tileset, number, x, y, diagonal] = tile;
    LookRule rule{.name = "learned_" + kind.name,
                  .set = "learned",
                  .pattern = Grid<PatternCell>({1, 1}, {kind.name}),
                  .tileset = tileset,
                  .variants = {{Grid<RuleTile>({1, 1}, {number, {x, y, diagonal}})}}};
    if (surroundings == any_surroundings) return rule;
    rule.name += fmt::format("_{}", surroundings);
    rule.pattern = Grid<PatternCell>({3, 3});
    rule.pattern[{1, 1}] = {kind.name};
    for (const Side side : all_sides)
        rule.pattern[Point{1, 1} + step(side)] = {"solid", (surroundings >> static_cast<int>(side) & 1) == 0};
    return rule;
}

}  // namespace

void learn_rules(std::span<const Room> rooms, const TileKinds& kinds, LookLayer& below, LookLayer& above) {
    std::map<std::pair<int, int>, std::map<SeenStack, int>> seen;
    for (const Room& room : rooms) {
        const Grid<KindIndex> cells = likeliest_kinds(room, kinds);
        for_each_cell(cells.bounds(), [&](Point cell) {
            int walls = 0;
            int borders = 0;
            for (const Side side : all_sides) {
                borders += cells.contains(cell + step(side)) ? 0 : 1;
                const auto beside = cells.value_or(cell + step(side), static_cast<KindIndex>(Tile::wall));
                walls |= (kinds[beside].move == Move::wall ? 1 : 0) << static_cast<int>(side);
            }
            // A corner is wall whatever was painted there.
            if (borders > 1) return;
            const SeenStack stack = stack_at(room, cell);
            ++seen[{cells[cell], any_surroundings}][stack];
            if (kinds[cells[cell]].move == Move::wall) ++seen[{cells[cell], walls}][stack];
        });
    }
    const auto commonest = [&](std::pair<int, int> where) {
        return std::ranges::max_element(seen.at(where), {}, [](const auto& stack) { return stack.second; })->first;
    };
    for (const auto& [where, stacks] : seen) {
        const auto [kind, surroundings] = where;
        const SeenStack stack = commonest(where);
        const SeenStack usual = commonest({kind, any_surroundings});
        const auto differs = [&, always = surroundings == any_surroundings](const SeenTile& tile,
                                                                            const SeenTile& otherwise) {
            return always ? std::get<1>(tile) >= 0 : tile != otherwise;
        };
        if (differs(stack.first, usual.first))
            below.rules.push_back(learned_rule(kinds[kind], surroundings, stack.first));
        if (differs(stack.second, usual.second))
            above.rules.push_back(learned_rule(kinds[kind], surroundings, stack.second));
    }
}

}  // namespace tile2d
