#include "model/tools/drawing.hpp"

#include <algorithm>
#include <cstddef>
#include <tile2d/content/fields.hpp>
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
    if (cell.y == 0 || cell.y == cells.height() - 1)
        return cells[{last, cell.y}] == outside_symbol ? outside_symbol : outer_wall;
    return cells[{std::max(last - 1, 0), cell.y}];
}

/// The cell of a room that shows what `cell` is once its east wall has moved.
Point stretched_from(const Grid<Symbol>& cells, int width, Point cell) {
    const int last = cells.width() - 1;
    if (cell.x < std::min(last, width - 1)) return cell;
    const Point inside{std::max(last - 1, 0), cell.y};
    return cell.x < width - 1 && cells[inside] == stretched_room_cell(cells, width, cell) ? inside
                                                                                          : Point{last, cell.y};
}

Drawing with_width(Drawing drawing, int width) {
    const bool walled = drawing.kind == DrawingKind::room && !drawing.bounds().empty();
    for (PaintedLayer& layer : drawing.art) {
        const bool follows = walled && drawing.art_shows_kinds && !is_one_picture(layer);
        Grid<PaintedTile> cells({width, layer.cells.height()});
        for_each_cell(cells.bounds(), [&](Point cell) {
            cells[cell] =
                layer.cells.value_or(follows ? stretched_from(drawing.layers.front().cells, width, cell) : cell, {});
        });
        layer.cells = std::move(cells);
    }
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

SpawnPoint shifted(SpawnPoint point, Point by, const Drawing& drawing) {
    point.cell = point.cell + by;
    if (drawing.catalog) pose_fields(point, *drawing.catalog, drawing.size(), {}, by);
    return point;
}

Properties fields_aiming_outside(const SpawnPoint& point, const Catalog& catalog, Rect area) {
    Properties outside;
    for (const auto& [name, typed] : point.fields) {
        const FieldDeclaration* field = find_field(catalog, name, point);
        if (!field || field->type != FieldType::cell) continue;
        const std::vector<FieldItem> cells = read_field(*field, typed).value_or(std::vector<FieldItem>{});
        if (std::ranges::any_of(cells, [&](const FieldItem& cell) { return !area.contains(std::get<Point>(cell)); }))
            outside[name] = typed;
    }
    return outside;
}

Piece shifted(Piece piece, Point by) {
    piece.cell = piece.cell + by;
    return piece;
}

void erase_things(Drawing& drawing, Rect area) {
    std::erase_if(drawing.spawns, [&](const SpawnPoint& point) { return area.contains(point.cell); });
    std::erase_if(drawing.pieces, [&](const Piece& piece) { return area.contains(piece.cell); });
}

void stamp_art(Drawing& drawing, const PaintedLayer& from, Rect area, Point origin) {
    if (drawing.locked.contains(from.name)) return;
    auto layer = std::ranges::find(drawing.art, from.name, &PaintedLayer::name);
    if (layer == drawing.art.end()) {
        layer = drawing.art.insert(layer, from);
        layer->cells = Grid<PaintedTile>(drawing.size());
    }
    for_each_cell(area, [&](Point cell) {
        PaintedTile tile = from.cells[cell - origin];
        if (tile.tile >= 0 && tile.tileset < from.tilesets.size())
            tile.tileset = tileset_index(*layer, from.tilesets[tile.tileset]);
        layer->cells[cell] = tile;
    });
}

}  // namespace

Symbol blank_at(const Drawing& drawing, int layer, Point cell) {
    if (drawing.kind == DrawingKind::room && on_border(drawing.size(), cell)) return outer_wall;
    return drawing.layers[layer].blank;
}

const SpawnPoint* spawn_at(const std::vector<SpawnPoint>& spawns, Point cell, int rank) {
    for (const SpawnPoint& point : spawns) {
        if (point.cell == cell && rank-- == 0) return &point;
    }
    const auto found = std::ranges::find(spawns, cell, &SpawnPoint::cell);
    return found == spawns.end() ? nullptr : &*found;
}

SpawnPoint* spawn_at(std::vector<SpawnPoint>& spawns, Point cell, int rank) {
    return const_cast<SpawnPoint*>(spawn_at(std::as_const(spawns), cell, rank));
}

Drawing cropped(const Drawing& drawing, Rect area) {
    area = intersection(area, drawing.bounds());
    Drawing piece{.kind = drawing.kind, .layers = {}, .catalog = drawing.catalog};
    for (const Layer& layer : drawing.layers) {
        Grid<Symbol> cells(area.size());
        for_each_cell(area, [&](Point cell) { cells[cell - area.origin()] = layer.cells[cell]; });
        piece.layers.push_back({std::move(cells), layer.blank});
    }
    for (const SpawnPoint& point : drawing.spawns) {
        if (!area.contains(point.cell)) continue;
        piece.spawns.push_back(shifted(point, Point{} - area.origin(), drawing));
        if (drawing.catalog) piece.fixed_fields.push_back(fields_aiming_outside(point, *drawing.catalog, area));
    }
    for (const Piece& inner : drawing.pieces) {
        if (area.contains(inner.cell)) piece.pieces.push_back(shifted(inner, Point{} - area.origin()));
    }
    for (const PaintedLayer& layer : drawing.art) {
        if (drawing.locked.contains(layer.name)) continue;
        Grid<PaintedTile>& cells = piece.art.emplace_back(layer).cells = Grid<PaintedTile>(area.size());
        for_each_cell(area, [&](Point cell) { cells[cell - area.origin()] = layer.cells[cell]; });
    }
    return piece;
}

