#include "sim/raid.hpp"

#include <algorithm>
#include <utility>

#include "sim/combat.hpp"
#include "sim/devices.hpp"
#include "sim/encounters.hpp"
#include "sim/items.hpp"
#include "sim/movement.hpp"
#include "sim/squad.hpp"

namespace descent {
namespace {

constexpr double eyesight = 7.5;
/// In steps.
constexpr int earshot = 13;
/// A squad that stays put is smelt one step further for each of these.
constexpr int scent_ticks = 40;

void count_down(int& ticks) { ticks = std::max(ticks - 1, 0); }

void begin_tick(Actor& actor) {
    count_down(actor.cooldown);
    count_down(actor.flinch);
    actor.walking = false;
}

bool notices_squad(const Raid& raid, const Monster& monster) {
    const Member& leader = raid.leader();
    if (raid.grace > 0) return false;
    if (distance(monster.position, leader.position) < eyesight && clear_shot(raid, monster.position, leader.position)) {
        return true;
    }
    const std::optional<int> steps = raid.trail.steps(cell_of(monster.position));
    const bool audible = leader.cooldown > 0 || (monster.alert && leader.walking);
    return steps && *steps <= std::max(audible ? earshot : 0, raid.lingered / scent_ticks);
}

void move_monsters(Raid& raid) {
    for (Monster& monster : raid.monsters) {
        begin_tick(monster);
        if (distance(monster.position, raid.leader().position) > trail_reach) continue;
        if (monster.phase == Phase::asleep && notices_squad(raid, monster)) monster.phase = Phase::hunting;
        if (monster.phase == Phase::asleep) {
            patrol(raid, monster);
            continue;
        }
        ++monster.phase_ticks;
        monster.behaviour.mind(raid, monster);
    }
}

void bury_the_dead(Raid& raid) {
    std::erase_if(raid.monsters, [](const Monster& monster) { return !monster.alive(); });
    std::erase_if(raid.props, [](const Prop& prop) { return prop.broken(); });
    const auto standing = std::ranges::find_if(raid.squad, &Member::alive);
    if (standing == raid.squad.end()) {
        raid.outcome = Outcome::defeated;
    } else {
        std::iter_swap(raid.squad.begin(), standing);
    }
}

void watch_the_exit(Raid& raid) {
    const bool held_up = raid.boss() != nullptr || raid.leader().cooldown > 0;
    if (!raid.on_exit() || (held_up && raid.leaving)) {
        raid.leaving = 0;
    } else if (raid.leaving && ++*raid.leaving >= exit_ticks) {
        raid.outcome = Outcome::descended;
    }
}

}  // namespace

void Raid::unblock(Prop& prop) {
    if (!std::exchange(prop.blocks, false)) return;
    blocked.clear(prop.cell);
    false_walls.clear(prop.cell);
}

const Monster* Raid::boss() const {
    const auto found = std::ranges::find_if(monsters, [](const Monster& monster) { return monster.behaviour.boss; });
    return found == monsters.end() ? nullptr : &*found;
}

void advance(Raid& raid, const Orders& orders) {
    raid.events.clear();
    if (raid.outcome != Outcome::undecided) return;
    ++raid.tick;
    raid.waiting = raid.waiting && orders.idle();
    if (raid.waiting) return;
    count_down(raid.grace);
    count_down(raid.dash_cooldown);
    count_down(raid.notice.ticks_left);
    for (Member& member : raid.squad) begin_tick(member);
    for (Prop& prop : raid.props) count_down(prop.flinch);

    move_squad(raid, orders);
    work_devices(raid);
    collect_pickups(raid);
    open_gates(raid);
    run_encounters(raid);
    watch_the_exit(raid);
    move_monsters(raid);
    set_off_blasts(raid);
    fly_shots(raid);
    jostle(raid);
    bury_the_dead(raid);

    const bool stayed = raid.trail.steps(cell_of(raid.leader().position)) == 0;
    raid.lingered = stayed ? raid.lingered + 1 : 0;
    if (!stayed) lay_trail(raid);
}

}  // namespace descent
