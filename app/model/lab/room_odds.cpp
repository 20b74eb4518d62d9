#include "model/lab/room_odds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <tile2d/floor/explain.hpp>
#include <tile2d/floor/generator.hpp>
#include <utility>
#include <vector>

#include "model/wording.hpp"
#include "model/workspace/snapshot_floors.hpp"

namespace tile2d::editor {
namespace {

struct RoomTally {
    std::uint64_t slots = 0;
    std::uint64_t floors = 0;
    Seed last_seed = 0;
};

std::string why_never_placed(const Room& room, bool drawn_by_weight, const FloorContent& content) {
    const int depth = content.depth();
    const RoomBar bar = room_bar(room, content.settings(), depth);
    if (bar == RoomBar::shelved) return "Shelved: never placed.";
    if (bar == RoomBar::depth) return fmt::format("Not placed at depth {}.", depth);
    if (!content.on_grid()) return fmt::format("No node of a flow took it at depth {}. Flow Details says why.", depth);
    return drawn_by_weight ? fmt::format("Rare: on none of the floors tried at depth {}.", depth)
                           : fmt::format("Only rules place it, and none did at depth {}.", depth);
}

void count_rooms(const FloorRange& range, StudyJob<RoomOdds>& job) {
    const std::optional<FloorContent> content = compile_snapshot(range.project, range.depth).value;
    RoomOdds odds;
    for (const RoomFile& file : range.project->rooms) {
        odds[file.path] =
            content ? "Never placed: it has an error." : fmt::format("No floor can be built at depth {}.", range.depth);
    }
    if (!content) return job.publish(std::move(odds));

    std::vector<RoomTally> tallies(content->rooms().size());
    std::uint64_t slots = 0;
    FloorGenerator generator(*content);
    for (Seed seed = 1; seed <= range.count; ++seed) {
        if (job.cancelled()) return;
        for (const PlacedRoom& placed : generator.generate(seed).rooms) {
            RoomTally& tally = tallies[placed.room];
            ++slots;
            ++tally.slots;
            if (std::exchange(tally.last_seed, seed) != seed) ++tally.floors;
        }
    }
    const std::vector<double> by_weight = room_odds(*content);
    for (std::size_t index = 0; index < tallies.size(); ++index) {
        const RoomTally& tally = tallies[index];
        odds[content->room_paths()[index]] =
            tally.slots == 0 ? why_never_placed(content->rooms()[index], by_weight[index] > 0, *content)
                             : fmt::format("{} of {}, on {} of floors at depth {}.", share_text(tally.slots, slots),
                                           content->on_grid() ? "slots" : "rooms",
                                           share_text(tally.floors, range.count), range.depth);
    }
    job.publish(std::move(odds));
}

}  // namespace

RoomOddsStudy::RoomOddsStudy(Jobs& jobs) : Study(jobs, Lane::lengthy, count_rooms) {}

Seed floors_for_odds(const Project& project) {
    constexpr Seed floors_of_flows = 4000;
    if (project.flows) return floors_of_flows;
    // Each slot draws among all rooms, so a very large project is given fewer.
    constexpr int most_slots = 180'000;
    constexpr int most_draws = 100'000'000;
    const int slots_to_count = std::min(most_slots, most_draws / std::max(static_cast<int>(project.rooms.size()), 1));
    const Size slots = project.manifest.value.floor.slots;
    return slots_to_count / std::max(slots.width * slots.height, 1);
}

}  // namespace tile2d::editor
