#include <algorithm>
#include <bit>

#include "floor/grid/stages.hpp"

// Gates stand on the tree of shortest ways from the start. Cutting any other link leaves every distance as it is, so
// the exit stays the room most links away.
namespace tile2d::floor_stages {
namespace {

/// A rule's slot was planned for all the rooms it might get; the one it got may need fewer gates.
void drop_idle_gates(FloorWork& work) {
    SlotGraph& graph = work.grid.graph;
    auto& guarded_beyond = graph.marks;
    guarded_beyond.assign(graph.slots.size(), 0);
    for (auto i = graph.by_distance.rbegin(); *i != graph.start; ++i) {
        Slot& slot = graph[*i];
        guarded_beyond[*i] |= static_cast<int>(work.tables.grid.guards[slot.room]);
        guarded_beyond[slot.parent] |= guarded_beyond[*i];
        const LockSet wanted = static_cast<LockSet>(guarded_beyond[*i]) | work.tables.grid.demands.exit_locks;
        if ((wanted & lock_bit(slot.gate)) == 0) slot.gate = -1;
    }
}

void mark_zones(FloorWork& work) {
    SlotGraph& graph = work.grid.graph;
    for (const int index : graph.by_distance) {
        if (index == graph.start) continue;
        Slot& slot = graph[index];
        const Slot& parent = graph[slot.parent];
        const LockSet unguarded = work.tables.grid.guards[slot.room] & ~parent.behind;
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

/// The slot for a key, among those that are not behind any of `barred`.
const Slot& choose_key_slot(const FloorWork& work, const LayoutLock& lock, LockSet barred) {
    const SlotGraph& graph = work.grid.graph;
    std::uint64_t best = last_rank;
    for (const int index : graph.used) {
        const Slot& slot = graph[index];
        if ((slot.behind & barred) != 0) continue;
        const bool is_end = index == graph.start || index == graph.exit;
        const auto keys = std::ranges::count(work.layout.locks, slot.placed, &LayoutLock::key_room);
        if (keys + (is_end ? 1 : 0) >= work.layout.nodes[slot.placed].tables->free_cells) continue;
        // A key in a guarded room would turn a side trip into a must.
        const bool guarded = (slot.behind & ~work.tables.grid.demands.exit_locks) != 0;
        const unsigned tier = (slot.on_route ? 8 : 0) | (guarded ? 4 : 0) | (is_end ? 2 : 0) | (keys > 0 ? 1 : 0);
        best = std::min(best, rank(roll(slot.dice, Channel::key).with(lock.seed_key), index, tier));
    }
    return graph[ranked_index(best)];
}

}  // namespace

void settle_gates(FloorWork& work) {
    drop_idle_gates(work);
    mark_zones(work);
    cut_ways_round(work.grid.graph);
}

void choose_key_slots(FloorWork& work) {
    mark_direct_routes(work.grid.graph);
    LockSet locks = 0;
    for (const int slot : work.grid.graph.used) locks |= work.grid.graph[slot].behind;

    // By lock: the locks whose keys cannot be had without opening it, itself included. A key never goes behind one
    // of them, so no ring of keys can form.
    std::array<LockSet, limits::locks> waiting_for{};
    for (int lock = 0; lock < limits::locks; ++lock) waiting_for[lock] = lock_bit(lock);

    for (; locks != 0; locks &= locks - 1) {
        const int lock = std::countr_zero(locks);
        LayoutLock placed = work.tables.grid.locks[lock];
        const Slot& slot = choose_key_slot(work, placed, waiting_for[lock]);
        for (LockSet& waiting : waiting_for) waiting |= (waiting & slot.behind) != 0 ? waiting_for[lock] : 0;
        placed.key_room = slot.placed;
        work.layout.locks.push_back(placed);
    }
}

}  // namespace tile2d::floor_stages
