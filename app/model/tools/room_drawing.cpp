#include "model/tools/room_drawing.hpp"

#include <algorithm>
#include <tile2d/content/look.hpp>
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

bool art_shows_kinds(const Room& room, const Project& project) {
    const std::vector<Theme>& themes = project.manifest.value.themes;
    if (room.layers.empty() || !project.looks || room.theme < 0 || room.theme >= std::ssize(themes)) return false;
    return std::ranges::any_of(project.looks->looks, [&](const auto& look) {
        return look->value.name == themes[room.theme].look &&
               std::ranges::count(look->value.layers, every_painted_room, &LookLayer::yields_to) > 0;
    });
}

Room resized(Room room, Size size, const Project& project) {
    const TileKinds kinds(project.manifest.value.tiles);
    Drawing drawing = drawing_of(room);
    drawing.art_shows_kinds = art_shows_kinds(room, project);
    drawing = resized(std::move(drawing), Side::east, size.width - room.tiles.width());
    drawing = resized(std::move(drawing), Side::south, size.height - room.tiles.height());
    return with_drawing(std::move(room), drawing, kinds);
}

}  // namespace tile2d::editor
