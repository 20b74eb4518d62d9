#pragma once

#include <map>
#include <optional>
#include <string>

#include "side/body.hpp"

namespace hollow::side {

/// The whole state of play on one floor.
struct Delve {
    tile2d::Floor floor;
    Course course;
    Body body;
    /// The last standing place, where a mishap puts the body back.
    Point foothold;
    /// The numbers of the locks whose keys are held.
    std::vector<int> keys;
    /// For each of Floor::entities: picked up, opened or broken through.
    std::vector<bool> gone;
    /// Counts of what was found, by name.
    std::map<std::string, int> satchel;
    int mishaps = 0;
    /// The ticks until the body answers the controls again.
    int dazed_for = 0;
    int tick = 0;
    bool finished = false;

    bool at_exit() const { return body.has_footing() && body.cell() == floor.exit; }
};

/// At the floor's start; or at the standing place nearest `start`, with the keys of the gates on the way there.
Delve begin_delve(tile2d::Floor floor, std::optional<Point> start = {});

/// One fixed step. Up takes the exit.
void advance(Delve& delve, const Controls& controls);

}  // namespace hollow::side
