#include <algorithm>

#include "floor/grid/plan.hpp"
#include "floor/rolls.hpp"

namespace tile2d::floor_stages {
namespace {

/// Takes slots out of the core one at a time, never splitting it.
///
/// A slot holds the core together exactly when the same mass of rock touches it between two different pairs of its
/// core neighbours. So a union-find over the rock, joined diagonally too, answers that in constant time.
class Peeler {
public:
    Peeler(SlotGraph& graph, int most_stranded) : graph_(graph), spare_stranded_(most_stranded) {
        const int stride = graph.stride;
        ring_ = {-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1};
        graph.marks.assign(graph.slots.size(), rim);
        for (const int slot : graph.all) graph.marks[slot] = slot;
    }

    bool try_peel(int slot) {
        if (holds_core_together(slot)) return false;
        const int stranded = would_strand(slot);
        if (stranded > spare_stranded_) return false;
        spare_stranded_ -= stranded;
        graph_[slot].kind = SlotKind::dead_end;
        for (const int offset : ring_) {
            if (!is_core(slot + offset)) graph_.marks[mass_of(slot)] = mass_of(slot + offset);
        }
        return true;
    }

    int core_neighbours(int slot) const {
        int count = 0;
        for (const int offset : graph_.offsets) count += is_core(slot + offset) ? 1 : 0;
        return count;
    }

private:
    static constexpr int rim = 0;

    bool is_core(int slot) const { return graph_[slot].kind == SlotKind::core; }

    int mass_of(int slot) {
        auto& parents = graph_.marks;
        while (parents[slot] != slot) slot = parents[slot] = parents[parents[slot]];
        return slot;
    }

    bool holds_core_together(int slot) {
        int first = 0;
        while (first < 8 && !is_core(slot + ring_[first])) first += 2;
        if (first == 8) return true;
        std::array<int, 4> masses{};
        int gaps = 0;
        bool in_gap = false;
        for (int turn = first + 1; turn < first + 8; ++turn) {
            const int other = slot + ring_[turn % 8];
            if (is_core(other)) {
                in_gap = in_gap && turn % 2 == 1;
            } else if (!in_gap) {
                const int mass = mass_of(other);
                if (std::count(masses.begin(), masses.begin() + gaps, mass) > 0) return true;
                masses[gaps++] = mass;
                in_gap = true;
            }
        }
        return false;
    }

    /// A peeled slot with no core neighbour can only become rock.
    int would_strand(int slot) const {
        int count = 0;
        for (const int offset : graph_.offsets) {
            if (graph_[slot + offset].kind == SlotKind::dead_end && core_neighbours(slot + offset) == 1) ++count;
        }
        return count;
    }

    SlotGraph& graph_;
    int spare_stranded_;
    /// Clockwise from north.
    std::array<int, 8> ring_{};
};

/// A spine with a tooth on every third line touches all other slots with few of its own, which leaves the most
/// dead ends. Peeling it last reaches counts that a random order does not.
bool on_comb(Point place, Size size, Dice dice) {
    if (dice.with(0).below(2) == 1) {
        place = {place.y, place.x};
        size = {size.height, size.width};
    }
    const int first_tooth = static_cast<int>(dice.with(1).below(2));
    const bool last_line_bare = (size.height - 1 - first_tooth) % 3 == 2;
    return place.y % 3 == first_tooth || (last_line_bare && place.y == size.height - 2) ||
           place.x == static_cast<int>(dice.with(2).below(size.width));
}

}  // namespace

bool shape_outline(SlotGraph& graph, int empty, int dead_ends, Recipe recipe) {
    int to_peel = empty + dead_ends;
    if (to_peel == 0) return true;

    auto& waiting = graph.ranks;
    waiting.clear();
    for (const int slot : graph.all) {
        const bool keep =
            recipe.effort == Effort::comb && on_comb(graph[slot].place, graph.size, roll(recipe.dice, Channel::comb));
        waiting.push_back(rank(roll(graph[slot].layout_dice, Channel::outline), slot, keep ? 1 : 0));
    }
    std::ranges::sort(waiting);

    Peeler peeler(graph, empty);
    while (to_peel > 0) {
        // A slot that cannot go yet may be free once others have gone.
        std::size_t kept = 0;
        for (const std::uint64_t next : waiting) {
            if (to_peel > 0 && peeler.try_peel(ranked_index(next))) {
                --to_peel;
            } else {
                waiting[kept++] = next;
            }
        }
        if (kept == waiting.size()) return false;
        waiting.resize(kept);
    }

    auto& peeled = graph.ranks;
    peeled.clear();
    for (const int slot : graph.all) {
        if (graph[slot].kind != SlotKind::dead_end) continue;
        const bool stranded = peeler.core_neighbours(slot) == 0;
        peeled.push_back(rank(roll(graph[slot].layout_dice, Channel::dead_end), slot, stranded ? 0 : 1));
    }
    std::ranges::sort(peeled);
    for (int i = 0; i < empty; ++i) graph[ranked_index(peeled[i])].kind = SlotKind::rock;
    std::erase_if(graph.used, [&](int slot) { return graph[slot].kind == SlotKind::rock; });
    return true;
}

}  // namespace tile2d::floor_stages
