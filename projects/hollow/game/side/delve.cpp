#include "side/delve.hpp"

#include <algorithm>
#include <tile2d/floor/walk.hpp>
#include <utility>

namespace hollow::side {
namespace {

using tile2d::EntitySource;
using tile2d::PlacedEntity;

constexpr int daze_ticks = 30;

void take(Delve& delve, std::size_t index) {
    const PlacedEntity& taken = delve.floor.entities[index];
    delve.gone[index] = true;
    ++delve.satchel[delve.floor.entity_of(taken).name];
    if (taken.source != EntitySource::key) return;
    delve.keys.push_back(taken.lock);
    delve.course = course_of(delve.floor, delve.keys);
    for (std::size_t gate = 0; gate < delve.gone.size(); ++gate) {
        if (delve.floor.entities[gate].lock == taken.lock) delve.gone[gate] = true;
    }
}

bool marks_one_way(const tile2d::Floor& floor, Point cell) {
    return std::ranges::any_of(floor.corridors, [&](const tile2d::Corridor& corridor) {
        return corridor.one_way && (corridor.from_door.contains(cell) || corridor.to_door.contains(cell));
    });
}

void touch_entities(Delve& delve) {
    const Rect cells = cells_of(delve.body, delve.course.moves);
    const Rect within_reach = grown(cells, 1);
    for (std::size_t index = 0; index < delve.gone.size(); ++index) {
        const PlacedEntity& placed = delve.floor.entities[index];
        if (!within_reach.contains(placed.cell) || delve.gone[index]) continue;
        const bool touched = cells.contains(placed.cell);
        if (placed.source == EntitySource::key) {
            // Not in mid-air: the engine proves a floor for keys that are taken where they lie.
            if (touched && delve.body.has_footing()) take(delve, index);
        } else if (placed.source == EntitySource::fill) {
            delve.gone[index] = touched && !marks_one_way(delve.floor, placed.cell);
        } else if (delve.floor.entity_of(placed).entity_class == tile2d::EntityClass::loot) {
            if (touched || bars_way(delve.floor, placed)) take(delve, index);
        }
    }
}

Point standing_place_near(const tile2d::Floor& floor, Point wanted) {
    const tile2d::Reach reach(tile2d::MoveMap(move_grid(floor), floor.content.manifest().moves), floor.start);
    if (reach.places().empty()) return floor.start;
    return std::ranges::min(reach.places(), {},
                            [&](Point place) { return distance(tile2d::centre_of(place), tile2d::centre_of(wanted)); });
}

void take_keys_on_the_way(Delve& delve, Point goal) {
    for (bool took = true; took;) {
        const tile2d::Reach reach(tile2d::MoveMap(delve.course.cells, delve.course.moves), delve.floor.start);
        took = false;
        for (std::size_t index = 0; index < delve.gone.size() && !reach.contains(goal); ++index) {
            const PlacedEntity& key = delve.floor.entities[index];
            if (key.source != EntitySource::key || delve.gone[index] || !reach.contains(key.cell)) continue;
            take(delve, index);
            took = true;
        }
    }
}

}  // namespace

Delve begin_delve(tile2d::Floor floor, std::optional<Point> start) {
    Delve delve;
    delve.floor = std::move(floor);
    delve.course = course_of(delve.floor, {});
    delve.gone.resize(delve.floor.entities.size());
    delve.foothold = start ? standing_place_near(delve.floor, *start) : delve.floor.start;
    if (start) take_keys_on_the_way(delve, delve.foothold);
    delve.body = body_at(delve.foothold);
    return delve;
}

void advance(Delve& delve, const Controls& controls) {
    ++delve.tick;
    if (delve.dazed_for > 0) --delve.dazed_for;
    if (move(delve.body, delve.course, delve.dazed_for > 0 ? Controls{} : controls) != Mishap::none) {
        ++delve.mishaps;
        delve.dazed_for = daze_ticks;
        delve.body = body_at(delve.foothold);
        return;
    }
    // On a brink the middle of the body is over the drop, which is no place to come back to.
    if (delve.body.has_footing() && cells_of(delve.body, delve.course.moves).width == 1)
        delve.foothold = delve.body.cell();
    touch_entities(delve);
    if (controls.climb < 0 && delve.at_exit()) delve.finished = true;
}

}  // namespace hollow::side
