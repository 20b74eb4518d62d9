#include <algorithm>
#include <numeric>
#include <tile2d/content/room_ways.hpp>

namespace tile2d {
namespace {

/// Past this many, doors are tried all open at once and not in pairs as well.
constexpr int most_doors_in_pairs = 16;

constexpr bool in_side_wall(Side side) { return side == Side::east || side == Side::west; }

/// A room with some doors open, and a stub of corridor beyond each.
class OpenedRoom {
public:
    OpenedRoom(const Grid<Move>& room, std::span<const Doorway> open, const Moves& moves, Beyond beyond)
        : room_(room.bounds()), margin_{1, moves.height}, entries_(open.size()), exits_(open.size()) {
        Grid<Move> cells({room.width() + 2 * margin_.x, room.height() + 2 * margin_.y}, Move::wall);
        for_each_cell(room_, [&](Point cell) { cells[cell + margin_] = room[cell]; });
        for (std::size_t door = 0; door < open.size(); ++door) {
            for_each_cell(intersection(open[door].cells, room_),
                          [&](Point cell) { open_cell(cells, door, open[door], cell + margin_, beyond); });
        }
        map_ = MoveMap(std::move(cells), moves);
        for (const std::vector<Point>& cells_beyond : exits_) {
            all_exits_.insert(all_exits_.end(), cells_beyond.begin(), cells_beyond.end());
        }
    }

    Passage entered_by(std::size_t door) const {
        const Reach reach(map_, entries_[door]);
        Passage passage;
        passage.places = inside(reach.places());
        passage.enters = !passage.places.empty();
        passage.traps = inside(reach.cut_off_from(all_exits_));
        for (const std::vector<Point>& exit : exits_) {
            const auto reached = [&](Point cell) { return reach.contains(cell); };
            passage.leads_to.push_back(passage.enters && std::ranges::any_of(exit, reached) ? 1 : 0);
        }
        // Standing in the doorway is no way back: one must be able to return from wherever one has gone.
        if (!inside(reach.cut_off_from(exits_[door])).empty()) passage.leads_to[door] = 0;
        return passage;
    }

    /// Takes away the cells from which a body, once it has landed, can get to an open door.
    void clear_escapes(std::vector<Point>& traps) const {
        std::vector<Point> starts;
        starts.reserve(traps.size());
        for (const Point trap : traps) starts.push_back(trap + margin_);
        BitGrid stuck;
        stuck.reset(map_.size());
        for (const Point place : Reach(map_, starts).cut_off_from(all_exits_)) stuck.set(place);
        std::erase_if(traps, [&](Point trap) {
            const auto place = map_.landing(trap + margin_);
            return place && !stuck.test(*place);
        });
    }

private:
    void open_cell(Grid<Move>& cells, std::size_t index, const Doorway& door, Point cell, Beyond beyond) {
        cells[cell] = door.move;
        const Point outside = cell + step(door.side);
        if (in_side_wall(door.side)) {
            cells[outside] = Move::floor;
            if (cell.y - margin_.y != door.cells.bottom() - 1) return;
            entries_[index].push_back(outside);
            exits_[index].push_back(outside);
            return;
        }
        const bool held = beyond == Beyond::ladder || door.move == Move::ladder;
        // A body above the room needs its own height there. One below has its head in the doorway.
        const int depth = door.side == Side::north ? margin_.y : 1;
        for (int out = 1; out <= depth; ++out) {
            const Point stub = cell + step(door.side) * out;
            if (cells[stub] == Move::wall) cells[stub] = held ? Move::ladder : Move::floor;
        }
        // No move lets go of a ladder's lower end, so a body that comes from above is put in the doorway itself.
        if (held || door.side == Side::north) entries_[index].push_back(door.side == Side::north ? cell : outside);
        if (held || door.side == Side::south) exits_[index].push_back(outside);
    }

    std::vector<Point> inside(std::span<const Point> places) const {
        std::vector<Point> cells;
        for (const Point place : places) {
            const bool beyond_a_door = std::ranges::find(all_exits_, place) != all_exits_.end();
            if (room_.contains(place - margin_) && !beyond_a_door) cells.push_back(place - margin_);
        }
        return cells;
    }

