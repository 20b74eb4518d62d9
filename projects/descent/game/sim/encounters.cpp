#include "sim/encounters.hpp"

#include <algorithm>
#include <map>
#include <tile2d/map/circle.hpp>
#include <utility>

#include "sim/movement.hpp"
#include "sim/spawning.hpp"

namespace descent {
namespace {

/// Between the last death of a wave and the next wave.
constexpr int lull_ticks = 45;
/// How long a monster that has just appeared holds back.
constexpr int arrival_ticks = 40;

/// Behind shut doors, one that has strayed outside cannot be fought.
bool foes_remain(const Raid& raid, const Encounter& encounter) {
    return std::ranges::any_of(raid.monsters, [&](const Monster& monster) {
        return monster.room == encounter.room &&
               (encounter.shut.empty() || raid.level->room_at(cell_of(monster.position)) == encounter.room);
    });
}

void send_wave(Raid& raid, Encounter& encounter) {
    const auto wave_of = [&](int spawn) { return raid.level->spawns[spawn].cues.wave; };
    const int wave = wave_of(std::ranges::min(encounter.waiting, {}, wave_of));
    for (const int spawn : encounter.waiting) {
        if (wave_of(spawn) != wave) continue;
        add_spawn(raid, spawn);
        Monster& monster = raid.monsters.back();
        monster.phase = Phase::hunting;
        monster.cooldown = arrival_ticks;
        raid.events.push_back({Event::Type::appeared, monster.position, {}, monster.kind});
    }
    std::erase_if(encounter.waiting, [&](int spawn) { return wave_of(spawn) == wave; });
    encounter.lull = 0;
}

void shut_doors(Raid& raid, Encounter& encounter) {
    for (const Point cell : raid.level->rooms[encounter.room].doorways) {
        if (raid.solid(cell)) continue;
        raid.blocked.set(cell);
        encounter.shut.push_back(cell);
        raid.events.push_back({Event::Type::shut, centre_of(cell)});
    }
    const auto caught = [&](const Actor& actor) { return overlaps(raid.obstacles(), {actor.position, actor.radius}); };
    for (Member& member : raid.squad) {
        if (caught(member) || raid.level->room_at(cell_of(member.position)) != encounter.room) {
            member.position = raid.leader().position;
        }
    }
    for (Monster& monster : raid.monsters) {
        if (caught(monster)) monster.position = centre_of(free_cell_near(raid, cell_of(monster.position)));
    }
    std::erase_if(raid.shots, [&](const Shot& shot) { return raid.stops_shots(cell_of(shot.position)); });
    lay_trail(raid);
}

void open_doors(Raid& raid, Encounter& encounter) {
    if (encounter.shut.empty()) return;
    for (const Point cell : std::exchange(encounter.shut, {})) {
        raid.blocked.clear(cell);
        raid.events.push_back({Event::Type::opened, centre_of(cell)});
    }
    lay_trail(raid);
}

bool leader_in_doorway(const Raid& raid, int room) {
    const std::vector<Point>& doorways = raid.level->rooms[room].doorways;
    const auto is_doorway = [&](Point cell) { return std::ranges::find(doorways, cell) != doorways.end(); };
    return tile2d::overlaps(is_doorway, {raid.leader().position, raid.leader().radius});
}

void spring(Raid& raid, Encounter& encounter, const Cues& cues) {
    if (!cues.message.empty()) raid.notice = {cues.message, notice_ticks};
    if (!std::exchange(encounter.begun, true) && !encounter.waiting.empty()) send_wave(raid, encounter);
    if (cues.shuts && (foes_remain(raid, encounter) || !encounter.waiting.empty())) shut_doors(raid, encounter);
}

void watch_triggers(Raid& raid, Encounter& encounter) {
    std::erase_if(encounter.triggers, [&](int index) {
        const Spawn& trigger = raid.level->spawns[index];
        if (!trigger.area().contains(cell_of(raid.leader().position)) || leader_in_doorway(raid, encounter.room)) {
            return false;
        }
        spring(raid, encounter, trigger.cues);
        return true;
    });
}

}  // namespace

void populate(Raid& raid) {
    const std::vector<Spawn>& spawns = raid.level->spawns;
    const int count = static_cast<int>(spawns.size());
    std::map<int, Encounter> by_room;
    for (int index = 0; index < count; ++index) {
        const Spawn& spawn = spawns[index];
        if (spawn.room >= 0 && is_marker(raid.entity(spawn.kind), MarkerUse::trigger))
            by_room[spawn.room].triggers.push_back(index);
    }
    for (int index = 0; index < count; ++index) {
        const Spawn& spawn = spawns[index];
        const auto staged = by_room.find(spawn.room);
        // With no trigger to call it, the first wave is there already.
        const int first_to_wait = staged != by_room.end() && !staged->second.triggers.empty() ? 1 : 2;
        const bool monster = raid.entity(spawn.kind).entity_class == tile2d::EntityClass::monster && spawn.lock < 0;
        if (monster && spawn.room >= 0 && spawn.cues.wave >= first_to_wait) {
            by_room[spawn.room].waiting.push_back(index);
        } else {
            add_spawn(raid, index);
        }
    }
    for (auto& [room, encounter] : by_room) {
        encounter.room = room;
        encounter.begun = encounter.triggers.empty();
        raid.encounters.push_back(std::move(encounter));
    }
}

void run_encounters(Raid& raid) {
    const int here = raid.level->room_at(cell_of(raid.leader().position));
    for (Encounter& encounter : raid.encounters) {
        if (here != encounter.room) {
            // The leader broke out through a false wall or a gate.
            open_doors(raid, encounter);
            continue;
        }
        watch_triggers(raid, encounter);
        if (!encounter.begun || foes_remain(raid, encounter)) continue;
        if (encounter.waiting.empty()) {
            open_doors(raid, encounter);
        } else if (++encounter.lull >= lull_ticks) {
            send_wave(raid, encounter);
        }
    }
}

}  // namespace descent
