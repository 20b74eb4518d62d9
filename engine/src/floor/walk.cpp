#include <algorithm>
#include <tile2d/floor/kind_map.hpp>
#include <tile2d/floor/walk.hpp>
#include <utility>

#include "floor/bit_rows.hpp"
#include "floor/flood.hpp"
#include "floor/side/side_walk.hpp"
#include "floor/tables.hpp"

namespace tile2d {
namespace {

/// What a player gets to who opens each gate once its key is within reach.
BitGrid reach_with_keys(const Floor& floor) {
    BitGrid passable = floor.open;
    std::vector<const PlacedEntity*> keys;
    for (const PlacedEntity& entity : floor.entities) {
        if (entity.source == EntitySource::key) keys.push_back(&entity);
        if (entity.source == EntitySource::lock || bars_way(floor, entity))
            for_each_cell(entity.area(), [&](Point cell) { passable.clear(cell); });
    }
    passable.set(floor.start);
    floor_stages::Flood flood;
    BitGrid reached;
    for (bool opened = true; opened;) {
        reached = passable;
        flood.drain(reached, floor.start);
        for (std::size_t word = 0; word < reached.words().size(); ++word)
            reached.words()[word] ^= passable.words()[word];
        opened = std::erase_if(keys, [&](const PlacedEntity* key) {
                     if (!reached.test(key->cell)) return false;
                     for (const PlacedEntity& gate : floor.entities) {
                         if (gate.source == EntitySource::lock && gate.lock == key->lock) passable.set(gate.cell);
                     }
                     return true;
                 }) > 0;
    }
    return reached;
}

}  // namespace

std::vector<CutOff> cut_off_places(const Floor& floor) {
    if (FloorTables::of(floor.content).side_view) {
        floor_stages::SideWalk walk;
        walk.walk(floor, floor.entities);
        return walk.faults();
    }
    const BitGrid reached = reach_with_keys(floor);
    std::vector<CutOff> places;
    for (const PlacedEntity& entity : floor.entities) {
        const bool key = entity.source == EntitySource::key;
        if ((!key && entity.source != EntitySource::loot) || reached.test(entity.cell)) continue;
        const auto is_beside = [&](Side side) { return reached.test(entity.cell + step(side)); };
        if (!key && bars_way(floor, entity) && std::ranges::any_of(all_sides, is_beside)) continue;
        places.push_back({key ? CutOffKind::key : CutOffKind::loot, entity.room, entity.cell, entity.entity});
    }
    if (!reached.test(floor.exit)) places.push_back({CutOffKind::exit, floor.exit_room, floor.exit});
    // A key first, since it may be why the rest is cut off.
    std::ranges::stable_sort(places, {}, [](const CutOff& place) {
        return std::pair{place.kind != CutOffKind::key, place.kind};
    });
    return places;
}

std::vector<Hop> moves_to_finish(const Floor& floor) {
    if (!FloorTables::of(floor.content).side_view) return {};
    floor_stages::SideWalk walk;
    walk.walk(floor, floor.entities);
    return walk.route();
}

Grid<Move> move_grid(const Floor& floor) {
    Grid<Move> cells = moves_of(kind_map(floor), floor.content.kinds());
    for (const PlacedEntity& entity : floor.entities) {
        if (bars_way(floor, entity)) for_each_cell(entity.area(), [&](Point cell) { cells[cell] = Move::wall; });
    }
    return cells;
}

std::vector<int> links_from_start(const Floor& floor) {
    std::vector<int> links(floor.rooms.size(), -1);
    links[floor.start_room] = 0;
    // Each corridor is listed under both of its rooms, so that a large floor costs no more than its size.
    std::vector<int> last_end(floor.rooms.size(), -1);
    std::vector<int> end_before(2 * floor.corridors.size());
    for (int i = 0; i < std::ssize(floor.corridors); ++i) {
        end_before[2 * i] = std::exchange(last_end[floor.corridors[i].from], 2 * i);
        if (!floor.corridors[i].one_way)
            end_before[2 * i + 1] = std::exchange(last_end[floor.corridors[i].to], 2 * i + 1);
    }
    std::vector<int> found(floor.rooms.size(), floor.start_room);
    for (std::size_t next = 0, count = 1; next < count; ++next) {
        for (int end = last_end[found[next]]; end >= 0; end = end_before[end]) {
            const int other = end % 2 == 0 ? floor.corridors[end / 2].to : floor.corridors[end / 2].from;
            if (links[other] >= 0) continue;
            links[other] = links[found[next]] + 1;
            found[count++] = other;
        }
    }
    return links;
}

std::vector<int> rooms_on_the_way(const Floor& floor) {
    const std::vector<int> links = links_from_start(floor);
    std::vector<int> before(floor.rooms.size(), -1);
    for (const Corridor& way : floor.corridors) {
        if (links[way.to] == links[way.from] + 1 && before[way.to] < 0) before[way.to] = way.from;
        if (links[way.from] == links[way.to] + 1 && before[way.from] < 0 && !way.one_way) before[way.from] = way.to;
    }
    std::vector<int> rooms;
    rooms.reserve(links[floor.exit_room] + 1);
    for (int room = floor.exit_room; room >= 0; room = before[room]) rooms.push_back(room);
    std::ranges::reverse(rooms);
    return rooms;
}

}  // namespace tile2d
