#include "floor_judge.hpp"

#include <algorithm>
#include <tile2d/content/room_shape.hpp>
#include <tile2d/floor/route.hpp>

namespace tile2d::test {
namespace {

void judge_room(const Floor& floor, int index, const TileMap& map, const Grid<int>& steps) {
    const PlacedRoom& placed = floor.rooms[index];
    const FloorSettings& settings = floor.content.settings();
    const Room room = posed(floor.room_of(placed), placed.pose);
    const Size size = room.tiles.size();
    const Point margin{(settings.slot_size - size.width) / 2, (settings.slot_size - size.height) / 2};
    const Point origin = placed.slot * settings.slot_size + margin;
    demand(placed.area == Rect{origin.x, origin.y, size.width, size.height}, "a room is off centre");
    demand(room.weight > 0 && room.depth.contains(floor.depth), "a room is out of its depth");
    demand(std::ranges::count(allowed_poses(room), placed.pose) == 1, "a room has a pose that it does not allow");

    const RoomShape drawn = shape_of(floor.room_of(placed).tiles);
    const Grid<int> patches = posed(drawn.patches, placed.pose);
    int breaches = 0;
    for_each_cell(room.tiles.bounds(), [&](Point cell) {
        const Tile tile = map.tiles[origin + cell];
        const int borders = (cell.x % (size.width - 1) == 0) + (cell.y % (size.height - 1) == 0);
        demand(room.tiles[cell] != Tile::floor || tile == Tile::floor, "floor was overwritten");
        demand(tile != Tile::door || room.tiles[cell] == Tile::door, "a door was not drawn");
        demand(borders < 2 || tile == Tile::wall, "a corner is open");
        demand(patches[cell] != drawn.main_patch || steps[origin + cell] >= 0, "a main area cannot be reached");
        demand(map.themes[origin + cell] == room.theme, "a room lost its theme");
        breaches += borders == 1 && tile == Tile::floor;
    });
    const auto links = std::ranges::count_if(floor.corridors, [&](auto c) { return c.from == index || c.to == index; });
    demand(breaches <= links * settings.corridor_width, "a breach is too wide");

    for (const SpawnPoint& point : room.spawns) {
        const bool reported = std::ranges::count(floor.unreachable, UnreachablePoint{index, origin + point.cell}) == 1;
        demand(reported == (steps[origin + point.cell] < 0), "the report of unreachable points is wrong");
    }
}

/// Outside the rooms, each patch of open cells must be one link, touching its two rooms and no other.
void judge_corridors(const Floor& floor) {
    Grid<std::uint8_t> outside = passable_cells(floor);
    Grid<int> room_at(floor.size, -1);
    for (int i = 0; i < std::ssize(floor.rooms); ++i) {
        for_each_cell(floor.rooms[i].area, [&](Point cell) {
            room_at[cell] = outside[cell] != 0 ? i : -1;
            outside[cell] = 0;
        });
    }
    const FloorSettings& settings = floor.content.settings();
    const bool corners_may_meet = settings.corridor_width == 4 && settings.slot_size <= 10;
    std::size_t patches = 0;
    for_each_cell(outside.bounds(), [&](Point first) {
        if (outside[first] == 0) return;
        std::vector<Point> cells{first};
        std::vector<int> rooms;
        outside[first] = 0;
        for (std::size_t next = 0; next < cells.size(); ++next) {
            const Point here = cells[next];
            for_each_cell({here.x - 1, here.y - 1, 3, 3}, [&](Point cell) {
                const bool diagonal = cell.x != here.x && cell.y != here.y;
                if (!diagonal && room_at[cell] >= 0) rooms.push_back(room_at[cell]);
                if (outside[cell] == 0 || (diagonal && corners_may_meet)) return;
                outside[cell] = 0;
                cells.push_back(cell);
            });
        }
        std::ranges::sort(rooms);
        rooms.erase(std::unique(rooms.begin(), rooms.end()), rooms.end());
        demand(rooms.size() == 2, "a corridor does not join exactly two rooms");
        demand(std::ranges::any_of(floor.corridors, [&](auto c) { return c.from == rooms[0] && c.to == rooms[1]; }),
               "a corridor joins rooms that are not linked");
        ++patches;
    });
    demand(patches == floor.corridors.size(), "corridors touch, or one is missing");
}

void judge_entities(const Floor& floor, const Grid<int>& steps) {
    const int radius = floor.content.settings().safe_radius;
    Fixed danger;
    bool droppable = false;
    for (std::size_t i = 0; i < floor.entities.size(); ++i) {
        const PlacedEntity& placed = floor.entities[i];
        const Entity& entity = floor.entity_of(placed);
        demand(i == 0 || reads_before(floor.entities[i - 1].cell, placed.cell),
               "entities share a tile or are unsorted");
        demand(steps[placed.cell] >= 0, "an entity cannot be reached");
        demand(placed.lock >= 0 || entity.depth.contains(floor.depth), "an entity is out of its depth");
        danger = danger + entity.danger;
        if (entity.entity_class != EntityClass::monster) continue;
        const Point offset = placed.cell - floor.start;
        demand(radius == 0 || offset.x * offset.x + offset.y * offset.y > radius * radius, "a monster is too near");
        droppable = droppable || floor.rooms[room_in_slot_at(floor, placed.cell)].rule < 0;
    }
    demand(danger == floor.danger, "the danger is not the sum");
    const auto& budget = floor.content.budget();
    demand(!budget || !droppable || danger <= budget->danger_budget, "the floor is over its budget");
}

void judge_floor(const Floor& floor) {
    const TileMap map = tile_map(floor);
    const Grid<int> steps = walk_distances(passable_cells(floor), floor.start);
    int reachable = 0;
    for_each_cell(steps.bounds(), [&](Point cell) {
        const bool rim = cell.x % (floor.size.width - 1) == 0 || cell.y % (floor.size.height - 1) == 0;
        demand(!rim || map.solid(cell), "the rim is open");
        demand(map.solid(cell) != floor.open.test(cell), "the tile map differs from the bits");
        demand(floor.reached.test(cell) == (steps[cell] >= 0), "the flood fill is wrong");
        reachable += steps[cell] >= 0;
    });
    demand(reachable == floor.reachable, "the count of reachable tiles is wrong");
    demand(steps[floor.exit] == path_length(floor), "the path length is wrong");
    demand(floor.room_of(floor.rooms[floor.start_room]).start, "the start is not in a start room");
    demand(floor.rooms[floor.start_room].area.contains(floor.start), "the start is outside its room");
    demand(floor.rooms[floor.exit_room].area.contains(floor.exit), "the exit is outside its room");

    const std::vector<int> links = link_distances(floor, floor.start_room);
    demand(std::ranges::min(links) == 0, "the links do not connect all rooms");
    demand(links[floor.exit_room] == std::ranges::max(links), "the exit is not the most links away");
    for (int room = 0; room < std::ssize(floor.rooms); ++room) judge_room(floor, room, map, steps);
    judge_corridors(floor);
    judge_entities(floor, steps);
}

}  // namespace

std::string fault_in_floor(const Floor& floor) {
    try {
        judge_floor(floor);
    } catch (const Fault& fault) {
        return fault.what;
    }
    return {};
}

Grid<std::uint8_t> passable_cells(const Floor& floor) {
    Grid<std::uint8_t> passable(floor.size);
    for_each_cell(passable.bounds(), [&](Point cell) { passable[cell] = floor.open.test(cell) ? 1 : 0; });
    return passable;
}

Grid<int> walk_distances(const Grid<std::uint8_t>& passable, Point from) {
    Grid<int> steps(passable.size(), -1);
    std::vector<Point> queue{from};
    steps[from] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Side side : all_sides) {
            const Point cell = queue[next] + step(side);
            if (passable.value_or(cell, 0) == 0 || steps[cell] >= 0) continue;
            steps[cell] = steps[queue[next]] + 1;
            queue.push_back(cell);
        }
    }
    return steps;
}

std::vector<int> link_distances(const Floor& floor, int from) {
    std::vector<int> links(floor.rooms.size(), -1);
    links[from] = 0;
    for (int distance = 0; std::ranges::count(links, distance) > 0; ++distance) {
        for (const Corridor& corridor : floor.corridors) {
            if (links[corridor.from] == distance && links[corridor.to] < 0) links[corridor.to] = distance + 1;
            if (links[corridor.to] == distance && links[corridor.from] < 0) links[corridor.from] = distance + 1;
        }
    }
    return links;
}

}  // namespace tile2d::test
