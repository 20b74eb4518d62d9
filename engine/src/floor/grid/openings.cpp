#include "floor/grid/openings.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <optional>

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

    int along(Rect cells) const { return horizontal() ? cells.x : cells.y; }
    int inward(Rect cells) const {
        const int across = horizontal() ? cells.y : cells.x;
        return side == Side::north || side == Side::west ? across : depth() - 1 - across;
    }
};

/// A door that is set back is reached over the cells outside the room. One that faces the room itself is not.
std::optional<Opening> open_door(const PosedRoom& room, const DoorRun& door, int corridor_width) {
    const SideView view{room.size, door.side};
    const int first = view.along(door.cells);
    const int length = door.length();
    const Rect cut = view.block(first, length, view.inward(door.cells) + 1);
    bool barred = false;
    for_each_cell(cut, [&](Point cell) { barred = barred || (room.body.test(cell) && !door.cells.contains(cell)); });
    if (barred) return std::nullopt;
    return Opening{
        view.fit_lane(first + (length - corridor_width) / 2, corridor_width), true, door.kind, {cut}, door.cells};
}

/// Whether `a` opens a cell outside the room at or beside one that `b` opens.
bool meets_outside(const PosedRoom& room, const Opening& a, const Opening& b) {
    bool meets = false;
    for (const Rect cut : a.cuts) {
        for_each_cell(cut, [&](Point cell) {
            if (room.body.test(cell)) return;
            for (const Rect other : b.cuts) {
                for (const Side side : all_sides) meets = meets || other.contains(cell + step(side));
            }
        });
    }
    return meets;
}

/// Two corridors that met outside a room would lead round its gate.
bool meets_another_side(const PosedRoom& room, Side side, const Opening& opening) {
    return room.shaped && std::ranges::any_of(all_sides, [&](Side other_side) {
               return other_side != side &&
                      std::ranges::any_of(room.openings[static_cast<int>(other_side)], [&](const Opening& other) {
                          return meets_outside(room, opening, other) || meets_outside(room, other, opening);
                      });
           });
}

/// For each place along the side, how many cells lie before the main area; 0 where a straight cut misses it.
std::vector<int> cut_depths(const SideView& view, const BitGrid& main_area) {
    std::vector<int> depths(view.length(), 0);
    for (int along = 1; along < view.length() - 1; ++along) {
        int inward = 1;
        while (inward < view.depth() && !main_area.test(view.cell(along, inward))) ++inward;
        if (inward < view.depth()) depths[along] = inward;
    }
    return depths;
}

/// The cut through `width` lanes from `first`, if any of them meets the main area.
std::optional<Opening> breach_at(const SideView& view, const std::vector<int>& depths, int first, int width) {
    int shallowest = view.depth();
    for (int i = first; i < first + width; ++i)
        shallowest = depths[i] > 0 ? std::min(shallowest, depths[i]) : shallowest;
    if (shallowest == view.depth()) return std::nullopt;

    Opening opening;
    int mouth_first = -1;
    for (int along = first; along < first + width;) {
        int lanes = 1;
        while (along + lanes < first + width && depths[along + lanes] == depths[along]) ++lanes;
        // A lane far deeper than its neighbour would plough through a wall that the designer drew.
        if (depths[along] > 0 && depths[along] <= shallowest + width) {
            opening.cuts.push_back(view.block(along, lanes, depths[along]));
            if (mouth_first < 0) mouth_first = along;
            opening.mouth = view.block(mouth_first, along + lanes - mouth_first, 1);
        }
        along += lanes;
    }
    return opening;
}

/// As near the middle of the side as it can be.
std::optional<Opening> open_breach(const PosedRoom& room, Side side, const BitGrid& main_area, int corridor_width) {
    const SideView view{room.size, side};
    const std::vector<int> depths = cut_depths(view, main_area);
    const int width = std::min(corridor_width, view.length() - 2);
    std::vector<int> places(view.length() - width - 1);
    std::iota(places.begin(), places.end(), 1);
    std::ranges::stable_sort(places, {}, [&](int first) { return std::abs(2 * first + width - view.length()); });
    for (const int first : places) {
        std::optional<Opening> opening = breach_at(view, depths, first, width);
        if (!opening || meets_another_side(room, side, *opening)) continue;
        opening->lane = view.fit_lane(first, corridor_width);
        return opening;
    }
    return std::nullopt;
}

}  // namespace

bool find_openings(PosedRoom& room, const BitGrid& main_area, int corridor_width) {
    for (const DoorRun& door : room.doors) {
        std::optional<Opening> opening = open_door(room, door, corridor_width);
        if (!opening || meets_another_side(room, door.side, *opening)) continue;
        room.openings[static_cast<int>(door.side)].push_back(std::move(*opening));
    }
    for (const Side side : all_sides) {
        auto& ways = room.openings[static_cast<int>(side)];
        if (!ways.empty()) continue;
        std::optional<Opening> breach = open_breach(room, side, main_area, corridor_width);
        if (!breach) return false;
        ways.push_back(std::move(*breach));
    }
    return true;
}

}  // namespace tile2d::floor_stages
