#include "sim/combat.hpp"

#include <algorithm>
#include <tile2d/map/ray_cast.hpp>
#include <utility>

#include "sim/movement.hpp"

namespace descent {
namespace {

constexpr int flinch_ticks = 6;
constexpr double shot_radius = 0.12;
constexpr int blast_damage = 110;
constexpr int blast_damage_to_squad = 35;

void damage_prop(Raid& raid, Prop& prop, int damage) {
    if (!prop.breakable() || prop.broken()) return;
    prop.health -= damage;
    prop.flinch = flinch_ticks;
    if (!prop.broken()) return;

    raid.events.push_back({Event::Type::broke, centre_of(prop.cell), {}, prop.kind});
    if (prop.behaviour.blast > 0) raid.blasts.push_back({centre_of(prop.cell), prop.behaviour.blast});
    raid.unblock(prop);
    lay_trail(raid);
}

/// Whether the shot was stopped by someone, or by a prop that does not fill its cell.
bool strike(Raid& raid, const Shot& shot) {
    const Vec2 direction = normalized(shot.velocity);
    const auto touches = [&](Vec2 centre, double radius) {
        return distance(shot.position, centre) < radius + shot_radius;
    };
    if (shot.hostile()) {
        for (Member& member : raid.squad) {
            if (!member.alive() || !touches(member.position, member.radius)) continue;
            hurt(raid, member, shot.damage, direction);
            return true;
        }
        return false;
    }
    for (Monster& monster : raid.monsters) {
        if (!monster.alive() || !touches(monster.position, target_radius(raid, monster))) continue;
        wound(raid, monster, shot.damage, direction);
        return true;
    }
    for (Prop& prop : raid.props) {
        if (!prop.breakable() || prop.broken() || !touches(centre_of(prop.cell), 0.25)) continue;
        damage_prop(raid, prop, shot.damage);
        return true;
    }
    return false;
}

/// Whether it flies on.
bool fly(Raid& raid, Shot& shot) {
    const Vec2 next = shot.position + shot.velocity * (1.0 / ticks_per_second);
    if (const auto hit = tile2d::cast_ray(raid.cover(), shot.position, next)) {
        raid.events.push_back({Event::Type::ricochet, hit->point, to_vector(hit->normal)});
        for (Prop& prop : raid.props) {
            if (prop.cell == hit->cell) damage_prop(raid, prop, shot.damage);
        }
        return false;
    }
    shot.position = next;
    return !strike(raid, shot) && --shot.ticks_left > 0;
}

void set_off(Raid& raid, const Blast& blast) {
    raid.events.push_back({Event::Type::blast, blast.position, {}, -1, blast.reach});
    const tile2d::SolidTest walls = [&](Point cell) { return raid.level->wall(cell); };
    const auto share = [&](int damage, Vec2 place) {
        const double gap = distance(blast.position, place);
        const bool caught = gap < blast.reach && line_of_sight(walls, blast.position, place);
        return caught ? static_cast<int>(damage * (1 - gap / blast.reach / 2)) : 0;
    };
    const int strength = blast_damage * (100 + raid.kit.power) / 100;
    for (Monster& monster : raid.monsters) {
        const int damage = monster.alive() ? share(strength, monster.position) : 0;
        if (damage > 0) wound(raid, monster, damage, normalized(monster.position - blast.position));
    }
    for (Member& member : raid.squad) {
        const int damage = member.alive() && blast.hurts_squad ? share(blast_damage_to_squad, member.position) : 0;
        if (damage > 0) hurt(raid, member, damage, normalized(member.position - blast.position));
    }
    for (Prop& prop : raid.props) {
        if (const int damage = share(strength, centre_of(prop.cell)); damage > 0) damage_prop(raid, prop, damage);
    }
}

}  // namespace

void hurt(Raid& raid, Member& member, int damage, Vec2 direction) {
    if (&member == &raid.leader() && raid.dashing()) return;
    const int absorbed = std::min(raid.kit.armour, damage * 2 / 3);
    raid.kit.armour -= absorbed;
    member.health = std::max(member.health - (damage - absorbed), 0);
    member.flinch = flinch_ticks;
    member.momentum = member.momentum + direction * (damage * 0.25);
    raid.events.push_back({Event::Type::hurt, member.position, direction, -1, static_cast<double>(damage)});
}

void wound(Raid& raid, Monster& monster, int damage, Vec2 direction) {
    monster.health -= damage;
    monster.flinch = flinch_ticks;
    if (monster.phase == Phase::asleep) monster.phase = Phase::hunting;
    monster.momentum = monster.momentum + direction * std::min(4.0 * damage / monster.max_health, 6.0);
    const auto type = monster.alive() ? Event::Type::wounded : Event::Type::killed;
    raid.events.push_back({type, monster.position, direction, monster.kind, static_cast<double>(damage)});
    if (!monster.alive() && monster.behaviour.blast > 0)
        raid.blasts.push_back({monster.position, monster.behaviour.blast});
}

void shoot(Raid& raid, Missile missile, Vec2 from, Vec2 velocity, int damage, double range) {
    raid.shots.push_back(
        {missile, from, velocity, damage, static_cast<int>(range / length(velocity) * ticks_per_second)});
}

void fly_shots(Raid& raid) {
    for (Shot& shot : raid.shots) {
        if (fly(raid, shot)) continue;
        shot.ticks_left = 0;
        if (shot.missile == Missile::grenade) raid.blasts.push_back({shot.position, 2.6, false});
    }
    std::erase_if(raid.shots, [](const Shot& shot) { return shot.ticks_left <= 0; });
}

void set_off_blasts(Raid& raid) {
    for (const Blast& blast : std::exchange(raid.blasts, {})) set_off(raid, blast);
}

double target_radius(const Raid& raid, const Monster& monster) {
    return std::clamp(raid.entity(monster.kind).radius.to_double(), 0.35, 1.5);
}

}  // namespace descent
