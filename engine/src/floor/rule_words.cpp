#include <fmt/core.h>

#include "floor/tables.hpp"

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

Diagnostic manifest_error(const ManifestFile& manifest, const std::string& place, std::string code,
                          std::string message) {
    return {Severity::error, manifest.path, manifest.places.find(place), std::move(code), std::move(message)};
}

Diagnostic rule_error(const FloorTables& tables, const ManifestFile& manifest, int rule, const std::string& reason) {
    return manifest_error(
        manifest, fmt::format("/floor/rules/{}", rule), "rule-cannot-hold",
        fmt::format("{} cannot hold at depth {}: {}", describe_rule(tables.settings, rule), tables.depth, reason));
}

Diagnostic lock_error(const FloorTables& tables, const ManifestFile& manifest, int lock, const std::string& reason) {
    return manifest_error(
        manifest, fmt::format("/floor/locks/{}", lock), "lock-cannot-hold",
        fmt::format("{} cannot hold at depth {}: {}", describe_lock(tables.settings, lock), tables.depth, reason));
}

}  // namespace tile2d::floor_stages
