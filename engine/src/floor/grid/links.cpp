#include <algorithm>

#include "floor/grid/plan.hpp"
#include "floor/rolls.hpp"

namespace tile2d::floor_stages {
namespace {

constexpr int side_orders = 24;

/// For each order of the four sides and each set of sides, the first of the set in that order.
constexpr auto first_side = [] {
    std::array<std::array<Side, 16>, side_orders> table{};
    std::array<Side, 4> order = all_sides;
    for (auto& row : table) {
        for (unsigned sides = 1; sides < row.size(); ++sides) {
            row[sides] = *std::find_if(order.begin(), order.end(), [&](Side side) { return sides & side_bit(side); });
        }
        std::next_permutation(order.begin(), order.end());
    }
    return table;
}();

Side pick_side(const Slot& slot, unsigned sides) {
    return first_side[roll(slot.layout_dice, Channel::walk).below(side_orders)][sides];
}

template <class Test>
unsigned sides_where(const SlotGraph& graph, int slot, Test test) {
    unsigned sides = 0;
    for (int side = 0; side < 4; ++side) sides |= static_cast<unsigned>(test(slot + graph.offsets[side])) << side;
    return sides;
}

void walk_depth_first(SlotGraph& graph, Dice dice) {
    auto& unvisited = graph.marks;
    auto& trail = graph.list;
    unvisited.assign(graph.slots.size(), 0);
    trail.clear();
    for (const int slot : graph.used) {
        if (graph[slot].kind != SlotKind::core) continue;
        unvisited[slot] = 1;
        trail.push_back(slot);
    }

    int here = trail[roll(dice, Channel::walk_root).below(trail.size())];
    std::size_t length = 0;
    for (std::size_t left = trail.size() - 1; left > 0;) {
        unvisited[here] = 0;
        const unsigned sides = sides_where(graph, here, [&](int other) { return unvisited[other]; });
        if (sides == 0) {
            here = trail[--length];
            continue;
        }
        const Side side = pick_side(graph[here], sides);
        graph.link(here, side);
        trail[length++] = here;
        here = graph.neighbour(here, side);
        --left;
    }
}

}  // namespace

void link_slots(SlotGraph& graph, Dice dice, Fixed extra_link_chance) {
    walk_depth_first(graph, dice);
    const auto is_core = [&](int slot) { return graph[slot].kind == SlotKind::core; };
    for (const int slot : graph.used) {
        if (!is_core(slot)) {
            graph.link(slot, pick_side(graph[slot], sides_where(graph, slot, is_core)));
            continue;
        }
        const auto roll_link = [&](Side side, Channel channel) {
            if (!is_core(graph.neighbour(slot, side))) return;
            graph.link(slot, side, roll(graph[slot].layout_dice, channel).hits(extra_link_chance));
        };
        roll_link(Side::east, Channel::link_east);
        roll_link(Side::south, Channel::link_south);
    }
}

}  // namespace tile2d::floor_stages
