#include <algorithm>
#include <tile2d/content/move_map.hpp>
#include <utility>

namespace tile2d {
namespace {

constexpr bool bears_weight(Move move) { return move == Move::wall || move == Move::platform || move == Move::ladder; }

}  // namespace

std::vector<Point> cells_of(const Hop& hop) {
    std::vector<Point> cells{hop.from};
    for (const Point corner : {Point{hop.from.x, hop.turn.y}, hop.turn, hop.to}) {
        while (cells.back() != corner) {
            const Point left = corner - cells.back();
            cells.push_back(cells.back() + Point{std::clamp(left.x, -1, 1), std::clamp(left.y, -1, 1)});
        }
    }
    return cells;
}

Grid<Move> moves_of(const Grid<KindIndex>& map, const TileKinds& kinds) {
    Grid<Move> moves(map.size());
    std::ranges::transform(map.cells(), moves.cells().begin(), [&](KindIndex kind) { return kinds[kind].move; });
    return moves;
}

MoveMap::MoveMap(Grid<Move> cells, const Moves& moves)
    : cells_(std::move(cells)), rest_(cells_.size()), across_{1}, height_(moves.height), fall_(moves.fall) {
    for (const Jump jump : moves.jumps) {
        const int up = std::min(jump.up, cells_.height());
        if (up >= std::ssize(across_)) across_.resize(up + 1);
        for (int rise = 0; rise <= up; ++rise) across_[rise] = std::max(across_[rise], jump.across);
    }
    for (int x = 0; x < cells_.width(); ++x) settle_column(x);
}

void MoveMap::settle_column(int x) {
    int headroom = 0;
    for (int y = 0; y < cells_.height(); ++y) {
        headroom = is_walkable(cells_[{x, y}]) ? headroom + 1 : 0;
        rest_[{x, y}] = headroom >= height_ ? y : no_room;
    }
    Move below = Move::wall;
    int ground = deadly;
    for (int y = cells_.height() - 1; y >= 0; --y) {
        const Move here = cells_[{x, y}];
        std::int32_t& rest = rest_[{x, y}];
        if (rest == no_room) {
            ground = deadly;
        } else if (here == Move::ladder || bears_weight(below)) {
            ground = y;
        } else {
            rest = fall_ > 0 && ground - y > fall_ ? deadly : ground;
        }
        below = here;
    }
}

void MoveMap::set(Point cell, Move move) {
    if (!cells_.contains(cell)) return;
    cells_[cell] = move;
    settle_column(cell.x);
}

void MoveMap::block(Rect area) {
    area = intersection(area, cells_.bounds());
    for_each_cell(area, [&](Point cell) { cells_[cell] = Move::wall; });
    for (int x = area.x; x < area.right(); ++x) settle_column(x);
}

std::vector<Hop> MoveMap::hops_from(Point from) const {
    std::vector<Hop> hops;
    if (!stands(from)) return hops;
    for_each_hop(from, [&](const Hop& hop) {
        if (std::ranges::find(hops, hop.to, &Hop::to) == hops.end()) hops.push_back(hop);
    });
    return hops;
}

BitGrid MoveMap::standing_places() const {
    BitGrid places;
    places.reset(size());
    for_each_cell(cells_.bounds(), [&](Point cell) {
        if (rest_[cell] == cell.y) places.set(cell);
    });
    return places;
}

Reach::Reach(const MoveMap& map, std::span<const Point> starts) : index_(map.size(), -1) {
    const auto arrive = [&](const Hop& hop, int moves) {
        std::int32_t& index = index_[hop.to];
        if (index >= 0) return index;
        index = static_cast<int>(places_.size());
        places_.push_back(hop.to);
        came_by_.push_back(hop);
        moves_.push_back(moves);
        last_arrival_.push_back(-1);
        return index;
    };
    for (const Point start : starts) {
        if (const auto place = map.landing(start)) arrive({*place, *place, *place}, 0);
    }
    for (int from = 0; from < std::ssize(places_); ++from) {
        map.for_each_hop(places_[from], [&](const Hop& hop) {
            const int to = arrive(hop, moves_[from] + 1);
            int& last = last_arrival_[to];
            if (last >= 0 && arrivals_[last].from == from) return;
            arrivals_.push_back({from, last});
            last = static_cast<int>(arrivals_.size()) - 1;
        });
    }
}

BitGrid Reach::bits() const {
    BitGrid bits;
    bits.reset(index_.size());
    for (const Point place : places_) bits.set(place);
    return bits;
}

int Reach::moves_to(Point cell) const { return contains(cell) ? moves_[index_[cell]] : -1; }

std::optional<std::vector<Hop>> Reach::route_to(Point cell) const {
    if (!contains(cell)) return std::nullopt;
    std::vector<Hop> route(moves_to(cell));
    for (auto hop = route.rbegin(); hop != route.rend(); ++hop) {
        *hop = came_by_[index_[cell]];
        cell = hop->from;
    }
    return route;
}

std::vector<Point> Reach::cut_off_from(std::span<const Point> targets) const {
    std::vector<std::uint8_t> leads(places_.size());
    std::vector<int> found;
    const auto find = [&](int place) {
        if (std::exchange(leads[place], 1) == 0) found.push_back(place);
    };
    for (const Point target : targets) {
        if (contains(target)) find(index_[target]);
    }
    while (!found.empty()) {
        const int place = found.back();
        found.pop_back();
        for (int at = last_arrival_[place]; at >= 0; at = arrivals_[at].next) find(arrivals_[at].from);
    }
    std::vector<Point> stuck;
    for (int place = 0; place < std::ssize(places_); ++place) {
        if (leads[place] == 0) stuck.push_back(places_[place]);
    }
    return stuck;
}

}  // namespace tile2d
