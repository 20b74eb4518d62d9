#pragma once

#include <algorithm>
#include <cmath>
#include <tile2d/content/move_map.hpp>

#include "side/body.hpp"

namespace hollow::side {

/// Makes one of the engine's moves with nothing but the controls that a player has. `tick(Controls)` advances the game
/// that `body` is part of. Returns whether the body came to rest where the move ends.
template <class Tick>
bool follow(const tile2d::Hop& hop, const Body& body, Tick tick) {
    int ticks_left = 2000;
    const auto hold = [&](Controls controls, auto until) {
        while (!until() && ticks_left-- > 0) tick(controls);
    };
    const double level = hop.turn.y + 1.0;
    const auto is_level = [&] { return body.feet.y <= level; };
    switch (hop.kind) {
        case tile2d::HopKind::walk:
            break;
        case tile2d::HopKind::climb:
            hold({.climb = -1}, is_level);
            break;
        case tile2d::HopKind::descend:
            hold({.climb = 1}, [&] { return body.cell().y > hop.from.y; });
            break;
        case tile2d::HopKind::jump:
            tick(Controls{.jump = true});
            hold({.jump = true}, is_level);
    }

    // Lets go of the key in time to slide to the middle of the column.
    const int way = std::clamp(hop.turn.x - hop.from.x, -1, 1);
    hold({.walk = way}, [&] {
        const double slide = body.velocity.x * body.velocity.x / (2 * run_acceleration);
        return way * (hop.turn.x + 0.5 - body.feet.x) <= slide;
    });
    tick(Controls{});
    hold({}, [&] { return body.velocity.x == 0 && body.has_footing(); });
    hold({.climb = 1}, [&] { return body.feet.y >= hop.to.y + 1.0 - climb_speed; });
    tick(Controls{});
    return ticks_left > 0 && body.has_footing() && body.cell() == hop.to;
}

}  // namespace hollow::side
