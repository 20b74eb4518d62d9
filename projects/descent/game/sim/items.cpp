#include "sim/items.hpp"

#include <algorithm>

#include "sim/movement.hpp"

namespace descent {
namespace {

constexpr double pickup_reach = 0.75;
constexpr double gate_reach = 1.6;
constexpr int most_power = 1000;
constexpr int most_grenades = 9;
constexpr int most_coins = 999;
/// The catalog allows any tier.
constexpr int best_tier = 20;

/// Also gets the fallen back on their feet.
bool heal(Raid& raid, int amount) {
    bool needed = false;
    for (Member& member : raid.squad) {
        if (member.health == member.max_health) continue;
        if (!member.alive()) member.position = raid.leader().position;
        member.health = std::min(member.health + amount, member.max_health);
        raid.events.push_back({Event::Type::healed, member.position});
        needed = true;
    }
    return needed;
}

/// Whether it was taken.
bool take(Raid& raid, const Pickup& pickup) {
    if (pickup.lock >= 0) {
        raid.keys.set(pickup.lock);
        return true;
    }
    Kit& kit = raid.kit;
    const int amount = pickup.behaviour.amount * std::clamp(raid.entity(pickup.kind).tier, 1, best_tier);
    const auto raise = [amount](int& value, int most) { value = std::min(value + amount, most); };
    switch (pickup.behaviour.boon) {
        case Boon::health:
            return heal(raid, amount);
        case Boon::armour:
            raise(kit.armour, most_armour);
            break;
        case Boon::haste:
            raise(kit.haste, most_haste);
            break;
        case Boon::grenades:
            raise(kit.grenades, most_grenades);
            break;
        case Boon::coins:
            raise(kit.coins, most_coins);
            break;
        case Boon::shotgun:
        case Boon::plasma:
            kit.weapon = std::max(kit.weapon, pickup.behaviour.boon == Boon::plasma ? Weapon::plasma : Weapon::shotgun);
            [[fallthrough]];
        case Boon::power:
            raise(kit.power, most_power);
            break;
    }
    return true;
}

/// A gate is a row of cells, and they open as one.
void open_from(Raid& raid, Gate& gate) {
    gate.open = true;
    raid.blocked.clear(gate.cell);
    raid.events.push_back({Event::Type::opened, centre_of(gate.cell), {}, gate.kind});
    for (Gate& other : raid.gates) {
        if (!other.open && other.lock == gate.lock && distance(centre_of(gate.cell), centre_of(other.cell)) < 1.5) {
            open_from(raid, other);
        }
    }
}

bool at_hand(const Raid& raid, const Gate& gate) {
    return !gate.open && distance(raid.leader().position, centre_of(gate.cell)) < gate_reach;
}

}  // namespace

void collect_pickups(Raid& raid) {
    std::erase_if(raid.pickups, [&](const Pickup& pickup) {
        const bool at_feet = distance(raid.leader().position, centre_of(pickup.cell)) <= pickup_reach;
        if (!at_feet || pickup.price > raid.kit.coins || !take(raid, pickup)) return false;
        raid.kit.coins -= pickup.price;
        raid.events.push_back({Event::Type::took, centre_of(pickup.cell), {}, pickup.kind});
        return true;
    });
}

void open_gates(Raid& raid) {
    for (Gate& gate : raid.gates) {
        if (!at_hand(raid, gate) || !raid.keys.test(gate.lock)) continue;
        open_from(raid, gate);
        lay_trail(raid);
    }
}

const Gate* gate_at_hand(const Raid& raid) {
    const auto found = std::ranges::find_if(raid.gates, [&](const Gate& gate) { return at_hand(raid, gate); });
    return found == raid.gates.end() ? nullptr : &*found;
}

}  // namespace descent
