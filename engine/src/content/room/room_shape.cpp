#include <algorithm>
#include <tile2d/content/room.hpp>
#include <tile2d/content/room_shape.hpp>

#include "content/text/patches.hpp"

namespace tile2d {
namespace {

/// `symbols` is as in Room, and `kinds` is null when it has no cells.
void find_doors(const Grid<Tile>& tiles, const Grid<char32_t>& symbols, const TileKinds* kinds, Side side,
                RoomShape& shape) {
    const bool across = side == Side::north || side == Side::south;
    const int length = across ? tiles.width() : tiles.height();
    const int deepest = kinds == nullptr ? 1 : across ? tiles.height() : tiles.width();
    const auto outside = [&](Point cell) {
        return !tiles.contains(cell) || symbols.value_or(cell, 0) == outside_symbol;
    };
    const Point sideways = across ? Point{1, 0} : Point{0, 1};
    for_each_cell({1, 0, length - 2, deepest}, [&](Point place) {
        Door door{side, place.x, 1, place.y};
        const Point cell = door_cell(tiles.size(), door);
        if (tiles.value_or(cell, Tile::wall) != Tile::door || !outside(cell + step(side))) return;
        if (outside(cell + sideways) || outside(cell - sideways)) return;
        const Tile behind = tiles.value_or(cell - step(side), Tile::wall);
        if (behind == Tile::wall) shape.blind.push_back(cell);
        if (behind != Tile::floor) return;
        if (kinds != nullptr && symbols[cell] != 0)
            door.kind = static_cast<KindIndex>(std::max(0, kinds->with_symbol(symbols[cell])));
        Door* const last = shape.doors.empty() ? nullptr : &shape.doors.back();
        if (last != nullptr && last->side == side && last->inset == door.inset && last->kind == door.kind &&
            last->first + last->length == door.first) {
            ++last->length;
        } else {
            shape.doors.push_back(door);
        }
    });
}

RoomShape shape_with(const Grid<Tile>& tiles, const Grid<char32_t>& symbols, const TileKinds* kinds) {
    RoomShape shape;
    for (const Side side : all_sides) find_doors(tiles, symbols, kinds, side, shape);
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

}  // namespace

RoomShape shape_of(const Room& room, const TileKinds& kinds) {
    if (room.symbols.size() != room.tiles.size()) return shape_of(room.tiles);
    return shape_with(room.tiles, room.symbols, &kinds);
}

RoomShape shape_of(const Grid<Tile>& tiles) { return shape_with(tiles, {}, nullptr); }

bool is_outside(const Room& room, Point cell) {
    return !room.tiles.contains(cell) || room.symbols.value_or(cell, 0) == outside_symbol;
}

int outside_neighbours(const Room& room, Point cell) {
    return static_cast<int>(
        std::ranges::count_if(all_sides, [&](Side side) { return is_outside(room, cell + step(side)); }));
}

}  // namespace tile2d
