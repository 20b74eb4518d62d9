#pragma once

#include <tile2d/content/manifest.hpp>
#include <vector>

#include "floor/grid/slot_graph.hpp"

// The stages that shape a floor without looking at any room.
namespace tile2d::floor_stages {

struct RuleDemand {
    /// Index into FloorSettings::rules.
    int rule = 0;
    RulePlace at = RulePlace::any;
    int count = 0;
    /// The locks that guard any of the rooms it may place.
    LockSet guards = 0;

    friend bool operator==(const RuleDemand&, const RuleDemand&) = default;
};

/// What the rules and locks of one depth ask of the links.
struct Demands {
    int empty_slots = 0;
    Fixed extra_link_chance;
    std::vector<RuleDemand> rules;
    /// The locks that bar the way to the exit.
    LockSet exit_locks = 0;

    friend bool operator==(const Demands&, const Demands&) = default;
};

/// How far a layout strays from the plain one to meet its demands. Each includes those before it.
enum class Effort : std::uint8_t { plain, remote_start, no_loops, comb };

/// A layout is a function of these two and the demands.
struct Recipe {
    Dice dice{0};
    Effort effort = Effort::plain;
};

/// Turns `empty` slots into rock and sets `dead_ends` more aside, keeping the rest connected. It fails only over
/// dead ends.
bool shape_outline(SlotGraph& graph, int empty, int dead_ends, Recipe recipe);

/// A depth-first spanning tree over the core, the extra links, and one link for each dead end.
void link_slots(SlotGraph& graph, Dice dice, Fixed extra_link_chance);

/// Lays out links, start, exit, the slots that rules fill and the links that locks bar. False when this recipe
/// cannot meet the demands.
bool try_plan(SlotGraph& graph, const Demands& demands, Recipe recipe);

/// Up to `most` recipes that are known to meet the demands; none when the search finds that they cannot hold.
std::vector<Recipe> find_spare_plans(Size slots, const Demands& demands, std::size_t most);

/// Always meets the demands: after a fixed number of the seed's own recipes it takes one of `spares`.
void plan_floor(SlotGraph& graph, const Demands& demands, const std::vector<Recipe>& spares, Dice dice);

}  // namespace tile2d::floor_stages
