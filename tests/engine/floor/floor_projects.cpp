#include "floor_projects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <tile2d/content/room_shape.hpp>

namespace tile2d::test {
namespace {

Grid<Tile> walled(Size size) {
    Grid<Tile> tiles(size, Tile::wall);
    for_each_cell({1, 1, size.width - 2, size.height - 2}, [&](Point cell) { tiles[cell] = Tile::floor; });
    return tiles;
}

/// Doors onto the main area, and blind ones, but none onto another patch.
void add_random_doors(Numbers& numbers, Grid<Tile>& tiles) {
    const RoomShape shape = shape_of(tiles);
    const Rect inside{1, 1, tiles.width() - 2, tiles.height() - 2};
    for (const Side side : all_sides) {
        if (numbers.one_in(3)) continue;
        for_each_cell(inside, [&](Point cell) {
            const bool allowed = shape.in_main_area(cell) || tiles[cell] == Tile::wall;
            const Point border = cell + step(side);
            if (!inside.contains(border) && allowed && numbers.one_in(3)) tiles[border] = Tile::door;
        });
    }
}

}  // namespace

Room plain_room(const std::string& name) {
    Room room{.name = name, .tiles = walled({9, 9})};
    for (const Side side : all_sides) room.tiles[Point{4, 4} + step(side) * 4] = Tile::door;
    return room;
}

void add_room(Project& project, const Room& room) {
    project.rooms.push_back({.path = "rooms/" + room.name + ".room", .value = room, .parsed = true});
}

Room& room_named(Project& project, const std::string& name) {
    return std::ranges::find(project.rooms, name, [](const RoomFile& file) { return file.value.name; })->value;
}

Project plain_project() {
    std::string catalog =
        "entity rat class=monster\nentity ogre class=monster danger=3 depth=5\nentity pillar class=prop blocks=1\n"
        "entity coin class=loot weight=3\nentity gem class=loot tier=2\nentity crown class=loot tier=3\n";
    for (int i = 0; i < 8; ++i)
        catalog += fmt::format("entity key{0} class=loot weight=0\nentity gate{0} class=prop\n", i);
    Project project{.manifest = read_manifest("project.json", R"({"format": 1})"),
                    .catalog = read_catalog("entities.txt", catalog)};
    add_room(project, plain_room("entry"));
    add_room(project, plain_room("hall"));
    room_named(project, "entry").start = true;
    return project;
}

Room random_room(Numbers& numbers, const std::string& name, int max_side) {
    const auto side = [&] {
        return numbers.one_in(4) ? max_side : numbers.one_in(4) ? 5 : numbers.between(5, max_side);
    };
    Room room{.name = name, .weight = numbers.between(1, 5), .theme = numbers.between(0, 3)};
    room.tiles = walled({side(), side()});
    const Rect inside{1, 1, room.tiles.width() - 2, room.tiles.height() - 2};
    const int rubble = numbers.between(0, 6);
    for_each_cell(inside, [&](Point cell) {
        if (numbers.between(1, 10) <= rubble) room.tiles[cell] = Tile::wall;
    });
    room.tiles[{numbers.between(1, inside.width), numbers.between(1, inside.height)}] = Tile::floor;
    add_random_doors(numbers, room.tiles);

    const int crowding = numbers.one_in(20) ? 1 : inside.width * inside.height / 3;
    for_each_cell(inside, [&](Point cell) {
        if (room.tiles[cell] != Tile::floor || !numbers.one_in(crowding)) return;
        room.spawns.push_back({cell,
                               Fixed{numbers.between(1, 4) * 2500},
                               {{"rat", numbers.between(1, 4)}, {"ogre", 1}, {"pillar", 1}, {"coin", 1}}});
    });
    return room;
}

Project random_project(Numbers& numbers) {
    Project project = plain_project();
    project.rooms.clear();
    FloorSettings& settings = project.manifest.value.floor;
    settings.slots = {numbers.between(1, 6), numbers.between(1, 5)};
    settings.corridor_width = numbers.between(1, 4);
    settings.slot_size = numbers.one_in(20) ? numbers.between(30, 64) : numbers.between(8, 18);
    while (settings.max_room_side() < 5) ++settings.slot_size;
    settings.extra_link_chance = Fixed{numbers.between(0, 4) * 2500};
    settings.safe_radius = numbers.between(0, 1) * 6;
    if (numbers.one_in(2)) project.manifest.value.depth_curve = {{1, Fixed::whole(numbers.between(0, 20)), 2, 5}};
    for (int i = numbers.between(1, 9); i-- > 0;) {
        Room room = random_room(numbers, fmt::format("room{}", i), settings.max_room_side());
        room.start = i == 0 || numbers.one_in(5);
        add_room(project, room);
    }
    return project;
}

void add_random_design_rules(Numbers& numbers, Project& project) {
    FloorSettings& settings = project.manifest.value.floor;
    const int slots = settings.slots.width * settings.slots.height;
    const auto any_tag = [&] { return fmt::format("tag{}", numbers.between(0, 3)); };
    for (int i = 0; i < 7; ++i) {
        Room room = random_room(numbers, fmt::format("tagged{}", i), settings.max_room_side());
        room.tags = {fmt::format("tag{}", i % 4)};
        if (const std::string more = any_tag(); i >= 4 && more != room.tags[0]) room.tags.push_back(more);
        room.start = numbers.one_in(2);
        add_room(project, room);
    }
    for (RoomFile& file : project.rooms) {
        file.value.rotate = numbers.one_in(2);
        file.value.mirror = numbers.one_in(2);
        file.value.limit = numbers.one_in(3) ? numbers.between(1, 3) : 0;
    }
    settings.empty_slots = numbers.one_in(2) ? numbers.between(0, slots / 2) : 0;
    for (int i = numbers.between(0, 3); i > 0; --i) {
        const auto at = static_cast<RulePlace>(numbers.between(0, 3));
        const bool single = at == RulePlace::start || at == RulePlace::exit;
        settings.rules.push_back({any_tag(), single ? 1 : numbers.between(1, 1 + slots / 4), at});
    }
    for (int i = numbers.between(0, 4); i > 0; --i) {
        settings.locks.push_back(
            {fmt::format("key{}", i), fmt::format("gate{}", i), numbers.one_in(2) ? any_tag() : ""});
    }
}

FloorContent compiled(const Project& project, int depth) {
    const Result<FloorContent> result = compile_floor_content(project, depth);
    if (!result.value) throw std::runtime_error(to_string(result.diagnostics.front()));
    return *result.value;
}

}  // namespace tile2d::test
