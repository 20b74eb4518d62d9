#include "floor/grid/slot_graph.hpp"

#include <algorithm>
#include <bit>
#include <tile2d/core/grid.hpp>

#include "floor/rolls.hpp"

namespace tile2d::floor_stages {

SlotGraph::SlotGraph(Size grid)
    : size(grid),
      stride(grid.width + 2),
      offsets{-stride, 1, stride, -1},
      slots(static_cast<std::size_t>(stride) * (grid.height + 2)) {
    for_each_cell({0, 0, grid.width, grid.height}, [&](Point place) {
        all.push_back(index(place));
        slots[all.back()].place = place;
    });
}

void SlotGraph::reset(Dice layout_dice) {
    static constexpr Slot blank{.kind = SlotKind::core};
    const Dice slot_dice = roll(layout_dice, Channel::slot);
    for (const int i : all) {
        Slot& slot = slots[i];
        const Point place = slot.place;
        slot = blank;
        slot.place = place;
        slot.dice = slot.layout_dice = slot_dice.with(place);
    }
    used = all;
}

Side SlotGraph::side_towards(int slot, int other) const {
    return static_cast<Side>(std::ranges::find(offsets, other - slot) - offsets.begin());
}

void SlotGraph::measure_from(int from) {
    for (const int i : used) slots[i].distance = -1;
    start = from;
    slots[from].distance = 0;
    slots[from].parent = -1;
    by_distance.assign(1, from);
    for (std::size_t next = 0; next < by_distance.size(); ++next) {
        const int near = by_distance[next];
        for (unsigned sides = slots[near].links; sides != 0; sides &= sides - 1) {
            const int far = near + offsets[std::countr_zero(sides)];
            if (slots[far].distance >= 0) continue;
            slots[far].distance = slots[near].distance + 1;
            slots[far].parent = near;
            by_distance.push_back(far);
        }
    }
}

int SlotGraph::farthest() const {
    const int most = slots[by_distance.back()].distance;
    std::uint64_t best = last_rank;
    for (auto i = by_distance.rbegin(); i != by_distance.rend() && slots[*i].distance == most; ++i) {
        best = std::min(best, rank(roll(slots[*i].layout_dice, Channel::exit), *i));
    }
    return ranked_index(best);
}

}  // namespace tile2d::floor_stages
