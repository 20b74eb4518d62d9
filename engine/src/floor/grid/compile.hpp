#pragma once

#include <string>

#include "floor/tables.hpp"

namespace tile2d::floor_stages {

/// Fills in FloorTables::grid. Any error means that the tables must not be used. `earlier` is another depth of the
/// project that compiled, or null.
Diagnostics compile_grid(FloorTables& tables, const FloorTables* earlier);

/// Whether the room's size suits a slot.
bool fits_slot_size(const Room& room, const FloorSettings& settings);
/// The first rule, of any depth, that names one of the room's tags, or -1.
int rule_naming(const Room& room, const FloorSettings& settings);
/// The first rule of this depth that names a tag of the room other than `tag`, or -1. Placing the room for `tag`
/// would break that rule's count.
int rival_rule(const Room& room, const std::string& tag, const FloorSettings& settings, int depth);

/// Fills in the pools and locks from the rooms and entities.
Diagnostics compile_rules(FloorTables& tables);
/// Finds the spare plans, or says which rule or lock the links cannot be shaped for.
Diagnostics compile_plans(FloorTables& tables, const FloorTables* earlier);
/// Warnings about rules that hold: for each, the first room that it can never place for the sake of another rule.
Diagnostics warn_of_rival_rules(const FloorTables& tables);

/// `rule 2 (2 "vault" at dead_end)`
std::string describe_rule(const FloorSettings& settings, int rule);
/// `lock 1 (red_gate)`
std::string describe_lock(const FloorSettings& settings, int lock);

/// `rule` and `lock` are indexes into the lists of the settings.
Diagnostic rule_error(const FloorTables& tables, int rule, const std::string& reason);
Diagnostic lock_error(const FloorTables& tables, int lock, const std::string& reason);

}  // namespace tile2d::floor_stages
