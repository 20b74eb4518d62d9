#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <tile2d/core/limits.hpp>
#include <tile2d/world/region.hpp>

namespace tile2d {

std::optional<int> WorldRegion::layer_at(Point cell) const {
    for (int layer = edges.height() - 1; layer >= 0; --layer) {
        if (cell.y <= edges[{cell.x - area.x, layer}]) return layer;
    }
    return std::nullopt;
}

const Structure* WorldRegion::structure_at(Point cell) const {
    const auto found = std::ranges::find_if(structures, [cell](const Structure& s) { return s.area.contains(cell); });
    return found == structures.end() ? nullptr : &*found;
}

WorldRegion filled_region(Seed seed, Rect area, TileId fill) {
    return {.seed = seed, .area = area, .tiles = Grid<TileId>(area.size(), fill)};
}

std::optional<std::string> region_fault(Rect area) {
    if (area.empty()) return "a region must be at least one cell wide and one high";
    if (area.width > limits::region_side || area.height > limits::region_side) {
        return fmt::format("a region of {0}x{1} is past the limit of {2}x{2}; generate it in parts", area.width,
                           area.height, limits::region_side);
    }
    const std::int64_t furthest = std::max(std::int64_t{area.x} + area.width, std::int64_t{area.y} + area.height) - 1;
    if (std::min(area.x, area.y) < -world_limits::coordinate || furthest > world_limits::coordinate) {
        return fmt::format("a region must lie between -{0} and {0} on both axes", world_limits::coordinate);
    }
    return std::nullopt;
}

}  // namespace tile2d
