#include "model/tools/drawing.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace tile2d::editor {
namespace {

constexpr Symbol outer_wall = symbol(Tile::wall);

bool on_border(Size size, Point cell) {
    return cell.x == 0 || cell.y == 0 || cell.x == size.width - 1 || cell.y == size.height - 1;
}

/// What a room holds at `cell` once its east wall has moved to make it `width` wide.
Symbol stretched_room_cell(const Grid<Symbol>& cells, int width, Point cell) {
    const int last = cells.width() - 1;
    if (cell.x == width - 1) return cells[{last, cell.y}];
    if (cell.x < last) return cells[cell];
    // New columns repeat the one inside the wall, so corridors and corners keep their shape. Doors do not widen.
    if (cell.y == 0 || cell.y == cells.height() - 1) return outer_wall;
    return cells[{std::max(last - 1, 0), cell.y}];
}

Drawing with_width(Drawing drawing, int width) {
    const bool walled = drawing.kind == DrawingKind::room && !drawing.bounds().empty();
    for (Layer& layer : drawing.layers) {
        Grid<Symbol> cells({width, layer.cells.height()});
        for_each_cell(cells.bounds(), [&](Point cell) {
            cells[cell] =
                walled ? stretched_room_cell(layer.cells, width, cell) : layer.cells.value_or(cell, layer.blank);
        });
        layer.cells = std::move(cells);
    }
    return drawing;
}

}  // namespace

Symbol blank_at(const Drawing& drawing, int layer, Point cell) {
    if (drawing.kind == DrawingKind::room && on_border(drawing.size(), cell)) return outer_wall;
    return drawing.layers[layer].blank;
}

const SpawnPoint* spawn_at(const std::vector<SpawnPoint>& spawns, Point cell) {
    const auto found = std::ranges::find(spawns, cell, &SpawnPoint::cell);
    return found == spawns.end() ? nullptr : &*found;
}

SpawnPoint* spawn_at(std::vector<SpawnPoint>& spawns, Point cell) {
    return const_cast<SpawnPoint*>(spawn_at(std::as_const(spawns), cell));
}

Drawing cropped(const Drawing& drawing, Rect area) {
    area = intersection(area, drawing.bounds());
    Drawing piece{drawing.kind, {}, {}};
    for (const Layer& layer : drawing.layers) {
        Grid<Symbol> cells(area.size());
        for_each_cell(area, [&](Point cell) { cells[cell - area.origin()] = layer.cells[cell]; });
        piece.layers.push_back({std::move(cells), layer.blank});
    }
    for (const SpawnPoint& point : drawing.spawns) {
        if (area.contains(point.cell)) piece.spawns.push_back({point.cell - area.origin(), point.chance, point.table});
    }
    return piece;
}

Drawing erased(Drawing drawing, Rect area) {
    area = intersection(area, drawing.bounds());
    for (int layer = 0; layer < std::ssize(drawing.layers); ++layer) {
        for_each_cell(area, [&](Point cell) { drawing.layers[layer].cells[cell] = blank_at(drawing, layer, cell); });
    }
    std::erase_if(drawing.spawns, [&](const SpawnPoint& point) { return area.contains(point.cell); });
    return drawing;
}

Drawing stamped(Drawing drawing, const Drawing& piece, Point origin) {
    const Rect area = intersection({origin.x, origin.y, piece.size().width, piece.size().height}, drawing.bounds());
    for (std::size_t layer = 0; layer < std::min(drawing.layers.size(), piece.layers.size()); ++layer) {
        for_each_cell(
            area, [&](Point cell) { drawing.layers[layer].cells[cell] = piece.layers[layer].cells[cell - origin]; });
    }
    std::erase_if(drawing.spawns, [&](const SpawnPoint& point) { return area.contains(point.cell); });
    for (const SpawnPoint& point : piece.spawns) {
        if (area.contains(point.cell + origin))
            drawing.spawns.push_back({point.cell + origin, point.chance, point.table});
    }
    return drawing;
}

Drawing posed(Drawing drawing, Pose pose) {
    for (SpawnPoint& point : drawing.spawns) point.cell = posed(point.cell, drawing.size(), pose);
    for (Layer& layer : drawing.layers) layer.cells = posed(layer.cells, pose);
    return drawing;
}

Drawing resized(Drawing drawing, Side side, int cells) {
    if (cells == 0) return drawing;
    // Turned so that `side` faces east, one case serves all four.
    const int turns = (static_cast<int>(Side::east) - static_cast<int>(side) + 4) % 4;
    const int width = std::max(extent(drawing.size(), side) + cells, 1);
    return posed(with_width(posed(std::move(drawing), {turns}), width), {(4 - turns) % 4});
}

}  // namespace tile2d::editor
