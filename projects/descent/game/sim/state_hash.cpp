#include <bit>
#include <tile2d/core/random.hpp>

#include "sim/raid.hpp"

namespace descent {
namespace {

class Hasher {
public:
    template <class... Values>
    void add(const Values&... values) {
        (add_one(values), ...);
    }
    std::uint64_t value() const { return state_; }

private:
    template <class Whole>
    void add_one(Whole value) {
        state_ = tile2d::mix(state_ + static_cast<std::uint64_t>(value) + 1);
    }
    void add_one(double value) { add_one(std::bit_cast<std::uint64_t>(value)); }
    void add_one(Vec2 value) { add(value.x, value.y); }
    void add_one(Point value) { add(value.x, value.y); }

    std::uint64_t state_ = 0;
};

void add_actor(Hasher& hasher, const Actor& actor) {
    hasher.add(actor.position, actor.facing, actor.momentum, actor.health, actor.cooldown);
}

/// Any later key shows in its pickup being gone.
std::uint64_t first_keys(const Raid& raid) { return (raid.keys & decltype(raid.keys)(0xffffffffU)).to_ulong(); }

}  // namespace

std::uint64_t state_hash(const Raid& raid) {
    Hasher hasher;
    const Kit& kit = raid.kit;
    hasher.add(raid.tick, raid.outcome, first_keys(raid), raid.dash_cooldown, raid.lingered, raid.leaving.value_or(-1));
    hasher.add(kit.weapon, kit.power, kit.haste, kit.armour, kit.grenades);
    for (const Member& member : raid.squad) {
        add_actor(hasher, member);
        hasher.add(member.role);
    }
    for (const Monster& monster : raid.monsters) {
        add_actor(hasher, monster);
        hasher.add(monster.kind, monster.phase, monster.phase_ticks, monster.attacks);
    }
    for (const Prop& prop : raid.props) hasher.add(prop.cell, prop.health);
    for (const Prop& prop : raid.props) {
        if (prop.open) hasher.add(prop.spawn);
    }
    if (kit.coins > 0) hasher.add(kit.coins);
    for (const Encounter& encounter : raid.encounters) {
        hasher.add(encounter.triggers.size(), encounter.waiting.size(), encounter.lull, encounter.shut.size());
    }
    for (const Gate& gate : raid.gates) hasher.add(gate.open);
    for (const Pickup& pickup : raid.pickups) hasher.add(pickup.cell);
    for (const Shot& shot : raid.shots)
        hasher.add(shot.missile, shot.position, shot.velocity, shot.damage, shot.ticks_left);
    for (const Blast& blast : raid.blasts) hasher.add(blast.position, blast.reach, blast.hurts_squad);
    return hasher.value();
}

}  // namespace descent
