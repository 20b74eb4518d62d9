#include "sim/minds.hpp"

#include "sim/combat.hpp"
#include "sim/movement.hpp"
#include "sim/tactics.hpp"

namespace descent {

void shamble(Raid& raid, Monster& self) {
    if (!attack_within(raid, self, 0.9)) return approach(raid, self);
    if (!wound_up(self)) return;
    claw(raid, self, 1.15);
    finish_attack(self);
}

void rush(Raid& raid, Monster& self) {
    if (!attack_within(raid, self, 5)) return approach(raid, self);
    if (wound_up(self)) charge(raid, self, 10, 36);
}

void spit(Raid& raid, Monster& self) {
    if (!attack_within(raid, self, 7)) return keep_distance(raid, self, 4, 6);
    if (!wound_up(self)) return;
    fire(raid, self, Missile::spit, towards_prey(raid, self) * 6);
    finish_attack(self);
}

void stalk(Raid& raid, Monster& self) {
    if (!attack_within(raid, self, 3.2)) return self.cooldown > 0 ? circle_prey(raid, self, 2.8) : approach(raid, self);
    if (wound_up(self)) charge(raid, self, 12, 18);
}

void slam(Raid& raid, Monster& self) {
    constexpr double reach = 1.8;
    if (!attack_within(raid, self, 1.3)) return approach(raid, self);
    if (!wound_up(self)) return;
    raid.events.push_back({Event::Type::slam, self.position, {}, self.kind, reach});
    for (Member& member : raid.squad) {
        if (within_reach(raid, self, member, reach)) {
            hurt(raid, member, self.behaviour.damage, normalized(member.position - self.position));
        }
    }
    finish_attack(self);
}

void burst(Raid& raid, Monster& self) {
    if (!attack_within(raid, self, 1.3)) return approach(raid, self);
    if (wound_up(self)) wound(raid, self, self.health, {});
}

void guard(Raid& raid, Monster& self) {
    if (!attack_within(raid, self, 8) || !wound_up(self)) return;
    if (self.phase_ticks % 8 == 0) fire(raid, self, Missile::bolt, towards_prey(raid, self) * 9);
    if (self.phase_ticks == 24) finish_attack(self);
}

void reign(Raid& raid, Monster& self) {
    if (self.health * 2 < self.max_health && self.cooldown > 0) --self.cooldown;
    if (!attack_within(raid, self, 8)) return approach(raid, self);
    if (!wound_up(self)) return;
    if (self.attacks % 3 == 2) return charge(raid, self, 9, 40);

    const bool ring = self.attacks % 3 == 1;
    if (self.phase_ticks % 20 == 0) {
        // Slopes of a sixteenth of a turn, which closes the ring, and of a narrow fan.
        const double gap = ring ? 0.41421356 : 0.22;
        Vec2 direction = veered(towards_prey(raid, self), ring ? self.phase_ticks * 0.01 : -0.47);
        for (int bolt = 0; bolt < (ring ? 16 : 5); ++bolt, direction = veered(direction, gap)) {
            fire(raid, self, Missile::bolt, direction * (ring ? 4.0 : 5.5));
        }
    }
    if (self.phase_ticks == 20) finish_attack(self);
}

}  // namespace descent
