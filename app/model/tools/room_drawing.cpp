#include "model/tools/room_drawing.hpp"

#include <algorithm>
#include <utility>

namespace tile2d::editor {
namespace {

Tile tile_of(Symbol cell) {
    if (cell == Symbol{symbol(Tile::floor)}) return Tile::floor;
    return cell == Symbol{symbol(Tile::door)} ? Tile::door : Tile::wall;
}

}  // namespace

Drawing drawing_of(const Room& room) {
    Grid<Symbol> cells(room.tiles.size());
    std::ranges::transform(room.tiles.cells(), cells.cells().begin(), symbol);
    return {DrawingKind::room, {{std::move(cells), symbol(Tile::floor)}}, room.spawns};
}

Room with_drawing(Room room, const Drawing& drawing) {
    room.tiles = Grid<Tile>(drawing.size());
    std::ranges::transform(drawing.layers.front().cells.cells(), room.tiles.cells().begin(), tile_of);
    room.spawns = drawing.spawns;
    return room;
}

Room resized(Room room, Size size) {
    Drawing drawing = resized(drawing_of(room), Side::east, size.width - room.tiles.width());
    drawing = resized(std::move(drawing), Side::south, size.height - room.tiles.height());
    return with_drawing(std::move(room), drawing);
}

}  // namespace tile2d::editor
