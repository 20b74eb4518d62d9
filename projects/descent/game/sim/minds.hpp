#pragma once

#include "sim/raid.hpp"

// What monsters do. The table in behaviour.cpp gives each its mind and its numbers.
namespace descent {

/// Walks up and claws.
void shamble(Raid& raid, Monster& self);
/// Takes aim, then charges in a straight line.
void rush(Raid& raid, Monster& self);
/// Keeps its distance and spits.
void spit(Raid& raid, Monster& self);
/// Circles its prey between lunges.
void stalk(Raid& raid, Monster& self);
/// Walks up and strikes the ground, which hits all around.
void slam(Raid& raid, Monster& self);
/// Walks up and blows itself apart.
void burst(Raid& raid, Monster& self);
/// Never moves, and fires bursts.
void guard(Raid& raid, Monster& self);
/// Fans of bolts, rings of bolts and charges in turn; twice as often when badly hurt.
void reign(Raid& raid, Monster& self);

}  // namespace descent
