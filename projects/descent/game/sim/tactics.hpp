#pragma once

#include "sim/raid.hpp"

// The moves that minds are made of. A monster's prey is the nearest squad member who stands.
namespace descent {

Vec2 towards_prey(const Raid& raid, const Monster& self);
/// Near enough, with nothing in between.
bool within_reach(const Raid& raid, const Monster& self, const Member& member, double reach);

/// Each finds its way round walls.
void approach(const Raid& raid, Monster& self);
void keep_distance(const Raid& raid, Monster& self, double nearest, double furthest);
void circle_prey(const Raid& raid, Monster& self, double radius);

/// Begins an attack when rested and within `reach` of the prey. True from then until finish_attack().
bool attack_within(const Raid& raid, Monster& self, double reach);
/// True once the warning is over. Monster::phase_ticks then counts from 0.
bool wound_up(Monster& self);
void finish_attack(Monster& self);

/// Hurts the prey if it is within `reach`, and tells whether it was.
bool claw(Raid& raid, Monster& self, double reach);
/// Runs on in the direction it faced when the warning began. Finishes the attack at a hit or after `ticks`.
void charge(Raid& raid, Monster& self, double speed, int ticks);
void fire(Raid& raid, const Monster& self, Missile missile, Vec2 velocity);

}  // namespace descent
