#include <fmt/core.h>

#include <tile2d/core/text.hpp>

#include "floor/grid/compile.hpp"

namespace tile2d::floor_stages {

Diagnostics warn_of_rival_rules(const FloorTables& tables) {
    const FloorSettings& settings = tables.settings;
    const ManifestFile& manifest = tables.library->manifest;
    Diagnostics warnings;
    for (const RuleDemand& demand : tables.grid.demands.rules) {
        const std::string& tag = settings.rules[demand.rule].tag;
        for (const std::uint32_t index : tables.grid.present) {
            const Room& room = tables.rooms[index];
            if (!has_tag(room, tag)) continue;
            // The later rule of the two speaks for both. One with a count of 0 is there to keep rooms out.
            const int rival = rival_rule(room, tag, settings, tables.depth);
            if (rival < 0 || rival > demand.rule || settings.rules[rival].count == 0) continue;
            warnings.push_back(manifest_error(
                manifest, fmt::format("{}/{}", place_of_setting(manifest, tables.depth, "rules"), demand.rule),
                "room-fits-two-rules",
                fmt::format("the room {} is never placed at depth {}: it would count for both {} and {}; take one of "
                            "the tags off it",
                            ticked(room.name), tables.depth, describe_rule(settings, rival),
                            describe_rule(settings, demand.rule))));
            warnings.back().severity = Severity::warning;
            break;
        }
    }
    return warnings;
}

}  // namespace tile2d::floor_stages
