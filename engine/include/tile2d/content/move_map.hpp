#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <tile2d/content/manifest.hpp>
#include <tile2d/content/tile_kinds.hpp>
#include <tile2d/core/bit_grid.hpp>
#include <tile2d/core/grid.hpp>
#include <vector>

// How a body gets about in the side view. A body is one cell wide, and is known by the cell of its feet.
namespace tile2d {

enum class HopKind : std::uint8_t {
    /// Sideways with ground underfoot, perhaps off an edge at the last cell.
    walk,
    climb,
    /// Down a ladder or through a platform.
    descend,
    jump
};

/// One move: up or down to the row of `turn`, along that row to `turn`, then a fall to `to`.
struct Hop {
    Point from;
    Point turn;
    Point to;
    HopKind kind = HopKind::walk;

    friend constexpr bool operator==(const Hop&, const Hop&) = default;
};

/// The cells that the feet pass, both ends included.
std::vector<Point> cells_of(const Hop& hop);

/// The move of each cell of `map`.
Grid<Move> moves_of(const Grid<KindIndex>& map, const TileKinds& kinds);

/// All outside the map is wall.
class MoveMap {
public:
    MoveMap() = default;
    MoveMap(Grid<Move> cells, const Moves& moves);

    const Grid<Move>& cells() const { return cells_; }
    Size size() const { return cells_.size(); }
    Move at(Point cell) const { return cells_.value_or(cell, Move::wall); }

    /// Costs one column.
    void set(Point cell, Move move);
    /// A blocking entity or a shut gate counts as wall. To take it away, set() the cell's own move again.
    void block(Rect area);

    bool fits(Point cell) const { return rest_.value_or(cell, no_room) != no_room; }
    bool stands(Point cell) const { return rest_.value_or(cell, no_room) == cell.y; }
    /// Where a body let go at `cell` comes to stand. Nothing if it does not fit, or falls too far or into a hazard.
    std::optional<Point> landing(Point cell) const {
        const int row = rest_.value_or(cell, no_room);
        return row < 0 ? std::nullopt : std::optional(Point{cell.x, row});
    }

    /// Calls `visit(const Hop&)` for each move from the standing place `from`, the lower jumps first. Several may
    /// end in one place.
    template <class Visit>
    void for_each_hop(Point from, Visit&& visit) const;

    /// The plainest move to each place that one move reaches. None where a body does not stand.
    std::vector<Hop> hops_from(Point from) const;

    BitGrid standing_places() const;

private:
    static constexpr std::int32_t no_room = -2;
    static constexpr std::int32_t deadly = -1;

    void settle_column(int x);

    Grid<Move> cells_;
    /// The row where a body in that cell comes to stand, or no_room or deadly.
    Grid<std::int32_t> rest_;
    /// How far sideways a body gets, by the cells that it has risen.
    std::vector<int> across_;
    int height_ = 1;
    int fall_ = 0;
};

template <class Visit>
void MoveMap::for_each_hop(Point from, Visit&& visit) const {
    const auto let_go = [&](Point turn, HopKind kind) {
        const int row = rest_.value_or(turn, no_room);
        if (row >= 0 && Point{turn.x, row} != from) visit(Hop{from, turn, {turn.x, row}, kind});
    };
    if (at(from) == Move::ladder) let_go({from.x, from.y - 1}, HopKind::climb);
    const Point below{from.x, from.y + 1};
    if (at(below) == Move::ladder || at(below) == Move::platform) let_go(below, HopKind::descend);

    for (int rise = 0; rise < std::ssize(across_) && fits({from.x, from.y - rise}); ++rise) {
        const int y = from.y - rise;
        if (rise > 0) let_go({from.x, y}, HopKind::jump);
        for (const int way : {-1, 1}) {
            bool on_foot = rise == 0;
            for (int far = 1; far <= across_[rise] && fits({from.x + way * far, y}); ++far) {
                const Point turn{from.x + way * far, y};
                let_go(turn, on_foot ? HopKind::walk : HopKind::jump);
                on_foot = on_foot && stands(turn);
            }
        }
    }
}

/// The standing places that can be reached from some starts, and the moves between them.
class Reach {
public:
    Reach() = default;
    /// A start in the air counts as where it lands. One that has no landing is left out.
    Reach(const MoveMap& map, std::span<const Point> starts);
    Reach(const MoveMap& map, Point start) : Reach(map, std::span(&start, 1)) {}

    /// By the number of moves that they take, the starts first.
    std::span<const Point> places() const { return places_; }
    bool contains(Point cell) const { return index_.value_or(cell, -1) >= 0; }
    BitGrid bits() const;

    /// The fewest moves to `cell`, or -1.
    int moves_to(Point cell) const;
    /// Those moves. Empty for a start, and nothing for a cell that is not reached.
    std::optional<std::vector<Hop>> route_to(Point cell) const;

    /// The places from which none of `targets` can be reached: where a player would be stuck.
    std::vector<Point> cut_off_from(std::span<const Point> targets) const;
    std::vector<Point> cut_off_from(Point target) const { return cut_off_from(std::span(&target, 1)); }

private:
    /// A move into a place, in that place's list of them.
    struct Arrival {
        int from = 0;
        int next = -1;
    };

    Grid<std::int32_t> index_;
    std::vector<Point> places_;
    /// These three are by place.
    std::vector<Hop> came_by_;
    std::vector<int> moves_;
    std::vector<int> last_arrival_;
    std::vector<Arrival> arrivals_;
};

}  // namespace tile2d
