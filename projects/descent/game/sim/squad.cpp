#include "sim/squad.hpp"

#include <algorithm>

#include "sim/combat.hpp"
#include "sim/movement.hpp"

namespace descent {
namespace {

struct Gun {
    Missile missile = Missile::bullet;
    int damage = 0;
    int reload = 0;
    double speed = 0;
    double range = 0;
    int pellets = 1;
};

/// By Weapon, then by Role.
constexpr std::array<Gun, 3> leader_guns{{
    {Missile::bullet, 12, 9, 22, 11},
    {Missile::bullet, 11, 26, 20, 6.5, 6},
    {Missile::plasma, 26, 10, 16, 12},
}};
constexpr std::array<Gun, 3> follower_guns{{
    {},
    {Missile::bullet, 5, 16, 20, 6},
    {Missile::bullet, 7, 40, 20, 5},
}};

constexpr double walking_speed = 4.4;
constexpr double pellet_slope = 0.075;
constexpr double throwing_range = 7;
/// The medic patches wounds up to this much health; the rest takes loot.
constexpr int first_aid_limit = 60;
constexpr int first_aid_ticks = 20;

void pull_trigger(Raid& raid, Member& member, const Gun& gun) {
    if (member.cooldown > 0) return;
    member.cooldown = gun.reload * 100 / (100 + raid.kit.haste);
    const int damage = gun.damage * (100 + raid.kit.power) / 100;
    for (int pellet = 0; pellet < gun.pellets; ++pellet) {
        const Vec2 direction = veered(member.facing, (pellet - (gun.pellets - 1) / 2.0) * pellet_slope);
        shoot(raid, gun.missile, member.position, direction * gun.speed, damage, gun.range);
    }
    raid.events.push_back({Event::Type::fired, member.position, member.facing});
}

void lead(Raid& raid, const Orders& orders) {
    Member& leader = raid.squad[0];
    const Vec2 move = length(orders.move) > 1 ? normalized(orders.move) : orders.move;
    walk(raid, leader, move, walking_speed);
    if (orders.aim != leader.position) leader.facing = normalized(orders.aim - leader.position);

    if (orders.dash && raid.dash_cooldown == 0) {
        raid.dash_cooldown = dash_recharge_ticks;
        leader.momentum = (move == Vec2{} ? leader.facing : normalized(move)) * 18;
    }
    if (orders.grenade && raid.kit.grenades > 0) {
        --raid.kit.grenades;
        const double range = std::min(distance(leader.position, orders.aim), throwing_range);
        shoot(raid, Missile::grenade, leader.position, leader.facing * 10, 1, range);
    }
    if (orders.fire) pull_trigger(raid, leader, leader_guns[static_cast<std::size_t>(raid.kit.weapon)]);
}

void follow(Raid& raid, Member& member) {
    const Vec2 leader = raid.leader().position;
    const double gap = distance(member.position, leader);
    const double slack = member.role == Role::gunner ? 1.2 : 1.8;
    if (gap > slack || !clear_way(raid, member.position, leader)) {
        pursue(raid, member, leader, walking_speed * (gap > 3 ? 1.3 : 1));
    }

    const Gun& gun = follower_guns[static_cast<std::size_t>(member.role)];
    if (const Monster* target = nearest_target(raid, member.position, gun.range)) {
        if (target->position != member.position) member.facing = normalized(target->position - member.position);
        pull_trigger(raid, member, gun);
    }
}

void give_first_aid(Raid& raid, const Member& medic) {
    if (raid.tick % first_aid_ticks != 0 || nearest_target(raid, medic.position, 8) != nullptr) return;
    for (Member& member : raid.squad) {
        if (!member.alive() || member.health >= first_aid_limit) continue;
        ++member.health;
        raid.events.push_back({Event::Type::healed, member.position});
    }
}

}  // namespace

void move_squad(Raid& raid, const Orders& orders) {
    lead(raid, orders);
    for (Member& member : raid.squad) {
        if (!member.alive()) continue;
        if (&member != &raid.leader()) follow(raid, member);
        if (member.role == Role::medic) give_first_aid(raid, member);
    }
}

const Monster* nearest_target(const Raid& raid, Vec2 from, double range) {
    const Monster* nearest = nullptr;
    for (const Monster& monster : raid.monsters) {
        const double gap = distance(from, monster.position);
        if (gap >= range || !clear_shot(raid, from, monster.position)) continue;
        nearest = &monster;
        range = gap;
    }
    return nearest;
}

}  // namespace descent
