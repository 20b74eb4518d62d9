#include <algorithm>
#include <cstdlib>

#include "floor/room_tables.hpp"

namespace tile2d::floor_stages {
namespace {

/// A room seen from one side: `along` runs with x or y, `inward` from the border to the far side.
struct SideView {
    Size size;
    Side side;

    bool horizontal() const { return side == Side::north || side == Side::south; }
    int length() const { return horizontal() ? size.width : size.height; }
    int depth() const { return horizontal() ? size.height : size.width; }

    Point cell(int along, int inward) const {
        const int across = side == Side::north || side == Side::west ? inward : depth() - 1 - inward;
        return horizontal() ? Point{along, across} : Point{across, along};
    }

    Rect block(int along, int lanes, int cells_deep) const {
        const Point a = cell(along, 0);
        const Point b = cell(along + lanes - 1, cells_deep - 1);
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
    }

    /// Keeps a corridor between the room's corners, which is what keeps it clear of those on the other sides.
    int fit_lane(int lane, int corridor_width) const {
        if (corridor_width <= length() - 2) return std::clamp(lane, 1, length() - 1 - corridor_width);
        // Too wide for that: each side overlaps a different corner.
        return side == Side::north || side == Side::east ? 0 : 1;
    }

    void add_cut(Opening& opening, int along, int lanes, int cells_deep) const {
        opening.cuts.push_back(block(along, lanes, cells_deep));
        for (int i = 0; i < lanes; ++i) opening.mouth.push_back(cell(along + i, 0));
    }
};

Opening open_door(const SideView& view, const Door& door, int corridor_width) {
    Opening opening{.lane = view.fit_lane(door.first + (door.length - corridor_width) / 2, corridor_width),
                    .is_door = true};
    view.add_cut(opening, door.first, door.length, 1);
    return opening;
}

/// For each place along the side, how many cells lie before the main area; 0 where a straight cut misses it.
std::vector<int> cut_depths(const SideView& view, const RoomShape& shape) {
    std::vector<int> depths(view.length(), 0);
    for (int along = 1; along < view.length() - 1; ++along) {
        int inward = 1;
        while (inward < view.depth() && !shape.in_main_area(view.cell(along, inward))) ++inward;
        if (inward < view.depth()) depths[along] = inward;
    }
    return depths;
}

Opening open_breach(const SideView& view, const RoomShape& shape, int corridor_width) {
    const std::vector<int> depths = cut_depths(view, shape);
    const int width = std::min(corridor_width, view.length() - 2);
    const auto shallowest = [&](int first) {
        int least = view.depth();
        for (int i = first; i < first + width; ++i) least = depths[i] > 0 ? std::min(least, depths[i]) : least;
        return least;
    };
    const auto off_centre = [&](int first) { return std::abs(2 * first + width - view.length()); };

    int best = -1;
    for (int first = 1; first + width < view.length(); ++first) {
        if (shallowest(first) < view.depth() && (best < 0 || off_centre(first) < off_centre(best))) best = first;
    }

    Opening opening{.lane = view.fit_lane(best, corridor_width)};
    for (int along = best; along < best + width;) {
        int lanes = 1;
        while (along + lanes < best + width && depths[along + lanes] == depths[along]) ++lanes;
        // A lane far deeper than its neighbour would plough through a wall that the designer drew.
        if (depths[along] > 0 && depths[along] <= shallowest(best) + width) {
            view.add_cut(opening, along, lanes, depths[along]);
        }
        along += lanes;
    }
    return opening;
}

}  // namespace

std::array<std::vector<Opening>, 4> find_openings(const Grid<Tile>& tiles, const RoomShape& shape, int corridor_width) {
    std::array<std::vector<Opening>, 4> openings;
    for (const Side side : all_sides) {
        const SideView view{tiles.size(), side};
        auto& ways = openings[static_cast<int>(side)];
        for (const Door& door : shape.doors) {
            if (door.side == side) ways.push_back(open_door(view, door, corridor_width));
        }
        if (ways.empty()) ways.push_back(open_breach(view, shape, corridor_width));
    }
    return openings;
}

}  // namespace tile2d::floor_stages
