#include "model/tools/motions.hpp"

#include <algorithm>
#include <tile2d/core/random.hpp>
#include <utility>

#include "model/tools/following_art.hpp"

namespace tile2d::editor {
namespace {

constexpr Symbol floor_symbol = symbol(Tile::floor);

class Brush {
public:
    Brush(Toolbox toolbox, Point from, bool erase) : toolbox_(std::move(toolbox)), from_(from), erase_(erase) {}

    void lay(Drawing& drawing, const std::vector<Point>& cells) const {
        if (toolbox_.art) return lay_art(drawing, cells);
        Grid<Symbol>& grid = drawing.layers[toolbox_.layer].cells;
        for (const Point cell : cells) {
            if (grid.contains(cell)) grid[cell] = symbol_for(drawing, cell);
        }
    }

    void lay_mirrored(Drawing& drawing, const std::vector<Point>& cells) const {
        for (const Point cell : cells) lay(drawing, mirror_images(cell, drawing.size(), toolbox_.mirror));
    }

    /// Each image fills the patch that it lands in, which need not be the image of the first patch.
    Drawing filled(const Drawing& drawing, Point from) const {
        Drawing result = drawing;
        for (const Point image : mirror_images(from, drawing.size(), toolbox_.mirror)) {
            lay(result, patch_cells(toolbox_.art ? art_patches(drawing) : drawing.layers[toolbox_.layer].cells, image));
        }
        return result;
    }

private:
    /// A fill stays within one tile of the layer, and within one kind beneath it.
    Grid<Symbol> art_patches(const Drawing& drawing) const {
        Grid<Symbol> patches = drawing.layers.front().cells;
        const auto layer = std::ranges::find(drawing.art, toolbox_.art->layer, &PaintedLayer::name);
        if (layer == drawing.art.end()) return patches;
        for_each_cell(patches.bounds(), [&](Point cell) {
            patches[cell] = patches[cell] * 8191U + static_cast<Symbol>(layer->cells[cell].tile);
        });
        return patches;
    }

    /// A stamp repeats from where the stroke began. The pencil lays it whole.
    void lay_art(Drawing& drawing, const std::vector<Point>& cells) const {
        const ArtBrush& brush = *toolbox_.art;
        const auto layer = std::ranges::find(drawing.art, brush.layer, &PaintedLayer::name);
        if (layer == drawing.art.end() || brush.stamp.cells().empty()) return;
        const Size size = brush.stamp.size();
        const auto put = [&](Point cell, RuleTile tile) {
            if (!layer->cells.contains(cell)) return;
            layer->cells[cell] = tile.tile < 0
                                     ? PaintedTile{}
                                     : PaintedTile{tile.tile, tileset_index(*layer, brush.tileset), tile.flips};
        };
        for (const Point cell : cells) {
            const Point off = cell - from_;
            const Point corner = from_ + Point{floor_divide(off.x, size.width) * size.width,
                                               floor_divide(off.y, size.height) * size.height};
            if (erase_) {
                put(cell, {});
            } else if (brush.scatter) {
                const Dice dice = Dice{static_cast<Seed>(from_.x * 4099 + from_.y)}
                                      .with(static_cast<std::uint64_t>(cell.x))
                                      .with(static_cast<std::uint64_t>(cell.y));
                put(cell, brush.stamp.cells()[(dice.bits() >> 32U) % brush.stamp.cells().size()]);
            } else if (toolbox_.shape == Shape::pencil) {
                for_each_cell(brush.stamp.bounds(), [&](Point part) { put(corner + part, brush.stamp[part]); });
            } else {
                put(cell, brush.stamp[cell - corner]);
            }
        }
    }

    Symbol symbol_for(const Drawing& drawing, Point cell) const {
        if (!erase_) return toolbox_.symbol;
        if (drawing.kind == DrawingKind::room && toolbox_.symbol == floor_symbol) return symbol(Tile::wall);
        return blank_at(drawing, toolbox_.layer, cell);
    }

