#include "sim/devices.hpp"

#include <algorithm>

#include "sim/movement.hpp"
#include "sim/spawning.hpp"

namespace descent {
namespace {

constexpr double arms_reach = 1.1;
constexpr double rising_reach = 1.8;

void give_contents(Raid& raid, const Prop& chest) {
    for (const int kind : raid.cues(chest).contents) {
        const Behaviour behaviour = behaviour_of(raid.entity(kind));
        if (const auto* loot = std::get_if<LootBehaviour>(&behaviour)) {
            // At the leader's feet, so that health which nobody needs is left for later.
            raid.pickups.push_back({kind, cell_of(raid.leader().position), *loot});
        } else if (std::holds_alternative<MonsterBehaviour>(behaviour)) {
            Monster& monster = raid.monsters.emplace_back(make_monster(raid, kind, free_cell_near(raid, chest.cell)));
            monster.phase = Phase::hunting;
            raid.events.push_back({Event::Type::appeared, monster.position, {}, kind});
        }
    }
}

void use(Raid& raid, Prop& prop);

/// A lever works a chest or another lever as a hand would, and takes anything else out of the way.
void open_by_lever(Raid& raid, int spawn) {
    const auto prop = std::ranges::find(raid.props, spawn, &Prop::spawn);
    if (prop == raid.props.end() || prop->open) return;
    if (awaits_use(raid, *prop)) return use(raid, *prop);
    prop->open = true;
    prop->behaviour.health = 0;
    raid.unblock(*prop);
    raid.events.push_back({Event::Type::opened, centre_of(prop->cell), {}, prop->kind});
    lay_trail(raid);
}

void use(Raid& raid, Prop& prop) {
    prop.open = true;
    raid.events.push_back({Event::Type::opened, centre_of(prop.cell), {}, prop.kind});
    give_contents(raid, prop);
    for (const int spawn : raid.cues(prop).opens) open_by_lever(raid, spawn);
}

bool squad_is_coming_through(const Raid& raid, const Prop& prop) {
    const OneWay* way = raid.level->one_way_at(prop.cell);
    return std::ranges::any_of(raid.squad, [&](const Member& member) {
        return member.alive() && distance(member.position, centre_of(prop.cell)) < rising_reach &&
               (way == nullptr || !is_past(*way, member));
    });
}

}  // namespace

bool awaits_use(const Raid& raid, const Prop& prop) {
    const Cues& cues = raid.cues(prop);
    return !prop.open && !prop.rises && (!cues.contents.empty() || !cues.opens.empty());
}

void work_devices(Raid& raid) {
    for (Prop& prop : raid.props) {
        if (prop.rises) prop.open = squad_is_coming_through(raid, prop);
        if (awaits_use(raid, prop) && distance(raid.leader().position, centre_of(prop.cell)) < arms_reach) {
            use(raid, prop);
        }
    }
}

}  // namespace descent
