#include "sim/movement.hpp"

#include <tile2d/map/circle.hpp>
#include <tile2d/map/ray_cast.hpp>
#include <utility>

namespace descent {
namespace {

constexpr double momentum_kept = 0.86;
/// The share of an overlap that is undone in a tick. Soft, so that a crowd can squeeze through a door.
constexpr double crowd_push = 0.12;

void shift(const Raid& raid, Actor& actor, Vec2 motion) {
    // Followers pass either way, so that a push through a one-way door does not part them from the leader.
    const bool follower = &actor == &raid.squad[1] || &actor == &raid.squad[2];
    const tile2d::SolidTest barred = [&](Point cell) {
        const OneWay* way = follower ? nullptr : raid.level->one_way_at(cell);
        return raid.solid(cell) || (way != nullptr && is_past(*way, actor));
    };
    actor.position = tile2d::slide(barred, {actor.position, actor.radius}, motion);
}

/// Whether a body as wide as `actor` fits along the straight line.
bool clear_walk(const Raid& raid, const Actor& actor, Vec2 goal) {
    const Vec2 ahead = normalized(goal - actor.position);
    const Vec2 side = Vec2{-ahead.y, ahead.x} * (actor.radius / 2);
    return clear_way(raid, actor.position + side, goal + side) && clear_way(raid, actor.position - side, goal - side);
}

std::vector<Actor*> moving_actors(Raid& raid) {
    std::vector<Actor*> actors;
    for (Member& member : raid.squad) {
        if (member.alive()) actors.push_back(&member);
    }
    for (Monster& monster : raid.monsters) {
        if (monster.phase != Phase::asleep && monster.behaviour.speed > 0) actors.push_back(&monster);
    }
    return actors;
}

}  // namespace

Vec2 veered(Vec2 direction, double slope) { return normalized(direction + Vec2{-direction.y, direction.x} * slope); }

void lay_trail(Raid& raid) {
    const Point cell = cell_of(raid.leader().position);
    const tile2d::Rect around{cell.x - trail_reach, cell.y - trail_reach, 2 * trail_reach + 1, 2 * trail_reach + 1};
    raid.trail = {intersection(around, raid.level->map.tiles.bounds()), raid.obstacles(), {&cell, 1}};
}

bool clear_shot(const Raid& raid, Vec2 from, Vec2 to) { return tile2d::line_of_sight(raid.cover(), from, to); }

bool clear_way(const Raid& raid, Vec2 from, Vec2 to) { return tile2d::line_of_sight(raid.obstacles(), from, to); }

bool is_past(const OneWay& way, const Actor& actor) {
    // Rounding must not let one who leans on the door count as inside it.
    constexpr double slack = 0.02;
    const Vec2 from_door = actor.position - tile2d::centre_of({way.door.x, way.door.y});
    return dot(from_door, to_vector(way.forward)) > 0.5 + actor.radius - slack;
}

void patrol(const Raid& raid, Monster& monster) {
    if (!monster.beat) return;
    auto& [goal, last] = *monster.beat;
    const Point cell = cell_of(monster.position);
    if (cell == goal) std::swap(goal, last);
    if (monster.way_to_beat.steps(goal) != 0) {
        monster.way_to_beat = {raid.level->rooms[monster.room].area, raid.obstacles(), {&goal, 1}};
    }
    const Vec2 direction = heading(monster, monster.way_to_beat);
    if (direction != Vec2{}) monster.facing = direction;
    walk(raid, monster, direction, monster.behaviour.speed / 2);
}

void walk(const Raid& raid, Actor& actor, Vec2 direction, double speed) {
    if (direction == Vec2{}) return;
    const double pace = raid.level->pace.value_or(cell_of(actor.position), 1);
    shift(raid, actor, direction * (speed * pace / ticks_per_second));
    actor.walking = true;
}

Vec2 heading(const Actor& actor, const tile2d::DistanceField& field) {
    const std::optional<Point> next = field.next(cell_of(actor.position));
    return next ? normalized(centre_of(*next) - actor.position) : Vec2{};
}

void pursue(const Raid& raid, Actor& actor, Vec2 goal, double speed) {
    const Vec2 direction =
        clear_walk(raid, actor, goal) ? normalized(goal - actor.position) : heading(actor, raid.trail);
    if (direction != Vec2{}) actor.facing = direction;
    walk(raid, actor, direction, speed);
}

void jostle(Raid& raid) {
    const std::vector<Actor*> actors = moving_actors(raid);
    for (Actor* actor : actors) {
        Vec2 motion = actor->momentum * (1.0 / ticks_per_second);
        actor->momentum = length(actor->momentum) > 0.2 ? actor->momentum * momentum_kept : Vec2{};
        for (const Actor* other : actors) {
            const bool leader_and_follower =
                actor == &raid.leader() && (other == &raid.squad[1] || other == &raid.squad[2]);
            if (other == actor || leader_and_follower) continue;
            const Vec2 away = actor->position - other->position;
            const double overlap = actor->radius + other->radius - length(away);
            if (overlap > 0)
                motion = motion + (away == Vec2{} ? actor->facing : normalized(away)) * (overlap * crowd_push);
        }
        if (motion != Vec2{}) shift(raid, *actor, motion);
    }
}

}  // namespace descent
