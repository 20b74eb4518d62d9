#include "import/write/room_frames.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <tile2d/content/fields.hpp>
#include <tile2d/core/random.hpp>
#include <utility>
#include <vector>

namespace tile2d {
namespace {

/// For each cell a number that stands for its kind, its painted tiles and what stands on it.
Grid<std::uint64_t> cell_prints(const Room& room) {
    Grid<std::uint64_t> prints(room.tiles.size());
    for_each_cell(prints.bounds(), [&](Point cell) { prints[cell] = symbol_at(room, cell); });
    for (const PaintedLayer& layer : room.layers) {
        std::vector<std::uint64_t> tilesets;
        tilesets.reserve(layer.tilesets.size());
        for (const std::string& name : layer.tilesets) tilesets.push_back(hash_text(layer.name + '/' + name) | 1U);
        for_each_cell(prints.bounds(), [&](Point cell) {
            const PaintedTile tile = layer.cells.value_or(cell, {});
            const unsigned flips =
                (tile.flips.x ? 1U : 0U) | (tile.flips.y ? 2U : 0U) | (tile.flips.diagonal ? 4U : 0U);
            if (tile.tile >= 0) prints[cell] += tilesets[tile.tileset] * (std::uint64_t{8} * tile.tile + flips + 1);
        });
    }
    const auto add_each = [&](const auto& things) {
        for (const auto& thing : things) {
            if (prints.contains(thing.cell) && !thing.table.empty()) prints[thing.cell] += hash_text(thing.table[0].id);
        }
    };
    add_each(room.spawns);
    add_each(room.pieces);
    return prints;
}

template <class T>
Grid<T> shifted_cells(const Grid<T>& cells, Size size, Point shift, const T& outside) {
    Grid<T> result(size);
    for_each_cell(result.bounds(), [&](Point cell) { result[cell] = cells.value_or(cell - shift, outside); });
    return result;
}

}  // namespace

Point shift_between(const Room& before, const Room& after) {
    const Point growth{after.tiles.width() - before.tiles.width(), after.tiles.height() - before.tiles.height()};
    if (growth == Point{}) return {};
    const Grid<std::uint64_t> from = cell_prints(before);
    const Grid<std::uint64_t> to = cell_prints(after);
    Point best;
    int most = -1;
    // From no shift outwards, so that a tie moves things least.
    for_each_cell({0, 0, std::abs(growth.x) + 1, std::abs(growth.y) + 1}, [&](Point steps) {
        const Point shift{growth.x < 0 ? -steps.x : steps.x, growth.y < 0 ? -steps.y : steps.y};
        int agreeing = 0;
        for_each_cell(intersection(moved(from.bounds(), shift), to.bounds()),
                      [&](Point cell) { agreeing += to[cell] == from[cell - shift] ? 1 : 0; });
        if (agreeing > most) best = shift;
        most = std::max(most, agreeing);
    });
    return best;
}

Room reframed(Room room, Size size, Point shift, const TileKinds& kinds, const Catalog& catalog) {
    if (size == room.tiles.size() && shift == Point{}) return room;
    for (SpawnPoint& point : room.spawns) {
        point.cell = point.cell + shift;
        pose_fields(point, catalog, room.tiles.size(), {}, shift);
    }
    for (Piece& piece : room.pieces) piece.cell = piece.cell + shift;
    for (PaintedLayer& layer : room.layers) layer.cells = shifted_cells(layer.cells, size, shift, {});
    room.tiles = shifted_cells(room.tiles, size, shift, Tile::wall);
    if (!room.symbols.cells().empty()) room.symbols = shifted_cells(room.symbols, size, shift, {});
    settle_symbols(room, kinds);
    return room;
}

bool differ_outside(const Room& one, const Room& other, Rect area) {
    const Grid<std::uint64_t> first = cell_prints(one);
    const Grid<std::uint64_t> second = cell_prints(other);
    bool differ = false;
    for_each_cell(first.bounds(),
                  [&](Point cell) { differ = differ || (!area.contains(cell) && first[cell] != second[cell]); });
    return differ;
}

}  // namespace tile2d
