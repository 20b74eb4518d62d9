#include "content/text/patches.hpp"

#include <vector>

namespace tile2d {

Grid<int> floor_patches(const Grid<Tile>& tiles) {
    Grid<int> patches(tiles.size());
    std::vector<Point> pending;
    int patch = 0;
    const auto claim = [&](Point cell) {
        if (tiles.value_or(cell, Tile::wall) != Tile::floor || patches[cell] != 0) return;
        patches[cell] = patch;
        pending.push_back(cell);
    };
    for_each_cell(tiles.bounds(), [&](Point first) {
        if (tiles[first] != Tile::floor || patches[first] != 0) return;
        ++patch;
        claim(first);
        while (!pending.empty()) {
            const Point cell = pending.back();
            pending.pop_back();
            for (const Side side : all_sides) claim(cell + step(side));
        }
    });
    return patches;
}

}  // namespace tile2d
