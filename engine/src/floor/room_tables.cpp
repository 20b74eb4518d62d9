#include "floor/room_tables.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

namespace tile2d::floor_stages {
namespace {

/// `part` / `total` in 2^32ths, by long division, since the product would not fit.
std::uint64_t share(std::uint64_t part, std::uint64_t total) {
    return (part << 16U) / total << 16U | ((part << 16U) % total << 16U) / total;
}

PosedSpawn compile_spawn(const SpawnPoint& point, std::span<const Entity> entities, int depth,
                         std::vector<SpawnChoice>& choices) {
    std::map<int, std::uint64_t> weights;
    std::uint64_t total = 0;
    for (const SpawnEntry& entry : point.table) {
        const int entity = find_entity(entities, entry.id);
        if (entity < 0 || entry.weight <= 0 || !entities[entity].depth.contains(depth)) continue;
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

Point nearest_to_centre(const std::vector<RoomCell>& cells, Size size) {
    Point nearest;
    std::pair<bool, int> best{true, std::numeric_limits<int>::max()};
    for (const RoomCell cell : cells) {
        // In half tiles, since the centre of an even side lies between two.
        const Point offset{2 * cell.x + 1 - size.width, 2 * cell.y + 1 - size.height};
        const std::pair cost{cell.spot == Spot::spawn_point, offset.x * offset.x + offset.y * offset.y};
        if (cost <= best) {
            best = cost;
            nearest = {cell.x, cell.y};
        }
    }
    return nearest;
}

PosedRoom compile_pose(const Room& room, const RoomTables& tables, const std::vector<PosedSpawn>& spawns, Pose pose,
                       int corridor_width) {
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

    result.centre = posed(nearest_to_centre(tables.cells, drawn), drawn, pose);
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
        if (!point.table.empty()) spawns.push_back(compile_spawn(point, entities, depth, tables.choices));
    }

    const RoomShape shape = shape_of(room.tiles);
    const Grid<Spot> spots = grade_cells(room, spawns, tables.choices, entities);
    for_each_cell(spots.bounds(), [&](Point cell) {
        if (!shape.in_main_area(cell)) return;
        tables.cells.push_back({static_cast<std::uint8_t>(cell.x), static_cast<std::uint8_t>(cell.y), spots[cell]});
        if (spots[cell] != Spot::spawn_point) ++tables.free_cells;
    });

    for (const Pose pose : allowed_poses(room))
        tables.poses.push_back(compile_pose(room, tables, spawns, pose, corridor_width));
    return tables;
}

}  // namespace tile2d::floor_stages
