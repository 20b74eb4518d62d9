#pragma once

#include <string>
#include <tile2d/content/project.hpp>
#include <tile2d/content/room_ways.hpp>
#include <vector>

// What an edit did to the ways through the rooms of a side view.
namespace tile2d {

/// Indexes into BrokenRoom::doors. When they are equal, it is the way back out by the door that one came in by.
struct LostWay {
    int from = 0;
    int to = 0;

    friend bool operator==(LostWay, LostWay) = default;
};

/// Doors and cells are those of the room as it is drawn now.
struct BrokenRoom {
    std::string name;
    std::string path;
    std::vector<Doorway> doors;
    std::vector<LostWay> lost;
    /// The places that have come to lead to no door, row by row.
    std::vector<Point> traps;
    /// It has come to trap a player however it is linked, which keeps it out of floors.
    bool left_out = false;
};

/// The rooms that both versions have, by key, and that lost a way or gained a trap; sorted by path. Empty unless both
/// are side views.
std::vector<BrokenRoom> broken_rooms(const Project& before, const Project& after);

/// The rooms of `project` that its `moves` break, against the moves that it had `before`.
std::vector<BrokenRoom> rooms_broken_by_moves(const Moves& before, const Project& project);

/// A clause for each thing that broke, such as "door A (east) no longer leads to B (west)".
std::vector<std::string> describe(const BrokenRoom& room);

/// What messages and the canvas call a door of SideRoom::doors: `A`, `B` and so on.
std::string door_letter(int door);

}  // namespace tile2d
