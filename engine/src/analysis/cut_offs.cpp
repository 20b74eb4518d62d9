#include "analysis/cut_offs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tile2d/core/text.hpp>
#include <tile2d/floor/places.hpp>

#include "floor/tables.hpp"

namespace tile2d {
namespace {

std::string what_is_cut_off(const Floor& floor, const CutOff& place) {
    switch (place.kind) {
        case CutOffKind::exit:
            return "cannot get to the exit";
        case CutOffKind::key:
            return "cannot get to the key " + ticked(floor.content.entities()[place.entity].id);
        case CutOffKind::loot:
            return "cannot get to the loot " + ticked(floor.content.entities()[place.entity].id);
        case CutOffKind::room:
            return "cannot get to the floor";
        case CutOffKind::stuck:
            break;
    }
    return "gets stuck";
}

}  // namespace

int CutOffTally::add(const Floor& floor) {
    const std::vector<CutOff> places = cut_off_places(floor);
    if (places.empty()) return 0;
    const CutOff& place = places.front();
    const PlacedRoom& room = floor.rooms[std::max(place.room, 0)];
    const std::string& path = floor.content.room_paths()[room.room];
    if (const auto known = warnings_.find(path); known == warnings_.end() || known->second.example->seed > floor.seed) {
        const Point drawn = as_drawn(room, place.cell);
        const char* const advice =
            floor.content.manifest().format < 2
                ? "move what blocks the way there, or upgrade the project and turn on `keep_clear`"
                : "move what blocks the way there, or turn on `keep_clear`";
        keep({.severity = Severity::warning,
              .file = path,
              .location = {1, 1},
              .code = "cut-off",
              .message = fmt::format(
                  "at depth {} on seed {} a player {} at {},{} of the floor, which is {},{} of the room {}; {}",
                  floor.depth, floor.seed, what_is_cut_off(floor, place), place.cell.x, place.cell.y, drawn.x, drawn.y,
                  ticked(floor.room_of(room).name), advice),
              .cells = {drawn},
              .example = FloorExample{floor.seed, floor.depth, place.cell}});
    }
    return static_cast<int>(places.size());
}

void CutOffTally::keep(const Diagnostic& warning) {
    Diagnostic& known = warnings_.try_emplace(warning.file, warning).first->second;
    if (std::pair{warning.example->depth, warning.example->seed} < std::pair{known.example->depth, known.example->seed})
        known = warning;
}

void CutOffTally::merge(const CutOffTally& other) {
    for (const auto& [path, warning] : other.warnings_) keep(warning);
}

Diagnostics CutOffTally::warnings() const {
    // One blocked corridor cuts off whatever lies beyond it, in any room, so a few examples say it all.
    constexpr std::size_t most = 8;
    Diagnostics all;
    for (const auto& [path, warning] : warnings_) all.push_back(warning);
    std::ranges::stable_sort(all, {}, [](const Diagnostic& it) {
        return std::pair{it.example->depth, it.example->seed};
    });
    all.resize(std::min(all.size(), most));
    return all;
}

bool may_cut_off(const FloorContent& content) {
    const FloorTables& tables = FloorTables::of(content);
    const bool loot_blocks = std::ranges::any_of(
        tables.loot, [&](const Contender& loot) { return tables.entity_tables[loot.index].blocks; });
    return !tables.settings.keep_clear && (tables.ways_may_change || loot_blocks);
}

}  // namespace tile2d
