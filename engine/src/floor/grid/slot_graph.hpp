#pragma once

#include <array>
#include <cstdint>
#include <tile2d/core/limits.hpp>
#include <tile2d/core/random.hpp>
#include <vector>

namespace tile2d::floor_stages {

/// A bit for each index in GridTables::locks.
using LockSet = std::uint32_t;
static_assert(limits::locks <= 32);

constexpr LockSet lock_bit(int lock) { return lock < 0 ? 0 : LockSet{1} << lock; }
constexpr unsigned side_bit(Side side) { return 1U << static_cast<unsigned>(side); }

enum class SlotKind : std::uint8_t {
    rock,
    /// Part of the depth-first walk.
    core,
    /// Hangs off the core by one link.
    dead_end,
};

struct Slot {
    Point place;
    /// For what goes into the slot.
    Dice dice{0};
    /// For the links. It differs from `dice` only when rules made the first layout give way to another.
    Dice layout_dice{0};
    SlotKind kind = SlotKind::rock;
    /// side_bit() of each side that has a link.
    std::uint8_t links = 0;
    bool on_route = false;
    /// In links from the start, and the neighbour that is one nearer. Together the parents make a tree.
    int distance = -1;
    int parent = -1;
    /// The lock on the link to `parent`, or -1.
    int gate = -1;
    /// The locks between the start and here.
    LockSet behind = 0;
    /// The first slot past the nearest gate on the way from the start.
    int zone = 0;
    /// The rule that fills it, or -1.
    int rule = -1;
    /// Index into FloorContent::rooms().
    int room = -1;
    /// Index into Layout::nodes.
    int placed = -1;
};

/// The slots and their links. A rim of rock surrounds them, so that every slot has eight neighbours.
struct SlotGraph {
    explicit SlotGraph(Size grid);

    /// Every slot becomes a core slot without links.
    void reset(Dice layout_dice);

    int index(Point place) const { return (place.y + 1) * stride + place.x + 1; }
    int neighbour(int slot, Side side) const { return slot + offsets[static_cast<int>(side)]; }
    /// The side of `slot` that faces its neighbour `other`.
    Side side_towards(int slot, int other) const;
    Slot& operator[](int slot) { return slots[slot]; }
    const Slot& operator[](int slot) const { return slots[slot]; }

    void link(int slot, Side side, bool linked = true) {
        slots[slot].links |= linked ? side_bit(side) : 0;
        slots[neighbour(slot, side)].links |= linked ? side_bit(opposite(side)) : 0;
    }
    void unlink(int slot, Side side) {
        slots[slot].links &= ~side_bit(side);
        slots[neighbour(slot, side)].links &= ~side_bit(opposite(side));
    }

    /// Makes `from` the start: fills in each slot's distance and parent, and `by_distance`.
    void measure_from(int from);
    /// One of the slots most links from the start.
    int farthest() const;

    Size size;
    int stride;
    std::array<int, 4> offsets;
    std::vector<Slot> slots;
    /// The slots inside the rim, and those of them that are not rock, row by row.
    std::vector<int> all;
    std::vector<int> used;
    /// `used`, nearest the start first.
    std::vector<int> by_distance;
    int start = 0;
    int exit = 0;

    // Scratch space, kept to spare allocations.
    std::vector<std::uint64_t> ranks;
    std::vector<int> list;
    std::vector<int> marks;
};

/// The buffers of the grid's stages.
struct GridWork {
    SlotGraph graph;
    /// The start slot did not draw a start room by itself.
    bool start_forced = false;
    /// By room: how often it is on the floor. Kept only when there are limits.
    std::vector<int> uses;
};

}  // namespace tile2d::floor_stages
