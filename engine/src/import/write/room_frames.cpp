#include "import/write/room_frames.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <tile2d/content/fields.hpp>
#include <tile2d/core/random.hpp>
#include <utility>
#include <vector>

#include "content/flip_bits.hpp"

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
            if (tile.tile >= 0)
                prints[cell] += tilesets[tile.tileset] * (std::uint64_t{8} * tile.tile + flip_bits(tile.flips) + 1);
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

struct Overlay {
    Point shift;
    int agreeing = -1;
};

Overlay best_overlay(const Grid<std::uint64_t>& from, const Grid<std::uint64_t>& to) {
    const Point growth{to.width() - from.width(), to.height() - from.height()};
    Overlay best;
    // From no shift outwards, so that a tie moves things least.
    for_each_cell({0, 0, std::abs(growth.x) + 1, std::abs(growth.y) + 1}, [&](Point steps) {
        Overlay tried{{growth.x < 0 ? -steps.x : steps.x, growth.y < 0 ? -steps.y : steps.y}, 0};
        for_each_cell(intersection(moved(from.bounds(), tried.shift), to.bounds()),
                      [&](Point cell) { tried.agreeing += to[cell] == from[cell - tried.shift] ? 1 : 0; });
        if (tried.agreeing > best.agreeing) best = tried;
    });
    return best;
}

}  // namespace

Point shift_between(const Room& before, const Room& after) {
    return before.tiles.size() == after.tiles.size() ? Point{}
                                                     : best_overlay(cell_prints(before), cell_prints(after)).shift;
}

Pose pose_between(const Room& before, const Room& after) {
    const Grid<std::uint64_t> to = cell_prints(after);
    const auto cells = static_cast<int>(std::min(before.tiles.cells().size(), to.cells().size()));
    Pose best;
    // One point that was moved makes two cells differ.
    int fewest = (cells - best_overlay(cell_prints(before), to).agreeing - 1) / 2;
    for (int index = 1; index < 8 && fewest > 0; ++index) {
        const Pose pose{index / 2, index % 2 == 1};
        const int differing = cells - best_overlay(cell_prints(posed(before, pose)), to).agreeing;
        if (differing < fewest) best = pose;
        fewest = std::min(fewest, differing);
    }
    return best;
}

Room posed_whole(Room room, Pose pose, const Catalog& catalog) {
    if (pose == Pose{}) return room;
    for (SpawnPoint& point : room.spawns) pose_fields(point, catalog, room.tiles.size(), pose);
    return posed(room, pose);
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
