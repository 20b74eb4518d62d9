#pragma once

#include "sim/raid.hpp"

namespace descent {

/// Monsters further from the leader than this many cells stand still, so a tick costs the same on a floor of any size.
inline constexpr int trail_reach = 32;

/// `direction` turned by the angle whose tangent is `slope`. Sines differ from one maths library to the next.
Vec2 veered(Vec2 direction, double slope);

/// Renews Raid::trail.
void lay_trail(Raid& raid);

/// Whether a shot would get there.
bool clear_shot(const Raid& raid, Vec2 from, Vec2 to);

/// Whether nothing that stops a walker lies on the line.
bool clear_way(const Raid& raid, Vec2 from, Vec2 to);

/// Whether `actor` is on the side of the door from which it cannot be passed.
bool is_past(const OneWay& way, const Actor& actor);

/// Walks a sleeping monster along its beat.
void patrol(const Raid& raid, Monster& monster);

/// One tick's walk, sliding along what is in the way.
void walk(const Raid& raid, Actor& actor, Vec2 direction, double speed);

/// Which way `actor` should walk to get down `field`; zero where it has arrived, or where there is no way.
Vec2 heading(const Actor& actor, const tile2d::DistanceField& field);

/// Straight at `goal` when nothing is in the way, else along the trail to the leader.
void pursue(const Raid& raid, Actor& actor, Vec2 goal, double speed);

/// Applies momentum, and pushes apart those who stand in each other.
void jostle(Raid& raid);

}  // namespace descent
