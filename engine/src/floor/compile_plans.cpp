#include <fmt/core.h>

#include <bit>

#include "floor/tables.hpp"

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
    return fmt::format("{} leave it {} {}{} beside the start{}{}; lower the count or add slots",
                       describe_grid(tables.settings), fits, noun, fits == 1 ? "" : "s",
                       rule.at == RulePlace::dead_end ? " and the exit" : "",
                       demands.rules.size() > 1 ? ", after the rules before it" : "");
}

/// Adds the rules and then the locks one by one, and blames the first that is too much.
Diagnostic find_culprit(const FloorTables& tables, const ManifestFile& manifest) {
    const Demands& all = tables.demands;
    Demands some{all.empty_slots, all.extra_link_chance};
    for (const RuleDemand& rule : all.rules) {
        some.rules.push_back({rule.rule, rule.at, rule.count});
        if (!can_hold(tables, some)) return rule_error(tables, manifest, rule.rule, why_no_slots(tables, some));
    }
    int lock = 0;
    for (LockSet locks = tables.active_locks; locks != 0; locks &= locks - 1) {
        lock = std::countr_zero(locks);
        some.exit_locks |= all.exit_locks & lock_bit(lock);
        for (std::size_t i = 0; i < all.rules.size(); ++i) some.rules[i].guards |= all.rules[i].guards & lock_bit(lock);
        if (!can_hold(tables, some)) break;
    }
    return lock_error(tables, manifest, lock,
                      fmt::format("each gate needs a corridor of its own on the way from the start, and {} leave "
                                  "none for this one; remove a lock or add slots",
                                  describe_grid(tables.settings)));
}

}  // namespace

Diagnostics compile_plans(FloorTables& tables, const ManifestFile& manifest, const FloorTables* earlier) {
    tables.demands.empty_slots = tables.settings.empty_slots;
    tables.demands.extra_link_chance = tables.settings.extra_link_chance;
    if (tables.demands.rules.empty() && tables.active_locks == 0) return {};
    const bool known = earlier != nullptr && earlier->planned() && earlier->demands == tables.demands;
    tables.spare_plans =
        known ? earlier->spare_plans : find_spare_plans(tables.settings.slots, tables.demands, spare_plan_count);
    if (tables.planned()) return {};
    return {find_culprit(tables, manifest)};
}

}  // namespace tile2d::floor_stages
