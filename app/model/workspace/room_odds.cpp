#include "model/workspace/room_odds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/floor/explain.hpp>

namespace tile2d::editor {

std::string describe_room_odds(const FloorContent& content, const std::string& path) {
    const auto paths = content.room_paths();
    const auto index = std::ranges::find(paths, path) - paths.begin();
    if (index == std::ssize(paths)) return "Never placed: it has an error.";
    const Room& room = content.rooms()[index];
    if (room.weight == 0) return "Shelved: never placed.";
    if (!room.depth.contains(content.depth())) return fmt::format("Not placed at depth {}.", content.depth());

    if (const double odds = room_odds(content)[index]; odds > 0) {
        return fmt::format("{:.{}f}% of slots at depth {}{}.", odds * 100, odds < 0.001 ? 3 : 1, content.depth(),
                           room.limit > 0 ? ", until its limit" : "");
    }
    const bool ruled_here = std::ranges::any_of(content.settings().rules, [&](const RoomRule& rule) {
        return rule.depth.contains(content.depth()) && std::ranges::find(room.tags, rule.tag) != room.tags.end();
    });
    return ruled_here ? "Placed by a rule only. The weight counts among the rooms of its tag."
                      : fmt::format("Placed by a rule only, and none applies at depth {}.", content.depth());
}

}  // namespace tile2d::editor