    Rect room_;
    Point margin_;
    /// By door, on the map.
    std::vector<std::vector<Point>> entries_;
    std::vector<std::vector<Point>> exits_;
    std::vector<Point> all_exits_;
    MoveMap map_;
};

void add_places(std::vector<Point>& places, std::span<const Point> more) {
    places.insert(places.end(), more.begin(), more.end());
    std::ranges::sort(places, reads_before);
    places.erase(std::unique(places.begin(), places.end()), places.end());
}

/// Each door alone, each pair, and all of them.
std::vector<std::vector<int>> choices_of_doors(int doors) {
    std::vector<std::vector<int>> choices;
    for (int a = 0; a < doors && doors <= most_doors_in_pairs; ++a) {
        choices.push_back({a});
        for (int b = a + 1; b < doors; ++b) choices.push_back({a, b});
    }
    if (doors > 2) {
        choices.emplace_back(doors);
        std::iota(choices.back().begin(), choices.back().end(), 0);
    }
    return choices;
}

OpenedRoom opened(const SideRoom& room, std::span<const int> choice, const Moves& moves, Beyond beyond) {
    std::vector<Doorway> open;
    open.reserve(choice.size());
    for (const int door : choice) open.push_back(room.doors[door]);
    return {room.cells, open, moves, beyond};
}

}  // namespace

SideRoom side_room(const Room& room, const TileKinds& kinds, Pose pose) {
    Grid<char32_t> symbols(room.tiles.size());
    for_each_cell(symbols.bounds(), [&](Point cell) { symbols[cell] = symbol_at(room, cell); });
    symbols = posed(symbols, pose);
    const auto is_outside = [&](Point cell) { return symbols.value_or(cell, outside_symbol) == outside_symbol; };
    const auto door_kind = [&](Point cell) {
        const int kind = kinds.with_symbol(symbols.value_or(cell, outside_symbol));
        return kind >= 0 && kinds[kind].door ? kind : -1;
    };

    SideRoom result{moves_of(posed(likeliest_kinds(room, kinds), pose), kinds), {}};
    for_each_cell(symbols.bounds(), [&](Point cell) {
        if (door_kind(cell) >= 0) result.cells[cell] = Move::wall;
    });
    for (const Side side : all_sides) {
        const auto facing = [&](Point cell) {
            const auto outsides = std::ranges::count_if(all_sides, [&](Side s) { return is_outside(cell + step(s)); });
            const bool open_behind = is_walkable(result.cells.value_or(cell - step(side), Move::wall));
            return outsides == 1 && is_outside(cell + step(side)) && open_behind ? door_kind(cell) : -1;
        };
        const Point along = in_side_wall(side) ? Point{0, 1} : Point{1, 0};
        for_each_cell(symbols.bounds(), [&](Point cell) {
            if (door_kind(cell) < 0) return;
            const int kind = facing(cell);
            if (kind < 0 || facing(cell - along) == kind) return;
            Point last = cell;
            while (facing(last + along) == kind) last = last + along;
            const Rect cells{cell.x, cell.y, last.x - cell.x + 1, last.y - cell.y + 1};
            result.doors.push_back({cells, side, static_cast<KindIndex>(kind), kinds[kind].move});
        });
    }
    return result;
}

std::vector<Passage> passages(const Grid<Move>& cells, std::span<const Doorway> open, const Moves& moves,
                              Beyond beyond) {
    const OpenedRoom room(cells, open, moves, beyond);
    std::vector<Passage> result;
    result.reserve(open.size());
    for (std::size_t door = 0; door < open.size(); ++door) result.push_back(room.entered_by(door));
    return result;
}

RoomWays room_ways(const SideRoom& room, const Moves& moves, Beyond beyond) {
    const int doors = static_cast<int>(room.doors.size());
    const std::vector<std::vector<int>> choices = choices_of_doors(doors);
    RoomWays ways;
    ways.from.resize(doors, Passage{false, std::vector<std::uint8_t>(doors), {}, {}});
    bool some_way_is_safe = false;
    for (const std::vector<int>& choice : choices) {
        const OpenedRoom open = opened(room, choice, moves, beyond);
        for (std::size_t entry = 0; entry < choice.size(); ++entry) {
            const Passage passage = open.entered_by(entry);
            Passage& all = ways.from[choice[entry]];
            all.enters = all.enters || passage.enters;
            some_way_is_safe = some_way_is_safe || (passage.enters && passage.traps.empty());
            add_places(all.places, passage.places);
            add_places(all.traps, passage.traps);
            for (std::size_t exit = 0; exit < choice.size(); ++exit) {
                const bool decides = doors > most_doors_in_pairs || choice.size() == (exit == entry ? 1U : 2U);
                if (decides) all.leads_to[choice[exit]] = passage.leads_to[exit];
            }
        }
    }
    for (const Passage& passage : ways.from) add_places(ways.traps, passage.traps);
    ways.always_traps = !some_way_is_safe && !ways.traps.empty();

    const std::vector<Point> in_some_linking = ways.traps;
    for (const std::vector<int>& choice : choices) {
        if (!ways.traps.empty()) opened(room, choice, moves, beyond).clear_escapes(ways.traps);
    }
    // Each linking may have a trap of its own, and an error must still show a place.
    if (ways.always_traps && ways.traps.empty()) ways.traps = in_some_linking;
    for (Passage& passage : ways.from) {
        std::erase_if(passage.traps,
                      [&](Point trap) { return !std::ranges::binary_search(ways.traps, trap, reads_before); });
    }
    return ways;
}

}  // namespace tile2d