Drawing erased(Drawing drawing, Rect area) {
    area = intersection(area, drawing.bounds());
    for (int layer = 0; layer < std::ssize(drawing.layers); ++layer) {
        for_each_cell(area, [&](Point cell) { drawing.layers[layer].cells[cell] = blank_at(drawing, layer, cell); });
    }
    for (PaintedLayer& layer : drawing.art) {
        if (!drawing.locked.contains(layer.name)) for_each_cell(area, [&](Point cell) { layer.cells[cell] = {}; });
    }
    erase_things(drawing, area);
    return drawing;
}

Drawing stamped(Drawing drawing, const Drawing& piece, Point origin) {
    const Rect area = intersection({origin.x, origin.y, piece.size().width, piece.size().height}, drawing.bounds());
    for (std::size_t layer = 0; layer < std::min(drawing.layers.size(), piece.layers.size()); ++layer) {
        for_each_cell(
            area, [&](Point cell) { drawing.layers[layer].cells[cell] = piece.layers[layer].cells[cell - origin]; });
    }
    for (const PaintedLayer& layer : piece.art) stamp_art(drawing, layer, area, origin);
    erase_things(drawing, area);
    std::vector<SpawnPoint> copies = points_at(piece, origin);
    std::erase_if(copies, [&](const SpawnPoint& point) { return !area.contains(point.cell); });
    if (drawing.catalog) rename_copies(copies, drawing.spawns, *drawing.catalog);
    drawing.spawns.insert(drawing.spawns.end(), copies.begin(), copies.end());
    for (const Piece& inner : piece.pieces) {
        if (area.contains(inner.cell + origin)) drawing.pieces.push_back(shifted(inner, origin));
    }
    return drawing;
}

Drawing posed(Drawing drawing, Pose pose) {
    const Size size = drawing.size();
    for (SpawnPoint& point : drawing.spawns) {
        const Rect area = posed_area(area_of(point), size, pose);
        point.cell = area.origin();
        point.size = area.size();
        if (drawing.catalog) pose_fields(point, *drawing.catalog, size, pose);
    }
    for (Piece& piece : drawing.pieces) {
        const Pose both = combined(pose_of(piece), pose);
        piece.cell = posed(piece.cell, size, pose);
        piece.turns = both.turns;
        piece.mirrored = both.mirrored;
    }
    for (Layer& layer : drawing.layers) layer.cells = posed(layer.cells, pose);
    for (PaintedLayer& layer : drawing.art) layer = posed(layer, pose);
    return drawing;
}

std::vector<SpawnPoint> points_at(const Drawing& piece, Point origin) {
    std::vector<SpawnPoint> points;
    points.reserve(piece.spawns.size());
    for (const SpawnPoint& point : piece.spawns) points.push_back(shifted(point, origin, piece));
    for (std::size_t index = 0; index < piece.fixed_fields.size(); ++index) {
        for (const auto& [name, typed] : piece.fixed_fields[index]) points[index].fields[name] = typed;
    }
    return points;
}

bool is_one_picture(const PaintedLayer& layer) {
    std::vector<Point> painted;
    for_each_cell(layer.cells.bounds(), [&](Point cell) {
        if (layer.cells[cell].tile >= 0 && painted.size() < 2) painted.push_back(cell);
    });
    return painted.size() == 1 && (painted[0].x == 0 || painted[0].x == layer.cells.width() - 1) &&
           (painted[0].y == 0 || painted[0].y == layer.cells.height() - 1);
}

std::uint8_t tileset_index(PaintedLayer& layer, const std::string& name) {
    const auto index = std::ranges::find(layer.tilesets, name) - layer.tilesets.begin();
    if (index == std::ssize(layer.tilesets)) layer.tilesets.push_back(name);
    return static_cast<std::uint8_t>(index);
}

Drawing resized(Drawing drawing, Side side, int cells) {
    if (cells == 0) return drawing;
    // Turned so that `side` faces east, one case serves all four.
    const int turns = (static_cast<int>(Side::east) - static_cast<int>(side) + 4) % 4;
    const int width = std::max(extent(drawing.size(), side) + cells, 1);
    const int grown = width - extent(drawing.size(), side);
    // Fields sit the turns out, which would spell out their default directions.
    const std::shared_ptr<const Catalog> catalog = std::exchange(drawing.catalog, nullptr);
    drawing = posed(with_width(posed(std::move(drawing), {turns}), width), {(4 - turns) % 4});
    drawing.catalog = catalog;
    const Point shift{side == Side::west ? grown : 0, side == Side::north ? grown : 0};
    for (SpawnPoint& point : drawing.spawns) {
        if (catalog) pose_fields(point, *catalog, drawing.size(), {}, shift);
    }
    return drawing;
}

}  // namespace tile2d::editor