    Toolbox toolbox_;
    Point from_;
    bool erase_;
};

Motion at_once(std::string label, Sketch result) {
    return {std::move(label), [result = std::move(result)](Point) { return result; }};
}

Motion brushing(Sketch start, const Toolbox& toolbox, Point from, bool erase) {
    start.area = {};
    start.lifted.reset();
    const Brush brush(toolbox, from, erase);
    // Rooms are walked four ways, so a diagonal of floor has to share edges.
    const Joined joined = start.drawing.kind == DrawingKind::room ? Joined::by_edges : Joined::by_corners;
    const auto label = [erase](const char* verb) { return erase ? "Erase" : verb; };

    if (toolbox.shape == Shape::fill) {
        start.drawing = brush.filled(start.drawing, from);
        return at_once(label("Fill"), std::move(start));
    }
    if (toolbox.shape == Shape::pencil) {
        return {label("Paint"), [sketch = std::move(start), brush, joined, last = from](Point to) mutable {
                    brush.lay_mirrored(sketch.drawing, line_cells(std::exchange(last, to), to, joined));
                    return sketch;
                }};
    }
    const bool line = toolbox.shape == Shape::line;
    const bool filled = toolbox.shape == Shape::filled_rectangle;
    return {label(line ? "Draw line" : "Draw rectangle"),
            [start = std::move(start), brush, joined, from, line, filled](Point to) {
                Sketch sketch = start;
                brush.lay_mirrored(sketch.drawing,
                                   line ? line_cells(from, to, joined)
                                        : rectangle_cells(spanned(from, to), filled, start.drawing.bounds()));
                return sketch;
            }};
}

}  // namespace

bool is_free_floor(const Drawing& drawing, Point cell) {
    const Symbol under = drawing.layers.front().cells.value_or(cell, outside_symbol);
    return (drawing.catalog ? under != outside_symbol : under == floor_symbol) && !spawn_at(drawing.spawns, cell);
}

Motion painting(Sketch start, const Toolbox& toolbox, Point from, bool erase) {
    if (toolbox.art || !start.drawing.art_shows_kinds) return brushing(std::move(start), toolbox, from, erase);
    Motion motion = brushing(start, toolbox, from, erase);
    motion.follow = [before = std::move(start.drawing), follow = std::move(motion.follow)](Point to) {
        Sketch sketch = follow(to);
        sketch.drawing = with_following_art(before, std::move(sketch.drawing));
        return sketch;
    };
    return motion;
}

Motion placing_spawn(Sketch start, Point cell, const std::vector<SpawnEntry>& table, Mirror mirror) {
    Sketch sketch{std::move(start.drawing), {}, {}, cell};
    for (const Point image : mirror_images(cell, sketch.drawing.size(), mirror)) {
        if (is_free_floor(sketch.drawing, image)) sketch.drawing.spawns.push_back({.cell = image, .table = table});
    }
    return at_once("Add spawn point", std::move(sketch));
}

Motion removing_spawn(Sketch start, Point cell, Mirror mirror) {
    for (const Point image : mirror_images(cell, start.drawing.size(), mirror)) {
        std::erase_if(start.drawing.spawns, [&](const SpawnPoint& point) { return point.cell == image; });
    }
    return at_once("Remove spawn point", {std::move(start.drawing)});
}

Motion moving_spawn(Sketch start, Point from) {
    const int rank = start.spawn == from ? start.spawn_rank : 0;
    const auto index = spawn_at(start.drawing.spawns, from, rank) - start.drawing.spawns.data();
    return {"Move spawn point",
            [from, rank, index, sketch = Sketch{std::move(start.drawing), {}, {}, from, rank}](Point to) mutable {
                if (to == from || is_free_floor(sketch.drawing, to)) {
                    sketch.drawing.spawns[index].cell = to;
                    sketch.spawn = to;
                    sketch.spawn_rank = to == from ? rank : 0;
                }
                return sketch;
            }};
}

Motion selecting(Sketch start, Point from) {
    return {"Select", [drawing = std::move(start.drawing), from, moved = false](Point to) mutable {
                moved = moved || to != from;
                return Sketch{drawing, moved ? intersection(spanned(from, to), drawing.bounds()) : Rect{}};
            }};
}

Motion moving_selection(Sketch start, Point from, bool keep_original) {
    return {keep_original ? "Duplicate selection" : "Move selection",
            [start = std::move(start), from, keep_original](Point to) {
                return with_selection_moved(start, to - from, keep_original);
            }};
}

Motion resizing(Sketch start, Side side, SideLimits limits) {
    return {"Resize", [start = std::move(start), side, limits](Point travel) {
                const int length = extent(start.drawing.size(), side);
                const int outward = travel.x * step(side).x + travel.y * step(side).y;
                // A side that is already past a limit does not jump to it.
                const int wanted =
                    std::clamp(length + outward, std::min(limits.shortest, length), std::max(limits.longest, length));
                return wanted == length ? start : Sketch{resized(start.drawing, side, wanted - length)};
            }};
}

}  // namespace tile2d::editor
