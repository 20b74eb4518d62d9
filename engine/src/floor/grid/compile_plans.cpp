#include <fmt/core.h>

#include "core/amount.hpp"
#include "floor/grid/compile.hpp"

namespace tile2d::floor_stages {
namespace {

/// Enough for variety where the rules are so tight that many seeds need one.
constexpr std::size_t spare_plan_count = 32;

bool can_hold(const FloorTables& tables, const Demands& demands) {
    return !find_spare_plans(tables.settings.slots, demands, 1).empty();
}

std::string describe_grid(const FloorSettings& settings) {
    return fmt::format("{}x{} slots{}", settings.slots.width, settings.slots.height,
                       settings.empty_slots > 0 ? fmt::format(" with {} empty", settings.empty_slots) : "");
}

/// `demands` cannot hold, but can without its last rule.
std::string why_no_slots(const FloorTables& tables, Demands demands) {
    RuleDemand& rule = demands.rules.back();
    int fits = 0;
    for (int too_many = rule.count; too_many - fits > 1;) {
        rule.count = (fits + too_many) / 2;
        (can_hold(tables, demands) ? fits : too_many) = rule.count;
    }
    const char* noun = rule.at == RulePlace::dead_end ? "dead end" : "slot";
    return fmt::format("{} leave it {} beside the start{}{}; lower the count or add slots",
                       describe_grid(tables.settings), amount(fits, noun),
                       rule.at == RulePlace::dead_end ? " and the exit" : "",
                       demands.rules.size() > 1 ? ", after the rules before it" : "");
}

/// Adds the rules and then the locks one by one, and blames the first that is too much.
Diagnostic find_culprit(const FloorTables& tables) {
    const Demands& all = tables.grid.demands;
    Demands some{all.empty_slots, all.extra_link_chance};
    for (const RuleDemand& rule : all.rules) {
        some.rules.push_back({rule.rule, rule.at, rule.count});
        if (!can_hold(tables, some)) return rule_error(tables, rule.rule, why_no_slots(tables, some));
    }
    int lock = 0;
    for (; lock + 1 < std::ssize(tables.grid.locks); ++lock) {
        some.exit_locks |= all.exit_locks & lock_bit(lock);
        for (std::size_t i = 0; i < all.rules.size(); ++i) some.rules[i].guards |= all.rules[i].guards & lock_bit(lock);
        if (!can_hold(tables, some)) break;
    }
    return lock_error(tables, tables.grid.locks[lock].number,
                      fmt::format("each gate needs a corridor of its own on the way from the start, and {} leave "
                                  "none for this one; remove a lock or add slots",
                                  describe_grid(tables.settings)));
}

}  // namespace

Diagnostics compile_plans(FloorTables& tables, const FloorTables* earlier) {
    tables.grid.demands.empty_slots = tables.settings.empty_slots;
    tables.grid.demands.extra_link_chance = tables.settings.extra_link_chance;
    if (tables.grid.demands.rules.empty() && tables.grid.locks.empty()) return {};
    const bool known = earlier != nullptr && earlier->grid.planned() &&
                       earlier->settings.slots == tables.settings.slots && earlier->grid.demands == tables.grid.demands;
    tables.grid.spare_plans = known ? earlier->grid.spare_plans
                                    : find_spare_plans(tables.settings.slots, tables.grid.demands, spare_plan_count);
    if (tables.grid.planned()) return {};
    return {find_culprit(tables)};
}

Diagnostics compile_grid(FloorTables& tables, const FloorTables* earlier) {
    Diagnostics diagnostics = compile_rules(tables);
    if (!has_errors(diagnostics)) append(diagnostics, compile_plans(tables, earlier));
    if (!has_errors(diagnostics)) append(diagnostics, warn_of_rival_rules(tables));
    return diagnostics;
}

}  // namespace tile2d::floor_stages
