#pragma once

#include <tile2d/core/vec2.hpp>

#include "side/course.hpp"

// A platformer's physics, with its size and jumps taken from a project's `moves`. Lengths are cells, speeds are cells
// a tick, and y points down.
namespace hollow::side {

using tile2d::Vec2;

inline constexpr double half_width = 0.3;
inline constexpr double run_speed = 0.11;
inline constexpr double run_acceleration = 0.025;
inline constexpr double climb_speed = 0.09;

struct Controls {
    /// -1 left, 1 right.
    int walk = 0;
    /// -1 up a ladder; 1 down one, or through a platform.
    int climb = 0;
    /// Held, it jumps higher.
    bool jump = false;
};

enum class Gait : std::uint8_t {
    standing,
    on_ladder,
    rising,
    /// The top of a jump is flat until the jump has gone as far across as `moves` promises. An arc would fall short
    /// of that under a low roof.
    soaring,
    falling
};

struct Body {
    Vec2 feet;
    Vec2 velocity;
    Gait gait = Gait::standing;
    bool faces_left = false;
    /// The height of the feet when the jump began, and how far across it has gone since.
    double take_off = 0;
    double travelled = 0;
    /// The height that the fall is measured from.
    double summit = 0;
    /// A jump may be pressed a little before landing, or a little after leaving a ledge.
    int ticks_since_footing = 0;
    int jump_wanted_for = 0;
    bool jump_held = false;

    bool has_footing() const { return gait == Gait::standing || gait == Gait::on_ladder; }
    /// The cell that the engine's move model knows it by.
    Point cell() const;
};

enum class Mishap : std::uint8_t { none, hazard, long_fall };

Body body_at(Point cell);
double height_of(const tile2d::Moves& moves);
/// The cells that it overlaps.
Rect cells_of(const Body& body, const tile2d::Moves& moves);

/// One fixed step.
Mishap move(Body& body, const Course& course, const Controls& controls);

}  // namespace hollow::side
