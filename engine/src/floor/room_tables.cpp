#include "floor/room_tables.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <tile2d/content/room_shape.hpp>
#include <tuple>

#include "content/room/room_centre.hpp"
#include "content/text/patches.hpp"
#include "floor/grid/openings.hpp"
#include "floor/tables.hpp"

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
    std::map<std::pair<std::string_view, int>, std::uint64_t> weights;
    std::uint64_t total = 0;
    for (const SpawnEntry& entry : point.table) {
        const int entity = find_entity(entities, entry.id);
        if (entity < 0 || entry.weight <= 0) continue;
        narrow(tables.depths, depth, entities[entity].depth);
        if (!entities[entity].depth.contains(depth)) continue;
        weights[{entities[entity].seed_key(), entity}] += entry.weight;
        total += entry.weight;
    }
    const auto first = static_cast<int>(choices.size());
    std::uint64_t so_far = 0;
    for (const auto& [entity, weight] : weights) {
        so_far += weight;
        choices.push_back(
            {static_cast<std::uint32_t>(std::max<std::uint64_t>(share(so_far, total), 1) - 1), entity.second});
    }
    while (std::ssize(choices) == first || choices.size() % choice_block != 0) choices.emplace_back();
    return {point.cell, point.cell, point.chance, first, static_cast<int>(choices.size()) - first};
}

/// Also notes in `tables` what kind of room it is.
Grid<Spot> grade_cells(const Room& room, const std::vector<PosedSpawn>& spawns, const Library& library,
                       RoomTables& tables) {
    Grid<Tile> blocked = room.tiles;
    std::vector<Point> used;
    const auto use = [&](Point cell, bool blocks) {
        used.push_back(cell);
        if (blocks) blocked[cell] = Tile::wall;
    };
    for (const PosedSpawn& spawn : spawns) {
        const SpawnPoint& point = room.spawns[spawn.point];
        const auto may_give = [&](auto test) {
            return std::ranges::any_of(std::span(tables.choices).subspan(spawn.first_choice, spawn.choice_count),
                                       [&](SpawnChoice choice) {
                                           return choice.entity >= 0 && test(library.catalog.entities[choice.entity]);
                                       });
        };
        const auto is_marker = [](const Entity& entity) { return entity.entity_class == EntityClass::marker; };
        if (point.size != Size{1, 1} || may_give(is_marker) ||
            may_give([](const Entity& entity) { return !entity.on.empty(); }))
            tables.plain = false;
        if (may_give(is_marker) && !may_give(std::not_fn(is_marker))) continue;
        const bool blocks = may_give(blocks_way);
        tables.may_change_ways = tables.may_change_ways || blocks;
        for_each_cell(area_of(point), [&](Point cell) { use(cell, blocks); });
    }
    for (const VaryTables& variation : tables.rolls.variations) {
        const bool blocks = std::ranges::any_of(
            variation.kinds, [&](const Contender& kind) { return !is_walkable(library.kinds[kind.index].move); });
        for (const Point cell : variation.cells) use(cell, blocks);
    }
    for (const Piece& piece : room.pieces) {
        for (int choice = 0; choice < std::ssize(piece.table); ++choice) {
            const RolledPiece possible = library.pieces.possible(piece, choice);
            for (const PieceTile& tile : possible.tiles) use(tile.cell, !is_walkable(library.kinds[tile.kind].move));
            for (const PieceEntity& entity : possible.entities) use(entity.cell, true);
        }
    }
    Grid<Spot> spots(room.tiles.size(), Spot::clear);
    if (blocked != room.tiles) {
        const RoomShape shape = shape_of(blocked);
        for_each_cell(spots.bounds(), [&](Point cell) {
            if (!shape.in_main_area(cell)) spots[cell] = Spot::behind_blocker;
        });
    }
    for (const Point cell : used) spots[cell] = Spot::spawn_point;
    return spots;
}

Grid<KindIndex> kinds_of_cells(const Room& room, const TileKinds& kinds) {
    Grid<KindIndex> result(room.tiles.size());
    for_each_cell(result.bounds(), [&](Point cell) {
        const char32_t symbol = symbol_at(room, cell);
        const int kind = kinds.with_symbol(symbol);
        result[cell] = kind >= 0 ? static_cast<KindIndex>(kind) : symbol == outside_symbol ? outside_cell : varied_cell;
    });
    return result;
}

std::vector<DoorRun> door_runs(const RoomShape& shape, const Grid<KindIndex>& kinds) {
    std::vector<DoorRun> runs;
    runs.reserve(shape.doors.size());
    for (const Door& door : shape.doors) {
        const Point first = door_cell(kinds.size(), door);
        const bool across = door.side == Side::north || door.side == Side::south;
        runs.push_back(
            {{first.x, first.y, across ? door.length : 1, across ? 1 : door.length}, door.side, kinds[first]});
    }
    return runs;
}

std::vector<DoorRun> posed_doors(std::vector<DoorRun> doors, Size drawn, Pose pose) {
    for (DoorRun& door : doors) {
        door.side = posed(door.side, pose);
        door.cells = posed_area(door.cells, drawn, pose);
    }
    std::ranges::sort(doors, {}, [](const DoorRun& door) {
        const bool across = door.side == Side::north || door.side == Side::south;
        return std::tuple{door.side, across ? door.cells.x : door.cells.y, across ? door.cells.y : door.cells.x};
    });
    return doors;
}

