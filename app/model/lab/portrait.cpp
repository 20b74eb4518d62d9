#include "model/lab/portrait.hpp"

#include <tile2d/floor/route.hpp>

#include "model/lab/floor_zoom.hpp"

namespace tile2d::editor {
namespace {

void portray_floor(const PortraitQuestion& question, StudyJob<Portrait>& job) {
    const Floor& floor = *question.floor;
    Portrait portrait{question.floor, question.saved, zoomed_picture(floor, question.themes, question.zoom)};
    if (job.cancelled()) return;
    portrait.path = shortest_path(floor);
    if (question.saved) portrait.change = compare_floors(*question.saved, floor);
    job.publish(std::move(portrait));
}

void give_reasons(const ReasonsQuestion& question, StudyJob<Reasons>& job) {
    Reasons reasons{question.floor, question.slot, explain_slot(*question.floor, question.slot),
                    explain_spawns(*question.floor)};
    std::erase_if(reasons.spawns, [&](const SpawnExplanation& spawn) { return spawn.room != reasons.room.placed; });
    job.publish(std::move(reasons));
}

void measure_floor(const std::shared_ptr<const Floor>& floor, StudyJob<Measures>& job) { job.publish(measure(*floor)); }

}  // namespace

PortraitStudy::PortraitStudy(Jobs& jobs) : Study(jobs, Lane::brief, portray_floor) {}

ReasonsStudy::ReasonsStudy(Jobs& jobs) : Study(jobs, Lane::brief, give_reasons) {}

MeasuresStudy::MeasuresStudy(Jobs& jobs) : Study(jobs, Lane::brief, measure_floor) {}

}  // namespace tile2d::editor
