#include <fmt/core.h>

#include "floor/grid/compile.hpp"

namespace tile2d::floor_stages {

std::string describe_rule(const FloorSettings& settings, int rule) {
    const RoomRule& it = settings.rules[rule];
    return fmt::format("rule {} ({} `{}` at {})", rule + 1, it.count, it.tag, to_string(it.at));
}

std::string describe_lock(const FloorSettings& settings, int lock) {
    const Lock& it = settings.locks[lock];
    return fmt::format("lock {} (`{}` before {})", lock + 1, it.door,
                       it.guards.empty() ? "the exit" : fmt::format("`{}`", it.guards));
}

Diagnostic rule_error(const FloorTables& tables, int rule, const std::string& reason) {
    const ManifestFile& manifest = tables.library->manifest;
    return manifest_error(
        manifest, fmt::format("{}/{}", place_of_setting(manifest, tables.depth, "rules"), rule), "rule-cannot-hold",
        fmt::format("{} cannot hold at depth {}: {}", describe_rule(tables.settings, rule), tables.depth, reason));
}

Diagnostic lock_error(const FloorTables& tables, int lock, const std::string& reason) {
    const ManifestFile& manifest = tables.library->manifest;
    return manifest_error(
        manifest, fmt::format("{}/{}", place_of_setting(manifest, tables.depth, "locks"), lock), "lock-cannot-hold",
        fmt::format("{} cannot hold at depth {}: {}", describe_lock(tables.settings, lock), tables.depth, reason));
}

}  // namespace tile2d::floor_stages