/// The runs of each row, joined downwards where they match.
std::vector<Rect> blocks_of(const BitGrid& body) {
    std::vector<Rect> blocks;
    for (int y = 0; y < body.size().height; ++y) {
        for (int x = 0; x < body.size().width; ++x) {
            Rect run{x, y, 0, 1};
            for (; body.test({x, y}); ++x) ++run.width;
            if (run.empty()) continue;
            const auto above = std::ranges::find_if(blocks, [&](Rect block) {
                return block.x == run.x && block.width == run.width && block.bottom() == y;
            });
            if (above == blocks.end()) {
                blocks.push_back(run);
            } else {
                ++above->height;
            }
        }
    }
    return blocks;
}

PosedRoom pose_tiles(const Room& room, const RoomTables& tables, Pose pose) {
    const Size drawn = room.tiles.size();
    PosedRoom result{pose, posed(drawn, pose)};
    result.open.reset(result.size);
    result.body.reset(result.size);
    for_each_cell(room.tiles.bounds(), [&](Point cell) {
        const Point there = posed(cell, drawn, pose);
        if (room.tiles[cell] == Tile::floor) result.open.set(there);
        if (tables.kinds[cell] != outside_cell) result.body.set(there);
        result.shaped = result.shaped || tables.kinds[cell] == outside_cell;
    });
    result.blocks =
        result.shaped ? blocks_of(result.body) : std::vector<Rect>{{0, 0, result.size.width, result.size.height}};
    return result;
}

BitGrid posed_main_area(const RoomTables& tables, Pose pose) {
    BitGrid area;
    area.reset(posed(tables.kinds.size(), pose));
    for (const RoomCell cell : tables.cells) area.set(posed(Point{cell.x, cell.y}, tables.kinds.size(), pose));
    return area;
}

std::vector<PosedSpawn> posed_spawns(std::vector<PosedSpawn> spawns, Size drawn, Pose pose) {
    for (PosedSpawn& spawn : spawns) spawn.cell = posed(spawn.cell, drawn, pose);
    std::ranges::stable_sort(spawns, reads_before, &PosedSpawn::cell);
    return spawns;
}

}  // namespace

int find_entity(std::span<const Entity> entities, std::string_view id) {
    const auto found = std::ranges::lower_bound(entities, id, std::less{}, &Entity::id);
    return found != entities.end() && found->id == id ? static_cast<int>(found - entities.begin()) : -1;
}

RoomTables compile_room(const Room& room, const Library& library, int depth, int corridor_width) {
    const std::span<const Entity> entities = library.catalog.entities;
    RoomTables tables{.kinds = kinds_of_cells(room, library.kinds), .corridor_width = corridor_width};
    std::vector<PosedSpawn> spawns;
    for (const SpawnPoint& point : room.spawns) {
        // A point without a table is never saved, so it must not count while it is only in the editor.
        if (point.table.empty()) continue;
        spawns.push_back(compile_spawn(point, entities, depth, tables));
        spawns.back().point = static_cast<int>(&point - room.spawns.data());
    }

    tables.rolls = compile_rolls(room, library.kinds);
    tables.may_change_ways = tables.rolls.rolls_tiles();
    tables.plain = !tables.may_change_ways && room.groups.empty();
    const RoomShape shape = shape_of(room, library.kinds);
    const Grid<Spot> spots = grade_cells(room, spawns, library, tables);
    for_each_cell(spots.bounds(), [&](Point cell) {
        if (const KindIndex kind = tables.kinds[cell];
            kind >= TileKinds::built_in && kind < varied_cell && !library.kinds[kind].door) {
            tables.own_kinds.push_back({static_cast<std::uint8_t>(cell.x), static_cast<std::uint8_t>(cell.y), kind});
        }
        if (!shape.in_main_area(cell)) return;
        tables.cells.push_back({static_cast<std::uint8_t>(cell.x), static_cast<std::uint8_t>(cell.y), spots[cell]});
        if (spots[cell] != Spot::spawn_point) ++tables.free_cells;
    });

    const Point centre = centre_tile(shape, [&](Point cell) { return spots[cell] == Spot::spawn_point; });
    const bool side_view = library.manifest.value.view == View::side;
    const Size drawn = room.tiles.size();
    const std::vector<DoorRun> doors = door_runs(shape, tables.kinds);
    tables.fits_grid = std::min(drawn.width, drawn.height) >= limits::min_room_side &&
                       std::max(drawn.width, drawn.height) <= limits::max_slot_size;
    for (const Pose pose : allowed_poses(room)) {
        if (side_view && pose.turns != 0) continue;
        PosedRoom& result = tables.poses.emplace_back(pose_tiles(room, tables, pose));
        result.doors = posed_doors(doors, drawn, pose);
        result.centre = posed(centre, drawn, pose);
        result.spawns = posed_spawns(spawns, drawn, pose);
        result.main_area = posed_main_area(tables, pose);
        if (side_view) result.side = compile_side(room, library, result, spots);
        tables.fits_grid = tables.fits_grid && find_openings(result, result.main_area, corridor_width);
    }
    return tables;
}

}  // namespace tile2d::floor_stages
