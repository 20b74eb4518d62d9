#include <algorithm>

#include "floor_judge.hpp"

namespace tile2d::test {
namespace {

bool tagged(const Floor& floor, int room, const std::string& tag) {
    return std::ranges::count(floor.room_of(floor.rooms[room]).tags, tag) > 0;
}

bool stands_at(const Floor& floor, int room, RulePlace place) {
    const auto links = std::ranges::count_if(floor.corridors, [&](auto c) { return c.from == room || c.to == room; });
    if (place == RulePlace::dead_end) return links == 1 && room != floor.start_room && room != floor.exit_room;
    return place == RulePlace::any || room == (place == RulePlace::start ? floor.start_room : floor.exit_room);
}

void judge_rules(const Floor& floor) {
    const FloorSettings& settings = floor.content.settings();
    const auto rooms = static_cast<int>(floor.rooms.size());
    demand(rooms == settings.slots.width * settings.slots.height - settings.empty_slots, "wrong number of rooms");
    for (const PlacedRoom& placed : floor.rooms) {
        const int limit = floor.room_of(placed).limit;
        demand(limit == 0 || std::ranges::count(floor.rooms, placed.room, &PlacedRoom::room) <= limit, "over a limit");
    }
    for (const RoomRule& rule : settings.rules) {
        int wanted = 0;
        int wanted_here = 0;
        for (const RoomRule& other : settings.rules) {
            if (other.tag != rule.tag || !other.depth.contains(floor.depth)) continue;
            wanted += other.count;
            wanted_here += other.at == rule.at ? other.count : 0;
        }
        for (int room = 0; room < rooms; ++room) {
            if (!tagged(floor, room, rule.tag)) continue;
            --wanted;
            wanted_here -= stands_at(floor, room, rule.at) ? 1 : 0;
        }
        demand(wanted == 0, "wrong number of rooms with a rule's tag");
        demand(wanted_here <= 0, "a rule's room stands in the wrong place");
    }
}

/// Walks from the start, picks up every key in reach and opens its gates, until nothing more opens. The gates of
/// `kept_shut` never do.
Grid<int> solve(const Floor& floor, Grid<std::uint8_t> passable, int kept_shut) {
    for (const PlacedEntity& gate : floor.entities) {
        if (gate.source == EntitySource::lock) passable[gate.cell] = 0;
    }
    while (true) {
        Grid<int> steps = walk_distances(passable, floor.start);
        bool opened = false;
        for (const PlacedEntity& key : floor.entities) {
            if (key.source != EntitySource::key || key.lock == kept_shut || steps[key.cell] < 0) continue;
            for (const PlacedEntity& gate : floor.entities) {
                if (gate.source != EntitySource::lock || gate.lock != key.lock) continue;
                opened = opened || passable[gate.cell] == 0;
                passable[gate.cell] = 1;
            }
        }
        if (!opened) return steps;
    }
}

bool entered(const Grid<int>& steps, const PlacedRoom& room) {
    bool any = false;
    for_each_cell(room.area, [&](Point cell) { any = any || steps[cell] >= 0; });
    return any;
}

void judge_lock(const Floor& floor, const Grid<std::uint8_t>& passable, int index) {
    const Lock& lock = floor.content.settings().locks[index];
    int keys = 0;
    int gates = 0;
    for (const PlacedEntity& placed : floor.entities) {
        const std::string& id = floor.entity_of(placed).id;
        demand(placed.source != EntitySource::loot || (id != lock.key && id != lock.door), "a key is floor loot");
        if (placed.lock != index) continue;
        demand(id == (placed.source == EntitySource::key ? lock.key : lock.door), "a lock has the wrong entity");
        ++(placed.source == EntitySource::key ? keys : gates);
    }
    demand(keys == (gates > 0 ? 1 : 0), "a lock does not have exactly one key");
    if (!lock.depth.contains(floor.depth)) return demand(gates == 0, "a lock is out of its depth");

    const Grid<int> steps = solve(floor, passable, index);
    demand(!lock.guards.empty() || steps[floor.exit] < 0, "there is a way round the gate to the exit");
    for (int room = 0; room < std::ssize(floor.rooms); ++room) {
        demand(!tagged(floor, room, lock.guards) || !entered(steps, floor.rooms[room]),
               "there is a way round the gate to a guarded room");
    }
}

void judge_locks(const Floor& floor) {
    const Grid<std::uint8_t> passable = passable_cells(floor);
    const Grid<int> steps = solve(floor, passable, -1);
    demand(steps[floor.exit] >= 0, "the exit cannot be reached with the keys");
    demand(std::ranges::count_if(steps.cells(), [](int n) { return n >= 0; }) == floor.reachable, "a gate stays shut");
    for (int lock = 0; lock < std::ssize(floor.content.settings().locks); ++lock) judge_lock(floor, passable, lock);
}

}  // namespace

std::string fault_in_design_rules(const Floor& floor) {
    try {
        judge_rules(floor);
        judge_locks(floor);
    } catch (const Fault& fault) {
        return fault.what;
    }
    return {};
}

}  // namespace tile2d::test
