#pragma once

#include "sim/raid.hpp"

namespace descent {

/// A scripted player. It fights what it sees, fetches keys and loot, hunts down every monster and then leaves.
class Autopilot {
public:
    Orders orders(const Raid& raid);

private:
    void plan(const Raid& raid);

    /// To the nearest thing left to do, through the props that can be shot away.
    tile2d::DistanceField route_;
};

}  // namespace descent
