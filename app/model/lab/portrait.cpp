#include "model/lab/portrait.hpp"

#include <tile2d/floor/route.hpp>
#include <tile2d/floor/walk.hpp>
#include <tile2d/look/dress.hpp>
#include <tile2d/render/pictures.hpp>
#include <tile2d/render/projection.hpp>

#include "model/lab/floor_zoom.hpp"
#include "model/view/lay_over.hpp"

namespace tile2d::editor {
namespace {

constexpr float least_zoom_for_art = 6;

/// Null for what keeps its mark: markers, and the gates and keys, whose colours tell which belong together.
const Sprite* plan_sprite(const Floor& floor, const PlacedEntity& placed, const SpriteLibrary& sprites) {
    const Entity& entity = floor.entity_of(placed);
    const bool marked = entity.entity_class == EntityClass::marker || placed.source == EntitySource::lock ||
                        placed.source == EntitySource::key;
    return marked ? nullptr : sprites.find(entity.sprite);
}

/// With its foot at the bottom of `cell`, as on the canvas. `tile` is the size that it was drawn for.
void lay_sprite(Framebuffer& picture, const Sprite& sprite, Point cell, Size tile, int scale) {
    const Framebuffer image = to_image(sprite);
    const Rect bounds = sprite.bounds();
    const Rect area{cell.x * scale + scale / 2 + bounds.x * scale / tile.width,
                    (cell.y + 1) * scale + bounds.y * scale / tile.height,
                    (bounds.width * scale + tile.width - 1) / tile.width,
                    (bounds.height * scale + tile.height - 1) / tile.height};
    for_each_cell(intersection(area, picture.bounds()), [&](Point at) {
        const Color color = image[Point{(2 * (at.x - area.x) + 1) * bounds.width / (2 * area.width),
                                        (2 * (at.y - area.y) + 1) * bounds.height / (2 * area.height)}];
        picture[at] = mixed(picture[at], with_alpha(color, 255), color.a);
    });
}

Framebuffer dressed_picture(const PortraitQuestion& question) {
    const Floor& floor = *question.floor;
    const Projection projection = projection_of(floor.content.manifest());
    const int scale = static_cast<int>(question.zoom);
    // The plan looks straight down, where an isometric figure would stand askew.
    const auto sprite_of = [&](const PlacedEntity& placed) {
        return question.sprites && projection.view() != View::isometric ? plan_sprite(floor, placed, *question.sprites)
                                                                        : nullptr;
    };
    Floor marked = floor;
    std::erase_if(marked.entities, sprite_of);
    Framebuffer picture = zoomed_picture(marked, question.themes, question.zoom);
    const bool dressed = question.looks && !question.looks->empty();
    if (dressed)
        lay_over(picture, art_plan(dress(*question.looks, floor), {0, 0, floor.size.width, floor.size.height}, scale));
    for (const PlacedEntity& placed : floor.entities) {
        if (const Sprite* sprite = sprite_of(placed))
            lay_sprite(picture, *sprite, placed.cell, projection.tile_size(), scale);
    }
    if (dressed || marked.entities.size() < floor.entities.size()) mark_floor(picture, marked, scale);
    return picture;
}

void portray_floor(const PortraitQuestion& question, StudyJob<Portrait>& job) {
    const Floor& floor = *question.floor;
    Portrait portrait{question.floor, question.saved,
                      question.zoom >= least_zoom_for_art ? dressed_picture(question)
                                                          : zoomed_picture(floor, question.themes, question.zoom)};
    if (job.cancelled()) return;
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
