#include "model/lab/portrait.hpp"

#include <tile2d/floor/route.hpp>
#include <tile2d/floor/walk.hpp>
#include <tile2d/look/dress.hpp>
#include <tile2d/render/pictures.hpp>

#include "model/lab/floor_zoom.hpp"
#include "model/view/lay_over.hpp"

namespace tile2d::editor {
namespace {

void lay_art(Framebuffer& picture, const Floor& floor, const Looks& looks, int scale) {
    lay_over(picture, art_plan(dress(looks, floor), {0, 0, floor.size.width, floor.size.height}, scale));
    mark_floor(picture, floor, scale);
}

void portray_floor(const PortraitQuestion& question, StudyJob<Portrait>& job) {
    const Floor& floor = *question.floor;
    Portrait portrait{question.floor, question.saved, zoomed_picture(floor, question.themes, question.zoom)};
    if (job.cancelled()) return;
    constexpr float least_zoom_for_art = 6;
    if (question.looks && !question.looks->empty() && question.zoom >= least_zoom_for_art)
        lay_art(portrait.picture, floor, *question.looks, static_cast<int>(question.zoom));
    portrait.moves = moves_to_finish(floor);
    if (portrait.moves.empty()) portrait.path = shortest_path(floor);
    if (question.saved) portrait.change = compare_floors(*question.saved, floor);
    job.publish(std::move(portrait));
}

void give_reasons(const ReasonsQuestion& question, StudyJob<Reasons>& job) {
    Reasons reasons{question.floor, question.slot,
                    question.floor->content.on_grid() ? explain_slot(*question.floor, question.slot)
                                                      : explain_room(*question.floor, question.room),
                    explain_spawns(*question.floor), explain_rolls(*question.floor)};
    std::erase_if(reasons.rolls, [&](const RollExplanation& roll) { return roll.room != reasons.room.placed; });
    std::erase_if(reasons.spawns, [&](const SpawnExplanation& spawn) { return spawn.room != reasons.room.placed; });
    job.publish(std::move(reasons));
}

void measure_floor(const std::shared_ptr<const Floor>& floor, StudyJob<Measures>& job) { job.publish(measure(*floor)); }

}  // namespace

PortraitStudy::PortraitStudy(Jobs& jobs) : Study(jobs, Lane::brief, portray_floor) {}

ReasonsStudy::ReasonsStudy(Jobs& jobs) : Study(jobs, Lane::brief, give_reasons) {}

MeasuresStudy::MeasuresStudy(Jobs& jobs) : Study(jobs, Lane::brief, measure_floor) {}

}  // namespace tile2d::editor
