#include "model/tools/room_drawing.hpp"

#include <algorithm>
#include <utility>

namespace tile2d::editor {
Drawing drawing_of(const Room& room) {
    Grid<Symbol> cells(room.tiles.size());
    for_each_cell(cells.bounds(), [&](Point cell) { cells[cell] = symbol_at(room, cell); });
    return {DrawingKind::room, {{std::move(cells), symbol(Tile::floor)}}, room.spawns, room.pieces, room.layers};
}

Room with_drawing(Room room, const Drawing& drawing, const TileKinds& kinds) {
    room.tiles = Grid<Tile>(drawing.size());
    room.symbols = {};
    for_each_cell(drawing.bounds(),
                  [&](Point cell) { set_symbol(room, cell, drawing.layers.front().cells[cell], kinds); });
    settle_symbols(room, kinds);
    room.spawns = drawing.spawns;
    room.pieces = drawing.pieces;
    room.layers = drawing.art;
    return room;
}

Room resized(Room room, Size size, const TileKinds& kinds) {
    Drawing drawing = resized(drawing_of(room), Side::east, size.width - room.tiles.width());
    drawing = resized(std::move(drawing), Side::south, size.height - room.tiles.height());
    return with_drawing(std::move(room), drawing, kinds);
}

}  // namespace tile2d::editor
