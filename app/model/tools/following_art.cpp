#include "model/tools/following_art.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <optional>
#include <tile2d/core/random.hpp>
#include <utility>
#include <vector>

namespace tile2d::editor {
namespace {

/// A bit for each neighbour of the same kind: the four at the edges first, then those at the corners.
unsigned like_neighbours(const Grid<Symbol>& cells, Point cell) {
    constexpr std::array<Point, 8> around{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    unsigned bits = 0;
    for (std::size_t i = 0; i < around.size(); ++i)
        bits |= cells.value_or(cell + around[i], outside_symbol) == cells[cell] ? 1U << i : 0U;
    return bits;
}

/// Where a room shows how each kind is drawn.
class ArtExamples {
public:
    ArtExamples(const Drawing& drawing, const std::vector<std::size_t>& layers) {
        const Grid<Symbol>& cells = drawing.layers.front().cells;
        for_each_cell(cells.bounds(), [&](Point cell) {
            Dice stack{0};
            for (const std::size_t layer : layers) {
                const PaintedTile tile = drawing.art[layer].cells[cell];
                stack = stack.with(Point{tile.tile, tile.tileset});
            }
            ++kinds_[cells[cell]]
                  .try_emplace({like_neighbours(cells, cell), stack.bits()}, Example{cell})
                  .first->second.count;
        });
    }

    std::optional<Point> likest(Symbol kind, unsigned neighbours) {
        if (kind == symbol(Tile::door) && !kinds_.contains(kind)) kind = symbol(Tile::floor);
        const auto [known, fresh] = likest_.try_emplace({kind, neighbours});
        if (!fresh || !kinds_.contains(kind)) return known->second;
        const auto rank = [&](const auto& example) {
            const unsigned differing = example.first.first ^ neighbours;
            return std::pair{4 * std::popcount(differing & 15U) + std::popcount(differing), -example.second.count};
        };
        return known->second = std::ranges::min_element(kinds_[kind], {}, rank)->second.cell;
    }

private:
    struct Example {
        Point cell;
        int count = 0;
    };

    /// By kind, and then by neighbours and tiles.
    std::map<Symbol, std::map<std::pair<unsigned, std::uint64_t>, Example>> kinds_;
    std::map<std::pair<Symbol, unsigned>, std::optional<Point>> likest_;
};

}  // namespace

Drawing with_following_art(const Drawing& before, Drawing after) {
    std::vector<std::size_t> layers;
    for (std::size_t layer = 0; layer < before.art.size(); ++layer) {
        if (!before.locked.contains(before.art[layer].name) && !is_one_picture(before.art[layer]))
            layers.push_back(layer);
    }
    ArtExamples examples(before, layers);
    const Grid<Symbol>& cells = after.layers.front().cells;
    for_each_cell(cells.bounds(), [&](Point cell) {
        if (cells[cell] == before.layers.front().cells[cell]) return;
        const std::optional<Point> example = examples.likest(cells[cell], like_neighbours(cells, cell));
        for (const std::size_t layer : layers)
            after.art[layer].cells[cell] = example ? before.art[layer].cells[*example] : PaintedTile{};
    });
    return after;
}

}  // namespace tile2d::editor
