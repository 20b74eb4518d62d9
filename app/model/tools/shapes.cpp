#include "model/tools/shapes.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdlib>

namespace tile2d::editor {

Rect spanned(Point a, Point b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
}

std::vector<Point> line_cells(Point from, Point to, Joined joined) {
    const Point length{std::abs(to.x - from.x), std::abs(to.y - from.y)};
    const Point direction{to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1};
    std::vector<Point> cells{from};
    int error = length.x - length.y;
    for (Point cell = from; cell != to; cells.push_back(cell)) {
        const bool across = 2 * error > -length.y;
        const bool down = 2 * error < length.x;
        if (across) {
            error -= length.y;
            cell.x += direction.x;
        }
        if (across && down && joined == Joined::by_edges) cells.push_back(cell);
        if (down) {
            error += length.x;
            cell.y += direction.y;
        }
    }
    return cells;
}

std::vector<Point> rectangle_cells(Rect area, bool filled, Rect bounds) {
    const Rect inside{area.x + 1, area.y + 1, area.width - 2, area.height - 2};
    std::vector<Point> cells;
    for_each_cell(intersection(area, bounds), [&](Point cell) {
        if (filled || !inside.contains(cell)) cells.push_back(cell);
    });
    return cells;
}

std::vector<Point> patch_cells(const Grid<Symbol>& cells, Point start) {
    if (!cells.contains(start)) return {};
    Grid<std::uint8_t> seen(cells.size());
    seen[start] = 1;
    std::vector<Point> patch{start};
    for (std::size_t next = 0; next < patch.size(); ++next) {
        for (const Side side : all_sides) {
            const Point cell = patch[next] + step(side);
            if (seen.value_or(cell, 1) != 0 || cells[cell] != cells[start]) continue;
            seen[cell] = 1;
            patch.push_back(cell);
        }
    }
    return patch;
}

std::vector<Point> mirror_images(Point cell, Size size, Mirror mirror) {
    const Point far{size.width - 1 - cell.x, size.height - 1 - cell.y};
    const bool across = mirror.left_right && far.x != cell.x;
    const bool down = mirror.top_bottom && far.y != cell.y;
    std::vector<Point> images{cell};
    if (across) images.push_back({far.x, cell.y});
    if (down) images.push_back({cell.x, far.y});
    if (across && down) images.push_back(far);
    return images;
}

}  // namespace tile2d::editor
