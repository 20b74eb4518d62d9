#include <algorithm>

#include "floor/bit_rows.hpp"
#include "floor/work.hpp"

namespace tile2d::floor_stages {
namespace {

/// `entity` in each open cell of `door`.
void fill_doorway(FloorWork& work, Rect door, PlacedEntity entity) {
    for_each_cell(door, [&](Point cell) {
        entity.cell = cell;
        if (is_set(work.floor.open, cell)) place_entity(work, entity);
    });
}

}  // namespace

void raise_gates_and_fills(FloorWork& work) {
    for (const LayoutEdge& edge : work.layout.edges) {
        const Corridor& way = edge.corridor;
        if (edge.fill >= 0) {
            const bool at_from = way.lock < 0 || !edge.gate_at_from;
            fill_doorway(work, at_from ? way.from_door : way.to_door,
                         {edge.fill, {}, EntitySource::fill, -1, at_from ? way.from : way.to});
        }
        if (way.lock < 0) continue;
        const LayoutLock& lock = *std::ranges::find(work.layout.locks, way.lock, &LayoutLock::number);
        fill_doorway(work, edge.gate_at_from ? way.from_door : way.to_door,
                     {lock.gate, {}, EntitySource::lock, lock.number, edge.gate_at_from ? way.from : way.to});
    }
}

void lay_keys(FloorWork& work) {
    for (const LayoutLock& lock : work.layout.locks) {
        const Dice dice = roll(work.layout.nodes[lock.key_room].dice, Channel::key).with(lock.seed_key);
        const Point cell = lock.key_cell ? *lock.key_cell : find_free_tile(work, lock.key_room, dice).value();
        place_entity(work, {lock.key, cell, EntitySource::key, lock.number, lock.key_room});
    }
}

}  // namespace tile2d::floor_stages
