#pragma once

#include "sim/raid.hpp"

namespace descent {

/// Damage from `direction`, with its knock-back. Armour takes most of it, and a dashing leader none.
void hurt(Raid& raid, Member& member, int damage, Vec2 direction);
void wound(Raid& raid, Monster& monster, int damage, Vec2 direction);

void shoot(Raid& raid, Missile missile, Vec2 from, Vec2 velocity, int damage, double range);

/// Moves each shot and lets it hit.
void fly_shots(Raid& raid);
void set_off_blasts(Raid& raid);

/// A monster is as large a target as the catalog says, even where its body is narrower.
double target_radius(const Raid& raid, const Monster& monster);

}  // namespace descent
