#include <algorithm>
#include <bit>

#include "floor/work.hpp"

// Gates stand on the tree of shortest ways from the start. Cutting any other link leaves every distance as it is, so
// the exit stays the room most links away.
namespace tile2d::floor_stages {
namespace {

/// A rule's slot was planned for all the rooms it might get; the one it got may need fewer gates.
void drop_idle_gates(FloorWork& work) {
    SlotGraph& graph = work.graph;
    auto& guarded_beyond = graph.marks;
    guarded_beyond.assign(graph.slots.size(), 0);
    for (auto i = graph.by_distance.rbegin(); *i != graph.start; ++i) {
        Slot& slot = graph[*i];
        guarded_beyond[*i] |= static_cast<int>(work.tables.guards[slot.room]);
        guarded_beyond[slot.parent] |= guarded_beyond[*i];
        const LockSet wanted = static_cast<LockSet>(guarded_beyond[*i]) | work.tables.demands.exit_locks;
        if ((wanted & lock_bit(slot.gate)) == 0) slot.gate = -1;
    }
}

void mark_zones(FloorWork& work) {
    SlotGraph& graph = work.graph;
    for (const int index : graph.by_distance) {
        if (index == graph.start) continue;
        Slot& slot = graph[index];
        const Slot& parent = graph[slot.parent];
        const LockSet unguarded = work.tables.guards[slot.room] & ~parent.behind;
        if (slot.gate < 0 && unguarded != 0) slot.gate = std::countr_zero(unguarded);
        slot.behind = parent.behind | lock_bit(slot.gate);
        slot.zone = slot.gate >= 0 ? index : parent.zone;
    }
}

void cut_ways_round(SlotGraph& graph) {
    for (const int slot : graph.used) {
        for (const Side side : {Side::east, Side::south}) {
            const int other = graph.neighbour(slot, side);
            const bool in_tree = graph[slot].parent == other || graph[other].parent == slot;
            if (graph[slot].zone != graph[other].zone && !in_tree) graph.unlink(slot, side);
        }
    }
}

/// Widens `on_route` from one shortest way to all of them.
void mark_direct_routes(SlotGraph& graph) {
    for (auto i = graph.by_distance.rbegin(); i != graph.by_distance.rend(); ++i) {
        if (!graph[*i].on_route) continue;
        for (unsigned sides = graph[*i].links; sides != 0; sides &= sides - 1) {
            Slot& other = graph[*i + graph.offsets[std::countr_zero(sides)]];
            other.on_route = other.on_route || other.distance < graph[*i].distance;
        }
    }
}

/// The room for a key, among those that are not behind any of `barred`.
int choose_key_room(const FloorWork& work, int lock, LockSet barred) {
    const SlotGraph& graph = work.graph;
    std::uint64_t best = last_rank;
    for (int room = 0; room < std::ssize(work.placements); ++room) {
        const Placement& placement = work.placements[room];
        const Slot& slot = graph[placement.slot];
        const bool is_end = placement.slot == graph.start || placement.slot == graph.exit;
        if ((slot.behind & barred) != 0 || placement.keys + (is_end ? 1 : 0) >= placement.tables->free_cells) continue;
        // A key in a guarded room would turn a side trip into a must.
        const bool guarded = (slot.behind & ~work.tables.demands.exit_locks) != 0;
        const unsigned tier = (slot.on_route ? 8 : 0) | (guarded ? 4 : 0) | (is_end ? 2 : 0) | (placement.keys > 0);
        best = std::min(best, rank(roll(slot.dice, Channel::key).with(lock), room, tier));
    }
    return ranked_index(best);
}

}  // namespace

void settle_gates(FloorWork& work) {
    drop_idle_gates(work);
    mark_zones(work);
    cut_ways_round(work.graph);
}

void hide_keys(FloorWork& work) {
    mark_direct_routes(work.graph);
    LockSet locks = 0;
    for (const int slot : work.graph.used) locks |= work.graph[slot].behind;

    // By lock: the locks whose keys cannot be had without opening it, itself included. A key never goes behind one
    // of them, so no ring of keys can form.
    std::array<LockSet, limits::locks> waiting_for{};
    for (int lock = 0; lock < limits::locks; ++lock) waiting_for[lock] = lock_bit(lock);

    for (; locks != 0; locks &= locks - 1) {
        const int lock = std::countr_zero(locks);
        const int room = choose_key_room(work, lock, waiting_for[lock]);
        const Slot& slot = work.graph[work.placements[room].slot];
        for (LockSet& waiting : waiting_for) waiting |= (waiting & slot.behind) != 0 ? waiting_for[lock] : 0;
        ++work.placements[room].keys;
        const Point cell = find_free_tile(work, room, roll(slot.dice, Channel::key).with(lock)).value();
        place_entity(work, {work.tables.locks[lock].key, cell, EntitySource::key, lock});
    }
}

}  // namespace tile2d::floor_stages
