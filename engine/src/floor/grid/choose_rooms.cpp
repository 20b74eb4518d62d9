#include <algorithm>

#include "floor/grid/stages.hpp"

namespace tile2d::floor_stages {
namespace {

bool fits_slot(const FloorWork& work, const Slot& slot, int room) {
    return work.tables.grid.guards[room] == 0 || slot.rule >= 0 || can_hold_guarded_room(slot);
}

bool under_limit(const FloorWork& work, int room) {
    const int limit = limit_of(work.tables.rooms[room], work.tables.settings.repeats);
    return limit == 0 || work.grid.uses[room] < limit;
}

/// Whether a link joins the slot to one that is nearer the start and has `room`. No link joins two that are equally
/// near.
bool follows_copy(const SlotGraph& graph, int slot, int room) {
    return std::ranges::any_of(all_sides, [&](Side side) {
        const Slot& other = graph[graph.neighbour(slot, side)];
        return (graph[slot].links & side_bit(side)) != 0 && other.distance < graph[slot].distance && other.room == room;
    });
}

/// Draws again for each slot that follows its own copy. With `by_turns` it draws for all, and each room keeps to odd or
/// to even distances, which always parts two rooms that have no limit. False when some slot found no other room.
bool part_copies(FloorWork& work, bool by_turns) {
    SlotGraph& graph = work.grid.graph;
    std::vector<int>& turn_of_room = graph.marks;
    turn_of_room.assign(by_turns ? work.tables.rooms.size() : 0, -1);
    bool parted = true;
    for (const int index : graph.by_distance) {
        Slot& slot = graph[index];
        const int turn = slot.distance % 2;
        const auto suits = [&](int room) {
            return by_turns ? turn_of_room[room] != 1 - turn : !follows_copy(graph, index, room);
        };
        const auto allowed = [&](int room) {
            return suits(room) && under_limit(work, room) && fits_slot(work, slot, room);
        };
        const auto has_turn = [&](int room) { return by_turns && turn_of_room[room] == turn && allowed(room); };
        const Pool& pool = pool_of_slot(work, index);
        if (index != graph.start && (by_turns || !suits(slot.room))) {
            --work.grid.uses[slot.room];
            const Dice dice = roll(slot.dice, Channel::room);
            const std::optional<int> room = pool.draw_any(dice, has_turn);
            slot.room = room ? *room : pool.draw_any(dice, allowed).value_or(slot.room);
            ++work.grid.uses[slot.room];
            parted = parted && suits(slot.room);
        }
        if (by_turns && turn_of_room[slot.room] < 0) turn_of_room[slot.room] = turn;
    }
    return parted;
}

/// Slots take their rooms in a random order, so that a limited room favours no part of the map.
void enforce_limits(FloorWork& work) {
    SlotGraph& graph = work.grid.graph;
    graph.ranks.clear();
    for (const int slot : graph.used) graph.ranks.push_back(fill_rank(work, slot));
    std::ranges::sort(graph.ranks);

    work.grid.uses.assign(work.tables.rooms.size(), 0);

    for (const std::uint64_t next : graph.ranks) {
        Slot& slot = graph[ranked_index(next)];
        if (!under_limit(work, slot.room)) {
            slot.room = pool_of_slot(work, ranked_index(next)).draw(roll(slot.dice, Channel::room), [&](int room) {
                return under_limit(work, room) && fits_slot(work, slot, room);
            });
        }
        ++work.grid.uses[slot.room];
    }
}

}  // namespace

const Pool& pool_of_slot(const FloorWork& work, int slot) {
    const FloorTables& tables = work.tables;
    if (work.grid.graph[slot].rule >= 0) return tables.grid.rule_rooms[work.grid.graph[slot].rule];
    return tables.grid.planned() && slot == work.grid.graph.start ? tables.grid.start_rooms : tables.grid.free_rooms;
}

bool can_hold_guarded_room(const Slot& slot) { return !slot.on_route && slot.gate < 0; }

std::uint64_t fill_rank(const FloorWork& work, int slot) {
    // A planned start goes first: no other slot may use up the start rooms.
    const bool first = work.tables.grid.planned() && slot == work.grid.graph.start;
    return rank(roll(work.grid.graph[slot].dice, Channel::fill_order), slot, first ? 0 : 1);
}

void choose_rooms(FloorWork& work) {
    for (const int index : work.grid.graph.used) {
        Slot& slot = work.grid.graph[index];
        const Pool& pool = pool_of_slot(work, index);
        const Dice dice = roll(slot.dice, Channel::room);
        slot.room = work.tables.grid.has_guarded_free_rooms
                        ? pool.draw(dice, [&](int room) { return fits_slot(work, slot, room); })
                        : pool.draw(dice);
    }
    if (work.tables.grid.has_limits) enforce_limits(work);
}

void choose_start(FloorWork& work) {
    SlotGraph& graph = work.grid.graph;
    std::uint64_t best = last_rank;
    for (const int slot : graph.used) {
        const unsigned tier = work.tables.rooms[graph[slot].room].start ? 0 : 1;
        best = std::min(best, rank(roll(graph[slot].dice, Channel::start), slot, tier));
    }
    graph.start = ranked_index(best);
    Slot& start = graph[graph.start];
    work.grid.start_forced = !work.tables.rooms[start.room].start;
    if (work.grid.start_forced) start.room = work.tables.grid.start_rooms.draw(roll(start.dice, Channel::room));
}

void keep_repeats_apart(FloorWork& work) {
    work.grid.uses.assign(work.tables.rooms.size(), 0);
    for (const int slot : work.grid.graph.used) ++work.grid.uses[work.grid.graph[slot].room];
    if (!part_copies(work, false)) part_copies(work, true);
}

}  // namespace tile2d::floor_stages
