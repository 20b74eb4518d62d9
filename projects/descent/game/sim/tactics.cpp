#include "sim/tactics.hpp"

#include "sim/combat.hpp"
#include "sim/movement.hpp"

namespace descent {
namespace {

std::size_t prey_index(const Raid& raid, const Monster& self) {
    std::size_t nearest = 0;
    for (std::size_t index = 1; index < raid.squad.size(); ++index) {
        const Member& member = raid.squad[index];
        if (member.alive() &&
            distance(self.position, member.position) < distance(self.position, raid.squad[nearest].position)) {
            nearest = index;
        }
    }
    return nearest;
}

const Member& prey(const Raid& raid, const Monster& self) { return raid.squad[prey_index(raid, self)]; }

void enter(Monster& self, Phase phase) {
    self.phase = phase;
    self.phase_ticks = 0;
}

}  // namespace

Vec2 towards_prey(const Raid& raid, const Monster& self) {
    const Vec2 offset = prey(raid, self).position - self.position;
    return offset == Vec2{} ? self.facing : normalized(offset);
}

bool within_reach(const Raid& raid, const Monster& self, const Member& member, double reach) {
    return member.alive() && distance(self.position, member.position) <= reach &&
           clear_shot(raid, self.position, member.position);
}

void approach(const Raid& raid, Monster& self) {
    const Member& target = prey(raid, self);
    if (within_reach(raid, self, target, self.radius + target.radius)) return;
    pursue(raid, self, target.position, self.behaviour.speed);
}

void keep_distance(const Raid& raid, Monster& self, double nearest, double furthest) {
    if (!within_reach(raid, self, prey(raid, self), furthest)) return approach(raid, self);
    self.facing = towards_prey(raid, self);
    if (within_reach(raid, self, prey(raid, self), nearest)) walk(raid, self, self.facing * -1, self.behaviour.speed);
}

void circle_prey(const Raid& raid, Monster& self, double radius) {
    if (!within_reach(raid, self, prey(raid, self), radius + 1)) return approach(raid, self);
    self.facing = towards_prey(raid, self);
    const Vec2 around = Vec2{-self.facing.y, self.facing.x} * (self.attacks % 2 == 0 ? 1 : -1);
    const double too_far = distance(self.position, prey(raid, self).position) - radius;
    walk(raid, self, normalized(around + self.facing * too_far), self.behaviour.speed);
}

bool attack_within(const Raid& raid, Monster& self, double reach) {
    if (self.phase == Phase::hunting && self.cooldown == 0 && within_reach(raid, self, prey(raid, self), reach)) {
        self.facing = towards_prey(raid, self);
        enter(self, Phase::winding_up);
    }
    return self.phase != Phase::hunting;
}

bool wound_up(Monster& self) {
    if (self.phase == Phase::winding_up && self.phase_ticks >= self.behaviour.windup) enter(self, Phase::attacking);
    return self.phase == Phase::attacking;
}

void finish_attack(Monster& self) {
    enter(self, Phase::hunting);
    self.cooldown = self.behaviour.rest;
    ++self.attacks;
}

bool claw(Raid& raid, Monster& self, double reach) {
    Member& target = raid.squad[prey_index(raid, self)];
    if (!within_reach(raid, self, target, reach)) return false;
    hurt(raid, target, self.behaviour.damage, towards_prey(raid, self));
    return true;
}

void charge(Raid& raid, Monster& self, double speed, int ticks) {
    walk(raid, self, self.facing, speed);
    if (claw(raid, self, self.radius + 0.4) || self.phase_ticks >= ticks) finish_attack(self);
}

void fire(Raid& raid, const Monster& self, Missile missile, Vec2 velocity) {
    shoot(raid, missile, self.position, velocity, self.behaviour.damage, 11);
}

}  // namespace descent
