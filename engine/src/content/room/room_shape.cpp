#include <algorithm>
#include <tile2d/content/room_shape.hpp>

#include "content/text/patches.hpp"

namespace tile2d {
namespace {

void find_doors(const Grid<Tile>& tiles, Side side, RoomShape& shape) {
    const int length = side == Side::north || side == Side::south ? tiles.width() : tiles.height();
    for (int along = 1; along < length - 1; ++along) {
        const Point cell = border_cell(tiles.size(), side, along);
        if (tiles.value_or(cell, Tile::wall) != Tile::door) continue;
        const Tile behind = tiles.value_or(cell - step(side), Tile::wall);
        if (behind == Tile::wall) shape.blind.push_back(cell);
        if (behind != Tile::floor) continue;
        Door* const last = shape.doors.empty() ? nullptr : &shape.doors.back();
        if (last != nullptr && last->side == side && last->first + last->length == along) {
            ++last->length;
        } else {
            shape.doors.push_back({side, along, 1});
        }
    }
}

}  // namespace

RoomShape shape_of(const Grid<Tile>& tiles) {
    RoomShape shape;
    for (const Side side : all_sides) find_doors(tiles, side, shape);
    shape.patches = floor_patches(tiles);

    std::vector<int> areas;
    for (const int patch : shape.patches.cells()) {
        if (patch >= std::ssize(areas)) areas.resize(patch + 1);
        if (patch != 0) ++areas[patch];
    }
    // Among equals the first stays. Doors onto several patches are a fault, but the room still needs a main area.
    const auto consider = [&](int patch) {
        if (areas[patch] > areas[shape.main_patch]) shape.main_patch = patch;
    };
    for (const Door& door : shape.doors) consider(shape.patches[cell_behind(tiles.size(), door)]);
    for (int patch = 1; shape.doors.empty() && patch < std::ssize(areas); ++patch) consider(patch);
    return shape;
}

}  // namespace tile2d
