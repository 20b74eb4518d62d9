#pragma once

#include <span>
#include <tile2d/content/move_map.hpp>
#include <tile2d/content/pose.hpp>
#include <vector>

// Which doors of a side-view room lead to which, and where a player would be trapped.
namespace tile2d {

/// A straight run of door cells of one kind, or the part of one that is opened.
struct Doorway {
    Rect cells;
    /// The way it faces.
    Side side = Side::north;
    KindIndex kind = 0;
    /// What its cells are when open.
    Move move = Move::floor;

    friend bool operator==(const Doorway&, const Doorway&) = default;
};

/// A room as a body meets it.
struct SideRoom {
    /// Doors, and cells outside the room, are wall.
    Grid<Move> cells;
    /// By side, then along it.
    std::vector<Doorway> doors;
};

/// A `vary` cell takes its heaviest choice. Pieces and entities are left to the caller, who may edit the cells.
SideRoom side_room(const Room& room, const TileKinds& kinds, Pose pose = {});

/// What lies beyond a door in a floor or a ceiling. Beyond a door in a side wall is always level ground.
enum class Beyond : std::uint8_t {
    /// The best case: a ladder reaches up or down to the door.
    ladder,
    /// Nothing to hold: such a door is passed downwards only, unless it is a ladder itself.
    air
};

struct Passage {
    /// A body can come in by the door and stand somewhere.
    bool enters = false;
    /// By door: whether it can then leave by that one. Its own entry says whether it can come back from every place.
    std::vector<std::uint8_t> leads_to;
    /// The standing places of the room that it can get to.
    std::vector<Point> places;
    /// Those of them from which no door can be reached.
    std::vector<Point> traps;
};

/// For each of `open`, what comes of entering there while exactly those doors are open.
std::vector<Passage> passages(const Grid<Move>& cells, std::span<const Doorway> open, const Moves& moves,
                              Beyond beyond = Beyond::ladder);

struct RoomWays {
    /// By SideRoom::doors. A door leads to another if it does with those two open, and back to itself if it does
    /// alone. The `traps` are those that no choice of open doors gets a player out of.
    std::vector<Passage> from;
    /// All of their traps, row by row.
    std::vector<Point> traps;
    /// However the room is linked and entered, a player can get stuck in it.
    bool always_traps = false;

    bool leads(int door, int other) const { return from[door].leads_to[other] != 0; }
};

RoomWays room_ways(const SideRoom& room, const Moves& moves, Beyond beyond = Beyond::ladder);

}  // namespace tile2d
