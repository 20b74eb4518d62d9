#include "floor/room_tables.hpp"

#include <algorithm>
#include <map>

#include "content/room/room_centre.hpp"

namespace tile2d::floor_stages {
namespace {

/// `part` / `total` in 2^32ths, by long division, since the product would not fit.
std::uint64_t share(std::uint64_t part, std::uint64_t total) {
    return (part << 16U) / total << 16U | ((part << 16U) % total << 16U) / total;
}

/// Narrows `depths` to those that are on the same side of each end of `range` as `depth` is.
void narrow(DepthRange& depths, int depth, DepthRange range) {
    const auto split_after = [&](int last) {
        if (last < depth) {
            depths.first = std::max(depths.first, last + 1);
        } else if (depths.last == 0 || last < depths.last) {
            depths.last = last;
        }
    };
    if (range.first > 1) split_after(range.first - 1);
    if (range.last > 0) split_after(range.last);
}

PosedSpawn compile_spawn(const SpawnPoint& point, std::span<const Entity> entities, int depth, RoomTables& tables) {
    std::vector<SpawnChoice>& choices = tables.choices;
    std::map<int, std::uint64_t> weights;
    std::uint64_t total = 0;
    for (const SpawnEntry& entry : point.table) {
        const int entity = find_entity(entities, entry.id);
        if (entity < 0 || entry.weight <= 0) continue;
        narrow(tables.depths, depth, entities[entity].depth);
        if (!entities[entity].depth.contains(depth)) continue;
        weights[entity] += entry.weight;
        total += entry.weight;
    }
    const auto first = static_cast<int>(choices.size());
    std::uint64_t so_far = 0;
    for (const auto& [entity, weight] : weights) {
        so_far += weight;
        choices.push_back({static_cast<std::uint32_t>(std::max<std::uint64_t>(share(so_far, total), 1) - 1), entity});
    }
    while (std::ssize(choices) == first || choices.size() % choice_block != 0) choices.emplace_back();
    return {point.cell, point.cell, point.chance, first, static_cast<int>(choices.size()) - first};
}

Grid<Spot> grade_cells(const Room& room, const std::vector<PosedSpawn>& spawns, std::span<const SpawnChoice> choices,
                       std::span<const Entity> entities) {
    Grid<Spot> spots(room.tiles.size(), Spot::clear);
    Grid<Tile> blocked = room.tiles;
    for (const PosedSpawn& spawn : spawns) {
        for (const SpawnChoice& choice : choices.subspan(spawn.first_choice, spawn.choice_count)) {
            if (choice.entity >= 0 && entities[choice.entity].blocks) blocked[spawn.cell] = Tile::wall;
        }
    }
    if (blocked != room.tiles) {
        const RoomShape shape = shape_of(blocked);
        for_each_cell(spots.bounds(), [&](Point cell) {
            if (!shape.in_main_area(cell)) spots[cell] = Spot::behind_blocker;
        });
    }
    for (const PosedSpawn& spawn : spawns) spots[spawn.cell] = Spot::spawn_point;
    return spots;
}

PosedRoom compile_pose(const Room& room, const RoomTables& tables, const std::vector<PosedSpawn>& spawns, Point centre,
                       Pose pose, int corridor_width) {
    const Size drawn = room.tiles.size();
    const Grid<Tile> tiles = posed(room.tiles, pose);
    PosedRoom result{pose, tiles.size(), std::vector<std::uint64_t>(tiles.height(), 0)};
    for_each_cell(tiles.bounds(), [&](Point cell) {
        if (tiles[cell] == Tile::floor) result.rows[cell.y] |= std::uint64_t{1} << cell.x;
    });

    // Of two patches of one size, the same one must be the main area in every pose.
    RoomShape shape = shape_of(tiles);
    shape.main_patch = shape.patches[posed({tables.cells.front().x, tables.cells.front().y}, drawn, pose)];
    result.openings = find_openings(tiles, shape, corridor_width);

    result.centre = posed(centre, drawn, pose);
    result.spawns = spawns;
    for (PosedSpawn& spawn : result.spawns) spawn.cell = posed(spawn.cell, drawn, pose);
    std::ranges::sort(result.spawns, reads_before, &PosedSpawn::cell);
    return result;
}

}  // namespace

int find_entity(std::span<const Entity> entities, std::string_view id) {
    const auto found = std::ranges::lower_bound(entities, id, std::less{}, &Entity::id);
    return found != entities.end() && found->id == id ? static_cast<int>(found - entities.begin()) : -1;
}

RoomTables compile_room(const Room& room, std::span<const Entity> entities, int depth, int corridor_width) {
    RoomTables tables;
    std::vector<PosedSpawn> spawns;
    for (const SpawnPoint& point : room.spawns) {
        // A point without a table is never saved, so it must not count while it is only in the editor.
        if (!point.table.empty()) spawns.push_back(compile_spawn(point, entities, depth, tables));
    }

    const RoomShape shape = shape_of(room.tiles);
    const Grid<Spot> spots = grade_cells(room, spawns, tables.choices, entities);
    for_each_cell(spots.bounds(), [&](Point cell) {
        if (!shape.in_main_area(cell)) return;
        tables.cells.push_back({static_cast<std::uint8_t>(cell.x), static_cast<std::uint8_t>(cell.y), spots[cell]});
        if (spots[cell] != Spot::spawn_point) ++tables.free_cells;
    });

    const Point centre = centre_tile(room, shape);
    for (const Pose pose : allowed_poses(room))
        tables.poses.push_back(compile_pose(room, tables, spawns, centre, pose, corridor_width));
    return tables;
}

}  // namespace tile2d::floor_stages
