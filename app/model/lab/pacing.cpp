#include "model/lab/pacing.hpp"

#include <algorithm>
#include <tile2d/floor/generator.hpp>
#include <tile2d/floor/walk.hpp>

#include "model/wording.hpp"
#include "model/workspace/snapshot_floors.hpp"

namespace tile2d::editor {
namespace {

void gather_pacing(const FloorRange& range, StudyJob<std::vector<PacingStep>>& job) {
    std::vector<PacingStep> steps;
    if (const std::optional<FloorContent> content = compile_snapshot(range.project, range.depth).value) {
        FloorGenerator generator(*content);
        for (Seed seed = 1; seed <= range.count; ++seed) {
            if (job.cancelled()) return;
            const std::vector<double> way = danger_on_the_way(generator.generate(seed));
            steps.resize(std::max(steps.size(), way.size()));
            for (std::size_t index = 0; index < way.size(); ++index)
                steps[index] = {steps[index].floors + 1, steps[index].sum + way[index],
                                std::max(steps[index].most, way[index])};
            if (job.due()) job.publish(steps, share(seed, range.count));
        }
    }
    job.publish(std::move(steps));
}

}  // namespace

std::vector<double> danger_on_the_way(const Floor& floor) {
    std::vector<double> by_room(floor.rooms.size());
    for (const PlacedEntity& placed : floor.entities) {
        if (placed.room >= 0) by_room[placed.room] += floor.entity_of(placed).danger.to_double();
    }
    std::vector<double> way;
    for (const int room : rooms_on_the_way(floor)) way.push_back(by_room[room]);
    return way;
}

PacingStudy::PacingStudy(Jobs& jobs) : Study(jobs, Lane::lengthy, gather_pacing) {}

}  // namespace tile2d::editor
