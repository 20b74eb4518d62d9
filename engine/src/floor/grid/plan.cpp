#include "floor/grid/plan.hpp"

#include <algorithm>
#include <bit>

#include "floor/rolls.hpp"

namespace tile2d::floor_stages {
namespace {

/// One more than the rules ask for, since the exit may turn out to be one of them.
int dead_ends_to_keep(const Demands& demands) {
    int count = 0;
    for (const RuleDemand& rule : demands.rules) count += rule.at == RulePlace::dead_end ? rule.count : 0;
    return count == 0 ? 0 : count + 1;
}

void choose_start_and_exit(SlotGraph& graph, Effort effort) {
    std::uint64_t best = last_rank;
    for (const int slot : graph.used) {
        if (graph[slot].kind != SlotKind::core) continue;
        best = std::min(best, rank(roll(graph[slot].layout_dice, Channel::start), slot));
    }
    graph.measure_from(ranked_index(best));
    if (effort >= Effort::remote_start) {
        const int remote = graph.farthest();
        graph.measure_from(graph[remote].kind == SlotKind::core ? remote : graph[remote].parent);
    }
    graph.exit = graph.farthest();
    for (int slot = graph.exit; slot >= 0; slot = graph[slot].parent) graph[slot].on_route = true;
}

bool suits(const SlotGraph& graph, int slot, RulePlace place) {
    switch (place) {
        case RulePlace::start:
            return slot == graph.start;
        case RulePlace::exit:
            return slot == graph.exit;
        case RulePlace::dead_end:
            return graph[slot].kind == SlotKind::dead_end && slot != graph.exit;
        case RulePlace::any:
            break;
    }
    return slot != graph.start;
}

bool assign_slots(SlotGraph& graph, const RuleDemand& demand) {
    auto& choices = graph.ranks;
    choices.clear();
    for (const int slot : graph.used) {
        if (graph[slot].rule >= 0 || !suits(graph, slot, demand.at)) continue;
        // A guarded room on the route would lock the exit as well.
        const unsigned tier = slot == graph.exit ? 2 : demand.guards != 0 && graph[slot].on_route ? 1 : 0;
        choices.push_back(rank(roll(graph[slot].layout_dice, Channel::rule), slot, tier));
    }
    if (std::ssize(choices) < demand.count) return false;
    std::partial_sort(choices.begin(), choices.begin() + demand.count, choices.end());
    for (int i = 0; i < demand.count; ++i) graph[ranked_index(choices[i])].rule = demand.rule;
    return true;
}

/// Bars the free link nearest to `slot`, unless the lock already stands on the way there.
bool guard_slot(SlotGraph& graph, int slot, int lock) {
    int nearest_free = -1;
    for (; slot != graph.start; slot = graph[slot].parent) {
        if (graph[slot].gate == lock) return true;
        if (nearest_free < 0 && graph[slot].gate < 0) nearest_free = slot;
    }
    if (nearest_free >= 0) graph[nearest_free].gate = lock;
    return nearest_free >= 0;
}

bool guard_rule_slots(SlotGraph& graph, const RuleDemand& demand) {
    for (LockSet locks = demand.guards; locks != 0; locks &= locks - 1) {
        for (const int slot : graph.by_distance) {
            if (graph[slot].rule == demand.rule && !guard_slot(graph, slot, std::countr_zero(locks))) return false;
        }
    }
    return true;
}

bool bar_route(SlotGraph& graph, LockSet locks) {
    const auto count = static_cast<std::size_t>(std::popcount(locks));
    auto& links = graph.ranks;
    links.clear();
    for (int slot = graph.exit; slot != graph.start; slot = graph[slot].parent) {
        if (graph[slot].gate < 0) links.push_back(rank(roll(graph[slot].layout_dice, Channel::gate), slot));
    }
    if (links.size() < count) return false;
    // The half nearer the exit, which leaves rooms before the gate to hide the key in.
    links.resize(std::max(count, (links.size() + 1) / 2));
    std::ranges::sort(links);
    for (std::size_t i = 0; i < count; ++i, locks &= locks - 1) {
        graph[ranked_index(links[i])].gate = std::countr_zero(locks);
    }
    return true;
}

/// The efforts of a seed's own recipes, in the order in which they are tried.
constexpr std::array efforts{Effort::plain,    Effort::plain,    Effort::remote_start, Effort::remote_start,
                             Effort::no_loops, Effort::no_loops, Effort::comb,         Effort::comb};

Recipe nth_recipe(Dice dice, std::size_t attempt) {
    return {attempt == 0 ? dice : roll(dice, Channel::attempt).with(attempt), efforts[attempt % efforts.size()]};
}

}  // namespace

bool try_plan(SlotGraph& graph, const Demands& demands, Recipe recipe) {
    graph.reset(recipe.dice);
    if (!shape_outline(graph, demands.empty_slots, dead_ends_to_keep(demands), recipe)) return false;
    link_slots(graph, recipe.dice, recipe.effort >= Effort::no_loops ? Fixed{} : demands.extra_link_chance);
    choose_start_and_exit(graph, recipe.effort);

    // Rules for any slot come last, so that they take no slot that another needs.
    for (const bool anywhere : {false, true}) {
        for (const RuleDemand& rule : demands.rules) {
            if ((rule.at == RulePlace::any) == anywhere && !assign_slots(graph, rule)) return false;
        }
    }
    return std::ranges::all_of(demands.rules, [&](const RuleDemand& rule) { return guard_rule_slots(graph, rule); }) &&
           bar_route(graph, demands.exit_locks);
}

std::vector<Recipe> find_spare_plans(Size slots, const Demands& demands, std::size_t most) {
    // About the same work for every size of floor. Small ones, where tight rules are common, get most tries.
    const auto tries = static_cast<std::size_t>(std::clamp(100'000 / (slots.width * slots.height), 48, 8'000));
    SlotGraph graph(slots);
    std::vector<Recipe> spares;
    for (std::size_t attempt = 0; attempt < tries && spares.size() < most; ++attempt) {
        const Recipe recipe = nth_recipe(roll(Dice{0}, Channel::spare_plan), attempt);
        if (try_plan(graph, demands, recipe)) spares.push_back(recipe);
    }
    return spares;
}

void plan_floor(SlotGraph& graph, const Demands& demands, const std::vector<Recipe>& spares, Dice dice) {
    if (try_plan(graph, demands, nth_recipe(dice, 0))) return;
    bool met = false;
    for (std::size_t attempt = 1; attempt < efforts.size() && !met; ++attempt) {
        met = try_plan(graph, demands, nth_recipe(dice, attempt));
    }
    if (!met) try_plan(graph, demands, spares[roll(dice, Channel::spare_plan).below(spares.size())]);

    // What goes into a slot follows the seed, whichever recipe shaped the links.
    const Dice slot_dice = roll(dice, Channel::slot);
    for (const int slot : graph.used) graph[slot].dice = slot_dice.with(graph[slot].place);
}

}  // namespace tile2d::floor_stages
